package lesson

import (
	"cmp"
	"slices"

	"corro/app/game"
	"corro/app/text"
	"corro/app/ui"
)

// Number is a question that a whole number answers. Besides the beat's own
// entry it has BEAT.right, BEAT.nudge and, if wanted, BEAT.method.
type Number struct {
	Answer int64
	// Min and Max bound what may be typed. Max is 9999 unless set.
	Min, Max int64
	// Figure goes with the question, and Solved, if set, with the right answer.
	Figure, Solved game.Figure
	// Wrong replies to a wrong number, with a figure that bears the reply out. The
	// entry BEAT.wrong, which may say {given}, and Figure stand in for what it leaves nil.
	Wrong func(given int64) (text.Phrase, game.Figure)
	// Stays keeps Figure under every wrong answer, for a question that is answered from it.
	Stays bool
	// Pick reads a tap on the figure as an answer. Unless set, a pick is its number.
	Pick func(pick string) int64
	// Unaided counts only a first answer given with no hint, and else offers Another.
	Unaided bool
}

// answered is a Number's state.
type answered struct {
	Given  *int64  `json:"given,omitempty"`
	Missed bool    `json:"missed,omitempty"`
	Help   ui.Help `json:"help,omitzero"`
	field  numberField
}

// Ask is a beat that asks for a number. The values fill its entries.
func (v *Visit) Ask(name string, q Number, values ...any) Beat {
	limit := limitOf(words.Say("answer"), q.Min, q.Max)
	state := Keep(v, "/"+name, answered{}, func(a *answered) bool {
		return a.Given == nil || limit.Min <= *a.Given && *a.Given <= limit.Max
	})
	right := state.Given != nil && *state.Given == q.Answer
	aided := q.Unaided && (state.Missed || state.Help.Used > 0)
	give := func(n int64) { state.Given, state.Missed, state.Help.Shown = &n, state.Missed || n != q.Answer, 0 }
	// The scene is drawn after later beats are made, perhaps with other values.
	values = slices.Concat(values, v.values)

	return v.Do(name, right && !aided, func() game.Scene {
		switch solved := cmp.Or(q.Solved, q.Figure); {
		case right && aided:
			return game.Scene{
				Figure: solved.Draw(), Reply: ui.Note(words.Say("aided", "n", q.Answer)),
				Controls: v.anotherButton(),
			}
		case right && q.Unaided:
			return game.Scene{Figure: solved.Draw(), Reply: ui.Celebrate(v.Say(name+".right", values...))}
		case right:
			return game.Scene{Figure: solved.Draw(), Reply: ui.Confirm(v.Say(name+".right", values...))}
		}
		var says text.Phrase
		var figure game.Figure
		if state.Given != nil && q.Wrong != nil {
			says, figure = q.Wrong(*state.Given)
		}
		if state.Given != nil && says == nil {
			says = v.Say(name+".wrong", append([]any{"given", *state.Given}, values...)...)
		}
		if q.Stays || state.Help.Shown > 0 { // only the reply explains a mistake's picture
			figure = nil
		}
		scene := state.field.scene(cmp.Or(figure, q.Figure), ui.TryAgain(says), limit, q.Pick, words.Say("check"), give)
		scene.Help, scene.Hints = &state.Help, []text.Phrase{v.Say(name+".nudge", values...)}
		if method := v.sayIfAny(name+".method", values...); method != nil {
			scene.Hints = append(scene.Hints, method)
		}
		scene.Hints = append(scene.Hints, words.Say("told", "n", q.Answer))
		scene.Reveal = func() { state.Given, state.Help = &q.Answer, ui.Help{Used: len(scene.Hints)} }
		scene.Controls.OnSubmit(func() { state.Help.Shown = 0 })
		return scene
	}, values...)
}
