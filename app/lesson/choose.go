package lesson

import (
	"cmp"
	"slices"

	"corro/app/game"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// Choice is a question with a few answers to choose from, such as the reasons
// for a line of a proof. Each option has the entries BEAT.OPTION, its label, and
// BEAT.OPTION.reply.
type Choice struct {
	// Options are names, in the order shown. Right is one of them.
	Options []string
	Right   string
	Figure  game.Figure
	// Shows holds the figure that bears out the reply to an option, where that is not Figure.
	Shows map[string]game.Figure
}

// Choose is a beat that asks for a choice. The values fill its entries.
func (v *Visit) Choose(name string, q Choice, values ...any) Beat {
	picked := Keep(v, "/"+name, "", func(option *string) bool { return slices.Contains(q.Options, *option) })
	values = slices.Concat(values, v.values)
	right := *picked == q.Right

	return v.Do(name, right, func() game.Scene {
		labels := make([]text.Phrase, len(q.Options))
		for i, option := range q.Options {
			// The wrong options make room for the reply to the right one.
			if !right || option == q.Right {
				labels[i] = v.Say(name+"."+option, values...)
			}
		}
		scene := game.Scene{
			Figure:   cmp.Or(q.Shows[*picked], q.Figure).Draw(),
			Controls: options(labels, slices.Index(q.Options, *picked), func(i int) { *picked = q.Options[i] }),
			Reveal:   func() { *picked = q.Right },
		}
		if *picked != "" {
			scene.Reply = ui.TryAgain(v.Say(name+"."+*picked+".reply", values...))
		}
		if right {
			scene.Reply.Tone = ui.Right
		}
		return scene
	}, values...)
}

// Chosen returns the option picked in a beat that Choose has made, or "".
func (v *Visit) Chosen(name string) string { return *Keep(v, "/"+name, "", nil) }

// options has a button for each label that is not nil.
func options(labels []text.Phrase, picked int, pick func(int)) *view.Node {
	row := view.El("div.options").Set("role", "group").Label(words.Say("answer"))
	for i, label := range labels {
		row.Add(view.If(label != nil, view.Say("button.button", label).Set("type", "button").Bool("aria-pressed", i == picked).
			OnSingleClick(func() { pick(i) }).Hook("option")))
	}
	return row
}
