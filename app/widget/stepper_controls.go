package widget

import (
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/ui/svg"
	"corro/app/view"
)

// Icons, as paths in a box of 24 by 14.
const (
	iconRoundBack = "M12 0v14L3 7zM21 0v14l-9-7z"
	iconUndo      = "M15 0v14L5 7zM17 0h3v14h-3z"
	iconPlay      = "M7 0v14l12-7z"
	iconPause     = "M6 0h4v14H6zM14 0h4v14h-4z"
	iconCount     = "M9 0v14l10-7zM4 0h3v14H4z"
	iconRound     = "M3 0v14l9-7zM12 0v14l9-7z"
)

func (s *Stepper) buttons() *view.Node {
	play := transportButton("play", iconPlay, s.togglePlay)
	if s.playing {
		play = transportButton("pause", iconPause, s.togglePlay)
	}
	back := transportButton("back", iconUndo, func() { s.Go(s.at - 1) }).Off(s.at == 0)
	next := transportButton("next", iconCount, func() { s.Go(s.at + 1) }).Off(s.Ended())
	// While busy, the rounds around the moment asked for are not known yet.
	roundBack := transportButton("round-back", iconRoundBack, func() { s.Go(s.progress.Previous) }).Off(s.at == 0 || s.busy())
	round := transportButton("round", iconRound, func() { s.Go(s.progress.Next) }).Off(s.Ended() || s.busy())

	backward, forward := back, next
	if s.ByRounds {
		backward, forward = roundBack, round
	}
	backward.Clicker(view.Backward)
	forward.Clicker(view.Forward).Class("primary", true)
	return view.El("div.keys", roundBack, back, play.Off(s.circle.End() == 0), next, round)
}

func transportButton(name, icon string, act func()) *view.Node {
	button := ui.Button(stepperWords.Say(name), act).Label(stepperWords.Say(name + ".label")).Hook(name)
	return button.Add(svg.Picture("svg", 24, 14, nil).Add(view.El("path").Set("d", icon)))
}

// readout gives the numbers of the moment in one line.
func (s *Stepper) readout() *view.Node {
	if s.busy() {
		return view.Say("p.readout", ui.Working())
	}
	item := func(hook, class string, n int64) *view.Node {
		return view.If(n > 0, view.El("span",
			view.Text(stepperWords.Say(hook, "n", n)), view.Text(text.Literal(" ")), view.Say(class, text.Number(n)).Hook(hook)))
	}
	m := s.moment
	return view.El("p.readout",
		item("round-number", "b", s.progress.Round), item("last-out", "b.out", m.LastOut),
		item("turn", "b", m.Turn), item("remaining", "b.in", m.Remaining))
}

// position is where the slider stands, in words.
func (s *Stepper) position() text.Phrase {
	return stepperWords.Say("position", "at", s.at, "end", s.circle.End())
}

// announcement is what a screen reader hears after each move.
func (s *Stepper) announcement() text.Phrase {
	if s.busy() {
		return ui.Working()
	}
	m := s.moment
	var exit, yours text.Phrase
	if m.At > 0 {
		exit = stepperWords.Say("say.exit", "round", s.progress.Round, "seat", circle.NamedSeat(m.LastOut, s.Names))
		if m.LastOut == s.Followed {
			yours = stepperWords.Say("say.followed")
		}
	}
	state := "say.turn"
	if s.Ended() {
		state = "say.stays"
	}
	return text.Join(" ", exit, yours, stepperWords.Say(state, "n", m.Remaining, "seat", circle.NamedSeat(m.Turn, s.Names)))
}
