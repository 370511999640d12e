package twopiles

import (
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/view"
)

var notes = &lesson.Notes{
	Words: text.Open(files, "notes"),
	Plan: []lesson.Stretch{
		{Minutes: 10, From: "play"}, {Minutes: 6, From: "why"}, {Minutes: 8, From: "one-more"},
		{Minutes: 9, From: "map"}, {Minutes: 6, From: "proof"}, {Minutes: 6, From: "challenge"},
	},
	Example: func() (*view.Node, []any) {
		p := plain.At(9, 5)
		return figure.Piles{Sizes: p.Piles, Layout: figure.Mirror()}.Draw(), terms(p)
	},
}
