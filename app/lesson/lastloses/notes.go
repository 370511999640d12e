package lastloses

import (
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/view"
)

var notes = &lesson.Notes{
	Words: text.Open(files, "notes"),
	Plan: []lesson.Stretch{
		{Minutes: 10, From: "play"}, {Minutes: 8, From: "rule"}, {Minutes: 6, From: "why"},
		{Minutes: 9, From: "cases"}, {Minutes: 7, From: "questions"}, {Minutes: 5, From: "challenge"},
	},
	Example: func() (*view.Node, []any) {
		picture := counters(classic)
		picture.Layout = figure.LayoutFor(classic)
		return picture.Draw(), pilestep.Terms(classic, "hundred", classic.At(100).WinningMoves()[0].Take)
	},
}
