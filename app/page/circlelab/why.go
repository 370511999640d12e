package circlelab

import (
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

// How many steps of a long growth are written out, at its start and at its end.
const firstMoves, lastMoves = 7, 3

// explain finds the survivor together with its reason, so the two cannot disagree.
func explain(c josephus.Circle) answer {
	var a answer
	switch {
	case c.N() == 1:
		a = answer{survivor: 1, why: view.El("div", view.Say("p", words.Say("why.alone", "seat", c.From())))}
	case c.K() == 1:
		a.survivor = c.Survivor()
		a.why = view.El("div", view.Say("p", words.Say("why.one", "start", c.Number(c.Start()), "seat", c.Number(a.survivor))))
	case c.K() == 2:
		a = explainReduction(c.Plain())
	default:
		a = explainGrowth(c)
	}
	var rhyme, out text.Phrase
	if c.N() > 1 && c.Rhyme() != "" {
		rhyme = words.Say("why.rhyme", "k", c.K())
	}
	if c.N() > 1 && c.OutFirst() && c.K() == 2 {
		out = words.Say("why.out.two", "out", c.Number(c.Start()), "start", c.Number(c.Plain().Start()))
	} else if c.N() > 1 && c.OutFirst() && c.K() != 1 {
		out = words.Say("why.out", "out", c.Number(c.Start()))
	}
	a.why = view.El("div.why", view.If(rhyme != nil || out != nil, view.Say("p", text.Join(" ", rhyme, out))),
		a.why.Class("told", true).StaticHTML()).Hook("why")
	return a
}

func explainReduction(c josephus.Circle) answer {
	r := c.Reduction()
	digits, _ := r.Binary()
	values := []any{
		"n", r.N, "power", r.Power, "raised", text.Power(2, r.Exponent), "r", r.Rest, "place", gilded(c, r.Place),
		"start", c.Number(c.Start()), "rest", digits[1:],
	}
	reason, place, binary := words.Say("why.two", values...), words.Say("why.place", values...), words.Say("why.binary", values...)
	if r.Rest == 0 {
		reason = words.Say("why.power", values...)
	}
	if c.From() == 0 {
		place, binary = words.Say("why.place.zero", values...), words.Say("why.binary.zero", values...)
	}
	var rotation *view.Node
	if len(digits) <= circle.MaxRotated {
		rotation = circle.Rotation{Circle: c}.Draw()
	}
	return answer{survivor: r.Survivor, reasonAt: r.Rest, why: view.El("div",
		view.El("div", view.Say("p", reason), ui.Equation(words.Say("why.split", values...), place)),
		view.El("div", view.Say("p.binary", binary), rotation, shift(c, r.Place, r.Survivor)))}
}

func explainGrowth(c josephus.Circle) answer {
	g := c.Growth(firstMoves, lastMoves)
	rows := []*view.Node{ui.HeadedRow(text.Number(1), view.Say("td", text.Number(c.From())))}
	var final josephus.Move
	write := func(moves []josephus.Move) {
		for _, final = range moves {
			var laps text.Phrase
			if final.Laps > 0 {
				laps = words.Say("why.laps", "laps", final.Laps, "n", final.N)
			}
			place := circle.SeatNumber(c, final.To)
			if final.N == c.N() {
				place = gilded(c, final.To)
			}
			move := words.Say("why.move", "from", c.Number(final.From), "k", final.Count, "laps", text.Spaced(laps), "to", place)
			rows = append(rows, ui.HeadedRow(text.Number(final.N), view.Say("td", move)))
		}
	}
	write(g.First)
	if g.Omitted > 0 {
		rows = append(rows, view.El("tr", view.Say("td.note", words.Say("why.omitted", "n", g.Omitted)).Int("colspan", 2)))
	}
	write(g.Last)
	return answer{survivor: g.Survivor, reasonAt: 1, why: view.El("div",
		view.El("div", view.Text(words.Say("why.grow", "first", c.From())), circle.Retrace{Circle: c}.Draw()),
		view.El("div", view.Say("p", words.Say("why.table")), ui.Table(rows, words.Say("why.people"), words.Say("why.wins")),
			shift(c, g.Place, g.Survivor),
			view.Say("p", words.Say("why.ring", "smaller", c.End(), "from", c.Number(final.From)))))}
}

// gilded writes a place counted from the start, in gold when it is also the seat's number.
func gilded(c josephus.Circle, place int64) text.Phrase {
	if c.Start() == 1 {
		return words.Say("gold", "n", c.Number(place))
	}
	return circle.SeatNumber(c, place)
}

// shift turns a place counted from the start into a seat.
func shift(c josephus.Circle, place, seat int64) *view.Node {
	var less []text.Phrase
	key := "why.shift"
	if c.From() == 1 {
		less = append(less, words.Say("why.laps", "laps", 1, "n", 1))
	}
	if seat < c.Start() {
		key, less = "why.shift.past", append(less, words.Say("why.laps", "laps", 1, "n", c.N()))
	}
	values := []any{
		"start", c.Number(c.Start()), "first", c.From(), "last", c.Number(c.N()),
		"place", c.Number(place), "less", text.Spaced(text.Join(" ", less...)), "seat", c.Number(seat),
	}
	return view.If(c.Start() > 1, view.El("div",
		view.Say("p", words.Say(key, values...)), ui.Equation(words.Say("why.seat", values...))))
}
