package circlelab

import (
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

// turning is the least start that keeps some seats, and the winners that show why.
type turning struct {
	josephus.Turning

	circle       josephus.Circle
	from, winner int64
}

// keeping gives the least count, and the least start, that leave the seats to the last.
func (l *lab) keeping(seats []int64, written string) *view.Node {
	const listed = 6
	which := text.Literal(written)
	if len(seats) <= listed {
		which = circle.SeatList(l.circle, seats)
	}
	return finding(words.Say("keep", "n", len(seats), "seats", which),
		l.searchView(&l.saving, "saving-count", written, l.circle.Keeping(seats)), l.savingStart(seats, written))
}

func (l *lab) savingStart(seats []int64, written string) *view.Node {
	c := l.circle
	if !l.turning.Find(&l.backlog, [2]any{c, written}, 3*c.Work(c.End()), func() turning { return turn(c, seats) }) {
		return ui.Stack(ui.Row(ui.Status("div", ui.Waiting())))
	}
	t := l.turning.Value
	if t.Start == 0 {
		return ui.Stack(ui.Row(ui.Status("div", view.Say("p", words.Say("start.none")))))
	}
	start, what, turned := c.Number(t.Start), words.Say("start.found"), "start.turned"
	if c.OutFirst() {
		what, turned = words.Say("start.found.out"), "start.turned.out"
	}
	var why *view.Node
	if t.By > 0 {
		why = l.folds.turning.Lazy(words.Say("start.why"), func() *view.Node {
			var figure *view.Node
			if c.N() <= circle.MaxSeats {
				figure = view.El("div", circle.Turning{Circle: t.circle, By: t.By, Kept: seats}.Draw(), view.Say("p.note", words.Say("start.arrows")))
			}
			return view.El("div", view.Say("p", words.Say(turned, "start", c.Number(c.Start()), "from", c.Number(t.from),
				"by", t.By, "new", start, "winner", c.Number(t.winner))),
				view.If(len(seats) > 1, view.Say("p", words.Say("start.others"))), figure).StaticHTML()
		})
	}
	return ui.Stack(ui.Row(ui.Status("div", found(what, "saving-start", start)), l.try(words.Say("start.try", "seat", start), t.circle)), why)
}

func turn(c josephus.Circle, seats []int64) turning {
	t := turning{Turning: c.SavingStart(seats)}
	if t.Start == 0 {
		return t
	}
	if t.circle = c.WithStart(t.Start); c.OutFirst() {
		t.circle = c.WithFirstOut(t.Start)
	}
	t.from = c.Survivor()
	t.winner = (t.from-1+t.By)%c.N() + 1
	return t
}
