// Package matches is the lesson on one pile, from which a move takes 1 to n
// matches and the last match wins.
package matches

import (
	"embed"

	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "matches")

// Lesson goes from losing with 37 matches to the rule for any pile and limit.
var Lesson = &lesson.Lesson{
	Name:      "matches",
	Words:     words,
	Notes:     notes,
	Exercises: exercises,
	Cover:     func() *view.Node { return figure.Heaps(false, 11) },
	Steps: []lesson.Step{
		{Name: "play", Open: openPlay},
		{Name: "questions", Open: openQuestions},
		{Name: "small", Open: openSmall},
		{Name: "backwards", Open: backwards.Open},
		{Name: "first-move", Open: openFirstMove},
		{Name: "why", Open: openWhy},
		{Name: "whole-game", Open: openWholeGame},
		{Name: "win", Open: openWin},
		{Name: "forty", Open: openForty},
		{Name: "limit", Open: openLimit},
		{Name: "any-pile", Open: openAnyPile},
		{Name: "answers", Open: openAnswers},
		{Name: "challenge", Open: challenge.Open},
		{Name: "one-win", Part: lesson.Further, Open: openOneWin},
		{Name: "rule", Part: lesson.Further, Open: rule.Open},
	},
}

// pile is the game of so many matches, of which a move takes 1 to most.
func pile(matches, most int64) nim.Position { return nim.Limited(most).At(matches) }

// classic is the game that the lesson starts from.
var classic = pile(37, 6)

// say fills an entry with a pile's terms, and with any other values.
func say(key string, p nim.Position, values ...any) text.Phrase {
	return words.Say(key, pilestep.Terms(p, values...)...)
}

func prose(step string, p nim.Position, values ...any) *view.Node {
	return view.Text(say(step+".prose", p, values...))
}

func equation(p nim.Position) *view.Node { return ui.Equation(say("equation", p)) }

func lab(p nim.Position) *address.Address { return new(address.Game(p)) }
