package matches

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
		{Minutes: 8, From: "play"}, {Minutes: 10, From: "small"}, {Minutes: 9, From: "first-move"},
		{Minutes: 6, From: "win"}, {Minutes: 7, From: "limit"}, {Minutes: 5, From: "challenge"},
	},
	Example: func() (*view.Node, []any) {
		return figure.Piles{Sizes: classic.Piles, Layout: figure.LayoutFor(classic)}.Draw(),
			pilestep.Terms(classic, "race", pilestep.Division(pile(100, 10)).Remainder)
	},
}
