package ui

import (
	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
)

// Icon is a line drawing, as a path in a box of 24 by 24.
type Icon string

// The icons.
const (
	IconBack   Icon = "M20 12H4m6-6-6 6 6 6"
	IconOnward Icon = "M4 12h16m-6-6 6 6-6 6"
	IconSkip   Icon = "m5 6 6 6-6 6m8-12 6 6-6 6"
	IconUndo   Icon = "M4 10h11a5 5 0 0 1 0 10h-4M9 5l-5 5 5 5"
	IconPlay   Icon = "M7 4v16l13-8z"
	IconPause  Icon = "M8 5v14m8-14v14"
	IconHint   Icon = "M10 21h4m-5-4v-2a6.5 6.5 0 1 1 6 0v2z"
	IconClose  Icon = "M5 5l14 14M19 5 5 19"
	IconMore   Icon = "M4 12h1m6.5 0h1m6.5 0h1"
)

// Draw returns the icon as decoration.
func (i Icon) Draw() *view.Node {
	return svg.Picture("svg.icon", 24, 24, nil).Add(view.El("path").Set("d", string(i)))
}

// Tool is a small square button, with a word under its icon.
func Tool(icon Icon, caption text.Phrase, act func()) *view.Node {
	return view.El("button.button.tool", icon.Draw(), view.Say("span", caption)).Set("type", "button").OnClick(act)
}
