package circlelab

import (
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

// How many steps of a long growth are written out, at its start and at its end.
const firstMoves, lastMoves = 5, 3

// explain finds the survivor together with its reason, so the two cannot disagree.
func explain(c josephus.Circle) answer {
	var a answer
	switch {
	case c.N() == 1:
		a = answer{survivor: c.Survivor(), why: view.El("div", view.Say("p", words.Say("why.alone")))}
	case c.K() == 1:
		a.survivor = c.Survivor()
		a.why = view.El("div", view.Say("p", words.Say("why.one", "start", c.Start(), "seat", a.survivor)))
	case c.K() == 2:
		a = explainReduction(c)
	default:
		a = explainGrowth(c)
	}
	a.why.Hook("why")
	return a
}

func explainReduction(c josephus.Circle) answer {
	r := c.Reduction()
	digits, rotated := r.Binary()
	values := []any{
		"n", r.N, "power", r.Power, "raised", text.Power(2, r.Exponent), "r", r.Rest, "place", gilded(c, r.Place),
		"start", c.Start(), "rest", digits[1:], "moved", rotated[:len(rotated)-1],
	}
	key := "why.two"
	if r.Rest == 0 {
		key = "why.power"
	}
	var rotation *view.Node
	if len(digits) <= circle.MaxRotated {
		rotation = circle.Rotation{Circle: c}.Draw()
	}
	return answer{survivor: r.Survivor, reasonAt: r.Rest, why: view.El("div",
		view.Say("p", words.Say(key, values...)),
		ui.Equation(words.Say("why.split", values...), words.Say("why.place", values...)),
		shift(c, r.Place, r.Survivor),
		view.Say("p.binary", words.Say("why.binary", values...)), rotation)}
}

func explainGrowth(c josephus.Circle) answer {
	g := c.Growth(firstMoves, lastMoves)
	rows := []*view.Node{ui.HeadedRow(text.Number(1), view.Say("td", text.Number(1)))}
	var final josephus.Move
	write := func(moves []josephus.Move) {
		for _, final = range moves {
			var laps text.Phrase
			if final.Laps > 0 {
				laps = words.Say("why.laps", "laps", final.Laps, "n", final.N)
			}
			place := text.Number(final.To)
			if final.N == c.N() {
				place = gilded(c, final.To)
			}
			move := words.Say("why.move", "from", final.From, "k", c.K(), "laps", text.Spaced(laps), "to", place)
			rows = append(rows, ui.HeadedRow(text.Number(final.N), view.Say("td", move)))
		}
	}
	write(g.First)
	if g.Omitted > 0 {
		rows = append(rows, view.El("tr", view.Say("td.note", words.Say("why.omitted", "n", g.Omitted)).Int("colspan", 2)))
	}
	write(g.Last)
	return answer{survivor: g.Survivor, reasonAt: 1, why: view.El("div",
		view.Text(words.Say("why.grow", "k", c.K())),
		ui.Table(rows, words.Say("why.people"), words.Say("why.wins")),
		shift(c, g.Place, g.Survivor),
		view.Say("p", words.Say("why.ring", "smaller", c.End(), "from", final.From)))}
}

// gilded writes a place counted from the start, in gold when it is also the seat's number.
func gilded(c josephus.Circle, place int64) text.Phrase {
	if c.Start() == 1 {
		return words.Say("gold", "n", place)
	}
	return text.Number(place)
}

// shift turns a place counted from the start into a seat.
func shift(c josephus.Circle, place, seat int64) *view.Node {
	var lap text.Phrase
	key := "why.shift"
	if seat < c.Start() {
		key, lap = "why.shift.past", words.Say("why.laps", "laps", 1, "n", c.N())
	}
	values := []any{"start", c.Start(), "place", place, "n", c.N(), "lap", text.Spaced(lap), "seat", seat}
	return view.If(c.Start() > 1, view.El("div",
		view.Say("p", words.Say(key, values...)), ui.Equation(words.Say("why.seat", values...))))
}
