// Package wythoff is the lesson on Wythoff's game: two piles, and a move takes
// any amount from one, or the same from both. The last match wins.
package wythoff

import (
	"embed"

	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/nim"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "wythoff")

// Lesson goes from the broken mirror to the list of safe pairs, and on to the golden ratio.
var Lesson = &lesson.Lesson{
	Name:      "wythoff",
	Words:     words,
	Notes:     notes,
	Exercises: exercises,
	Mend:      mendingStep,
	Cover:     figure.QueenCover,
	Steps: []lesson.Step{
		{Name: "play", Part: lesson.Find, Beats: play},
		{Name: "map", Part: lesson.Find, Beats: chart},
		{Name: "lines", Part: lesson.Prove, Beats: atMostOne},
		{Name: "next", Part: lesson.Prove, Beats: atLeastOne},
		{Name: "pairs", Part: lesson.Prove, Beats: pairs},
		{Name: lesson.Challenge, Part: lesson.Prove, Beats: challenge},
		{Name: "golden", Part: lesson.Further, Beats: golden},
	},
}

var rules = nim.Rules{Take: nim.Named(nim.Wythoff)}

// The largest pile on the map that the reader marks, and on the widest.
const mapSize, wideMapSize = 7, 15

// The queen's lines, as nim.Position.Lines and figure.Grid.Crossed order them.
const row, column, diagonal = 0, 1, 2

// safePair is the one with a difference, which lies above the main diagonal.
func safePair(difference int64) figure.Pair { return rules.SafePair(difference) }

func reflected(pair figure.Pair) figure.Pair { return figure.Pair{pair[1], pair[0]} }

func at(pair figure.Pair) nim.Position { return rules.At(pair[0], pair[1]) }

func gap(pair figure.Pair) int64 { return max(pair[0]-pair[1], pair[1]-pair[0]) }

// found lists the safe squares of the first so many differences, on both sides of the map.
func found(count int64) (squares []figure.Pair) {
	for difference := range count {
		if squares = append(squares, safePair(difference)); difference > 0 {
			squares = append(squares, reflected(safePair(difference)))
		}
	}
	return squares
}

// known is a map on which only those squares are marked.
func known(size, count int64) figure.Grid {
	return figure.Grid{Rules: rules, Size: size, Cell: func(square figure.Pair) figure.Cell {
		if gap(square) < count && at(square).Safe() {
			return figure.Safe
		}
		return figure.Unknown
	}}
}

// whole is a map with every safe square marked.
func whole(size int64) figure.Grid { return known(size, size) }

func standing(grid figure.Grid, queen figure.Pair) figure.Grid {
	grid.Here = &queen
	return grid
}

// reaching shades the squares that the queen can reach.
func reaching(grid figure.Grid, queen figure.Pair) figure.Grid {
	grid.Moves = true
	return standing(grid, queen)
}

// sliding draws moves of the opponent's.
func sliding(grid figure.Grid, from figure.Pair, ends ...figure.Pair) figure.Grid {
	for _, to := range ends {
		grid.Path = append(grid.Path, figure.Leap{From: from, To: to})
	}
	return standing(grid, from)
}

// winning draws the winning move from a square, as the reader's or their opponent's.
func winning(grid figure.Grid, queen figure.Pair, yours bool) figure.Grid {
	grid.Path = piles.Leap(at(queen), at(queen).Reason().Move, yours)
	return standing(grid, queen)
}

// terms are a square's numbers, named as the entries name them.
func terms(square figure.Pair) []any {
	return []any{"a", square[0], "b", square[1], "pair", square.Say(), "gap", gap(square), "twin", reflected(square).Say()}
}
