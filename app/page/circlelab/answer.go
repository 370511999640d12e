package circlelab

import (
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// answer is what is known of a circle's ending.
type answer struct {
	finding

	survivor, runnerUp int64
	// key is the moment at which the ring shows the reason, and keyExit the seat that has then just left.
	key, keyExit int64
	why          *view.Node
}

// solve reports whether l.answer is the present circle's.
func (l *lab) solve() bool {
	c := l.circle()
	return l.agenda.need(&l.answer.finding, c, 2*c.Work(c.End()), func() {
		l.answer = explain(c)
		l.answer.runnerUp = c.RunnerUp()
		if l.answer.key > 0 {
			l.answer.keyExit = c.Out(l.answer.key)
		}
	})
}

// verdict offers the answer, and gives it once asked.
func (l *lab) verdict(solved bool) *view.Node {
	if l.visit.PlayOnly() {
		return nil
	}
	label, result := "show", (*view.Node)(nil)
	if l.shown {
		label, result = "hide", working()
	}
	if solved {
		result = view.El("div.results",
			l.result("survivor", "mark", l.answer.survivor), l.result("runner-up", "b.out", l.answer.runnerUp))
	}
	return ui.Stack(
		ui.Button(words.Say(label), func() { l.shown = !l.shown }).Class("primary", !l.shown),
		ui.Status("div", result))
}

func (l *lab) result(hook, element string, seat int64) *view.Node {
	if seat == 0 {
		return nil
	}
	var name text.Phrase
	if names := l.stepper.Names; names != nil {
		name = text.Literal(names[seat-1])
	}
	return view.El("p", view.Say("span.label", words.Say(hook)), view.Say(element, text.Number(seat)).Hook(hook), view.Say("bdi", name))
}

func (l *lab) named(seat int64) text.Phrase { return circle.NamedSeat(seat, l.stepper.Names) }

func (l *lab) why(solved bool) *view.Node {
	if !solved {
		return section("why", working())
	}
	return section("why", l.answer.why, view.If(l.answer.key > 0, ui.Row(l.jump("why.show", l.answer.key))))
}
