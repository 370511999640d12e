// Package nimlesson is the lesson on Nim: several piles, and Bouton's pairing of bundles.
package nimlesson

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

var words = text.Open(files, "nim")

// Lesson goes from a lost game of 3, 4, 5 to the proof that paired means safe.
var Lesson = &lesson.Lesson{
	Name:      "nim",
	Words:     words,
	Notes:     notes,
	Exercises: exercises,
	Cover:     func() *view.Node { return figure.Heaps(false, classic.Piles...) },
	Steps: []lesson.Step{
		{Name: "play", Open: openPlay},
		{Name: "mirror", Open: openMirror},
		{Name: "small", Open: openSmall},
		{Name: "bundles", Open: openBundles},
		{Name: "pattern", Open: openPattern},
		{Name: "break", Open: openBreak},
		{Name: "mend", Open: openMend},
		{Name: "win", Open: openWin},
		{Name: "challenge", Open: challenge.Open},
		{Name: "rule", Part: lesson.Further, Open: pilestep.Rule{Like: classic, Pairings: true, Prose: words.Say("rule.prose")}.Open},
		{Name: "last", Part: lesson.Further, Open: openLast},
		{Name: "limit", Part: lesson.Further, Open: openLimit},
		{Name: "restore", Part: lesson.Further, Open: openRestore},
		{Name: "one-idea", Part: lesson.Further, Open: openOneIdea},
	},
}

// plain allows any amount, and the last match wins.
var plain nim.Rules

// classic is the game that the lesson opens with, and comes back to.
var classic = plain.At(3, 4, 5)
