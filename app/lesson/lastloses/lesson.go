// Package lastloses is the lesson on one pile, from which a move takes 1 to 3
// counters and the last counter loses. It follows an article by Guido Pacheco Ramos.
package lastloses

import (
	"embed"

	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "last-loses")

// Lesson goes from losing with 17 counters to the four remainders, and sets both endings side by side.
var Lesson = &lesson.Lesson{
	Name:      "last-loses",
	Words:     words,
	Notes:     notes,
	Exercises: exercises,
	Cover:     func() *view.Node { return figure.Heaps(true, 10) },
	Steps: []lesson.Step{
		{Name: "play", Open: openPlay},
		{Name: "replay", Open: openReplay},
		{Name: "rule", Open: rule.Open},
		{Name: "backwards", Open: backwards("backwards", classic.At(26)).Open},
		{Name: "why", Open: openWhy},
		{Name: "cases", Open: openCases},
		{Name: "win", Open: openWin},
		{Name: "questions", Open: openQuestions},
		{Name: "endings", Open: openEndings},
		{Name: "challenge", Open: challenge.Open},
		{Name: "limit", Part: lesson.Further, Open: backwards("limit", pile(26, 5)).Open},
	},
}

// pile is the game of so many counters, of which a move takes 1 to most.
func pile(size, most int64) nim.Position {
	return nim.Rules{Take: nim.Must(nim.UpTo(most)), LastLoses: true}.At(size)
}

// classic is the article's game.
var classic = pile(17, 3)

// say fills an entry with a pile's terms, and with any other values.
func say(key string, p nim.Position, values ...any) text.Phrase {
	return words.Say(key, pilestep.Terms(p, values...)...)
}

func counters(p nim.Position) figure.Piles { return figure.Piles{Sizes: p.Piles, Counters: true} }

func backwards(step string, top nim.Position) pilestep.Backwards {
	return pilestep.Backwards{
		Top: top, Prose: say(step+".prose", top), Nudge: say(step+".nudge", top), Method: say(step+".method", top),
		Finding: say(step+".finding", top),
	}
}
