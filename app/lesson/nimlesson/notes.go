package nimlesson

import (
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/view"
)

var notes = &lesson.Notes{
	Words: text.Open(files, "notes"),
	Plan: []lesson.Stretch{
		{Minutes: 9, From: "play"}, {Minutes: 5, From: "small"}, {Minutes: 8, From: "bundles"},
		{Minutes: 11, From: "break"}, {Minutes: 6, From: "win"}, {Minutes: 6, From: "challenge"},
	},
	Example: func() (*view.Node, []any) {
		return figure.Piles{Sizes: unpaired.Piles, Layout: figure.Binary()}.Draw(),
			terms(unpaired, "even", sayPosition(evenButUnsafe), "noSum", sayPosition(evidence[len(evidence)-1]))
	},
}
