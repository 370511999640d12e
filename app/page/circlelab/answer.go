package circlelab

import (
	"slices"

	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// answer is what is known of a circle's ending.
type answer struct {
	survivor, runnerUp int64
	// reasonAt is the moment at which the ring shows the reason.
	reasonAt int64
	why      *view.Node
}

// solve reports whether l.answer is the present circle's.
func (l *lab) solve() bool {
	c := l.circle
	return l.answer.Find(&l.backlog, c, 2*c.Work(c.End()), func() answer {
		a := explain(c)
		a.runnerUp = c.RunnerUp()
		return a
	})
}

// verdict offers the answer, and gives it once asked.
func (l *lab) verdict(solved bool) *view.Node {
	if l.visit.PlayOnly() {
		return nil
	}
	label, result := "show", (*view.Node)(nil)
	if l.shown {
		label, result = "hide", ui.Waiting()
	}
	if l.shown && !l.answering() {
		result = view.Say("p.note", words.Say("unfinished"))
	}
	if solved {
		result = view.El("div.results",
			l.result("survivor", "mark", l.answer.Value.survivor), l.result("runner-up", "b.out", l.answer.Value.runnerUp))
	}
	// A question that was put comes first. The winner is that of the rule in use, which may not answer it.
	findings := l.findings()
	asked := findings != nil && slices.ContainsFunc(questions, func(name string) bool { return l.position().Value(name) != "" })
	return ui.Stack(ui.Button(words.Say(label), func() { l.shown, l.sectionsToCome = !l.shown, 0 }),
		view.If(asked, findings), view.If(asked, view.Say("p.asks", words.Say("as-it-is"))), ui.Status("div", result), view.If(!asked, findings))
}

func (l *lab) result(hook, element string, seat int64) *view.Node {
	if seat == 0 {
		return nil
	}
	var name text.Phrase
	if names, _ := l.seated(); names != nil {
		name = text.Literal(names[seat-1])
	}
	return view.El("p", view.Say("span.label", words.Say(hook)), view.Say(element, circle.SeatNumber(l.circle, seat)).Hook(hook), view.Say("bdi", name))
}

func (l *lab) named(seat int64) text.Phrase {
	names, _ := l.seated()
	return circle.NamedSeat(l.circle, seat, names)
}

const explainedSections = 2

// explained gives the reason and the rounds. They lie below the answer and cost more
// than all the rest to draw, so after a change made above them they follow it, a frame each.
func (l *lab) explained(solved bool) *view.Node {
	if !l.answering() {
		return nil
	}
	sections := view.El("div.explained")
	if l.sectionsToCome < explainedSections {
		sections.Add(l.why(solved))
	}
	if l.sectionsToCome > 0 {
		return sections.Add(ui.Waiting().Class("to-come", true).
			After(view.AfterPaint, [2]any{l, l.sectionsToCome}, func() { l.sectionsToCome-- }))
	}
	if l.tabled() {
		sections.Add(ui.Section(words.Say("rounds"), l.rounds()))
	}
	return sections
}

func (l *lab) why(solved bool) *view.Node {
	if !solved {
		return ui.Section(words.Say("why"), ui.Waiting())
	}
	a := l.answer.Value
	var story *view.Node
	if hasStory(l.circle) {
		story = l.folds.story.Lazy(words.Say("story"), func() *view.Node { return l.story.view(l.circle.Plain()) })
	}
	return ui.Section(words.Say("why"), a.why, story, view.If(story == nil && a.reasonAt > 0, ui.Row(l.jump("why.show", a.reasonAt))))
}
