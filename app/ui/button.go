package ui

import (
	"corro/app/text"
	"corro/app/view"
)

// Button is a plain button. Add the class "primary" to the one thing to do.
func Button(label text.Phrase, act func()) *view.Node {
	return view.Say("button.button", label).Set("type", "button").OnClick(act)
}

// Submit is the button that sends its form.
func Submit(label text.Phrase) *view.Node {
	return view.Say("button.button.primary", label).Set("type", "submit")
}

// Toggle is a button that shows whether it is on.
func Toggle(label text.Phrase, on bool, act func()) *view.Node {
	return Button(label, act).Bool("aria-pressed", on)
}

// Tick is a Toggle for a setting, drawn as a box to tick.
func Tick(label text.Phrase, on *bool) *view.Node {
	return Toggle(label, *on, func() { *on = !*on }).Class("tick", true)
}
