// Package twopiles is the lesson on two piles, from either of which a move
// takes any amount. The last match wins.
package twopiles

import (
	"embed"
	"slices"

	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "two-piles")

// Lesson goes from losing with two equal piles to the diagonal of safe pairs.
var Lesson = &lesson.Lesson{
	Name:      "two-piles",
	Words:     words,
	Notes:     notes,
	Exercises: exercises,
	Cover:     func() *view.Node { return figure.Heaps(false, 5, 3) },
	Steps: []lesson.Step{
		{Name: "play", Open: openPlay},
		{Name: "trick", Open: openTrick},
		{Name: "why", Open: openWhy},
		{Name: "one-more", Open: openOneMore},
		{Name: "rule", Open: rule.Open},
		{Name: "map", Open: openMap},
		{Name: "proof", Open: openProof},
		{Name: "challenge", Open: challenge.Open},
		{Name: "twist", Part: lesson.Further, Open: openTwist},
	},
}

// plain allows any amount, and the last match wins.
var plain nim.Rules

// terms are a position's numbers, named as the entries name them: the piles are
// a and b, or small and large, which differ by gap.
func terms(p nim.Position) []any {
	small, large := slices.Min(p.Piles), slices.Max(p.Piles)
	return []any{
		"a", p.Piles[0], "b", p.Piles[1], "pair", figure.PairOf(p).Say(),
		"small", small, "large", large, "gap", large - small, "total", small + large,
	}
}

// say fills an entry with a position's terms, and with any other values.
func say(key string, p nim.Position, values ...any) text.Phrase {
	return words.Say(key, append(values, terms(p)...)...)
}
