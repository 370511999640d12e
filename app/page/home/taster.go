package home

import (
	"time"

	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/josephus"
)

// tasterSizes are small enough to watch, and unlike enough to keep the reader guessing.
var tasterSizes = []int64{6, 7, 10, 9, 11}

// taster is a round of the ring game that needs no explanation: sit down and watch.
type taster struct {
	round    int
	seat, at int64
}

func (t *taster) circle() josephus.Circle {
	return josephus.Classic(tasterSizes[t.round%len(tasterSizes)])
}

func (t *taster) sit(seat int64) { t.seat, t.at = seat, 0 }

func (t *taster) view() *view.Node {
	c := t.circle()
	ring := circle.Ring{Circle: c, At: t.at, Followed: t.seat, Pickable: true}.Counted().Draw().Hook("figure").
		OnPick(func(pick string) { t.sit(svg.PickedNumber(pick)) })
	seats := ui.Row().Set("role", "group").Label(words.Say("taster.seats"))
	for seat := int64(1); seat <= c.N(); seat++ {
		seats.Add(ui.Toggle(text.Number(seat), seat == t.seat, func() { t.sit(seat) }))
	}
	seats.Add(view.If(t.at == c.End(), ui.Button(words.Say("taster.again"), func() { *t = taster{round: t.round + 1} })))
	box := view.El("div.stack.taster", t.reply(c).View(), ring, seats)
	if t.seat != 0 && t.at < c.End() {
		box.After(time.Second, *t, func() { t.at++ })
	}
	return box
}

func (t *taster) reply(c josephus.Circle) ui.Reply {
	switch {
	case t.seat == 0:
		return ui.Note(words.Say("taster.ask"))
	case t.at == 0:
		return ui.Note(words.Say("taster.seated", "seat", t.seat))
	case t.at < c.End() && c.Out(t.at) == t.seat:
		return ui.Note(words.Say("taster.out", "seat", t.seat))
	case t.at < c.End():
		return ui.Note(words.Say("taster.leaves", "first", c.Turn(t.at-1), "seat", c.Out(t.at)))
	case t.seat == c.Survivor():
		return ui.Celebrate(words.Say("taster.won", "seat", t.seat))
	}
	return ui.Note(words.Say("taster.left", "seat", t.seat, "place", c.ExitOf(t.seat), "survivor", c.Survivor()))
}
