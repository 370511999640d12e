package circlelab

import (
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

// askedView is the questions that have been put, and the seat to follow.
func (l *lab) askedView() *view.Node {
	return l.zoneForm(inAsked, l.fields(inAsked), ui.Sentence(words.Say("follow.invite"), ui.Blank(label("seat"), l.input("seat"))))
}

// otherQuestions offers those that have not.
func (l *lab) otherQuestions() *view.Node {
	return l.zoneForm(inQuestions, view.Say("p", words.Say("questions.help")), l.fields(inQuestions))
}

// findings answers each question that has been put, once the answer is on show.
// A followed seat is also one to keep, unless something else is asked of it.
func (l *lab) findings() *view.Node {
	if !l.answering() || !l.form.settled(questions...) {
		return nil
	}
	p, c := l.position(), l.circle
	var saving, placing, order, turns *view.Node
	switch {
	case p.Keep != nil:
		saving = l.keeping(p.Keep, p.Value("keep"))
	case p.Seat > 0 && p.Place == 0:
		saving = l.keeping([]int64{p.Seat}, p.Value("seat"))
	}
	if p.Place > 0 && p.Seat == 0 {
		placing = view.Say("p.reply", words.Say("place.whose", "place", p.Place))
	} else if p.Place > 0 {
		placing = finding(words.Say("place", "seat", l.named(p.Seat), "place", p.Place),
			l.searchView(&l.placing, "placing-count", [2]int64{p.Seat, p.Place}, c.Placing(p.Seat, p.Place)))
	}
	if p.Order != nil {
		order = l.ordering(words.Say("ordering", "n", len(p.Order), "seats", circle.SeatList(c, p.Order)), p.Order)
	}
	if p.Turns != nil {
		seats := josephus.OrderOf(p.Turns)
		turns = l.ordering(words.Say("ordering.turns", "seats", circle.SeatList(c, seats)), seats)
	}
	return ui.Stack(saving, placing, order, turns)
}

// finding is a goal, and what reaches it.
func finding(goal text.Phrase, content ...*view.Node) *view.Node {
	return view.El("div.stack.finding", view.Say("p.asks", goal)).Add(content...)
}

// found is a number that reaches a goal.
func found(what text.Phrase, hook string, number int64) *view.Node {
	return view.El("p", view.Text(what), view.Text(text.Literal(" ")), view.Say("b.in", text.Number(number)).Hook(hook))
}

// foundCount is the least count that does. It never changes as the game goes on, though the rule's may.
func (l *lab) foundCount(hook string, k int64) *view.Node {
	if !l.circle.Steady() {
		return found(words.Say("search.found.steady"), hook, k)
	}
	return found(words.Say("search.found"), hook, k)
}

// try is the button that opens a circle that was found, unless it is the one on show.
func (l *lab) try(label text.Phrase, c josephus.Circle) *view.Node {
	if c == l.circle {
		return view.Say("p.note", words.Say("search.in-use"))
	}
	return ui.Button(label, func() { l.change(c) })
}
