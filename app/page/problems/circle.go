package problems

import (
	"cmp"
	"slices"

	"corro/app/address"
	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/josephus"
)

// mostSeats is the largest ring that is drawn. The larger ones are packs of cards.
const mostSeats = 13

// readCircle reads the exercise's own link, which a test has found sound.
func readCircle(e *game.Exercise) address.CirclePosition {
	p, _ := address.ReadCircle(e.Lab.Query)
	return p
}

// seats draws a ring whose seats can be tapped.
func seats(ring circle.Ring) game.Drawing {
	if ring.Pickable = true; ring.Circle.N() > mostSeats {
		return noPicture
	}
	return ring.Draw
}

// askSeat makes the answer a seat, typed or tapped.
func askSeat(e *game.Exercise, ring circle.Ring) {
	c := ring.Circle
	e.Limit = text.Limit{Field: words.Say("field"), Min: c.From(), Max: c.Number(c.N())}
	e.Pick = func(pick string) game.Answer { return game.Answer{c.Number(game.PickNumber(pick)[0])} }
	e.Figure = func(game.Answer) *view.Node { return seats(ring)() }
}

// solve sets the answer, and words the argument with the facts of the circle that shows it.
func solve(e *game.Exercise, name string, answer int64, c josephus.Circle) {
	places := []int64{c.From()}
	for _, move := range c.Growth(int(c.N()), 0).First {
		places = append(places, c.Number(move.To))
	}
	e.Key = game.Answer{answer}
	e.Solution = words.Say(name+".why", "answer", answer, "winner", c.Number(c.Survivor()),
		"order", circle.SeatList(c, c.Exits(1, int(c.End()))), "places", text.JoinNumbers(", ", places))
}

func winner(e *game.Exercise, name string) {
	c := readCircle(e).Circle
	askSeat(e, circle.Ring{Circle: c})
	solve(e, name, c.Number(c.Survivor()), c)
	e.Judge = func(a game.Answer) *game.Mistake {
		seat := c.Seat(a[0])
		place := c.ExitOf(seat)
		if place == c.N() {
			return nil
		}
		ring := circle.Ring{Circle: c, At: place, Followed: seat}
		if place == c.End() { // whoever is left is the answer
			ring = circle.Ring{Circle: c, Marked: []int64{seat}}
		}
		return wrong(words.Say("wrong.seat", "given", a[0], "place", place, "left", c.N()-place), seats(ring))
	}
}

func savingStart(e *game.Exercise, name string) {
	p := readCircle(e)
	askSeat(e, circle.Ring{Circle: p.Circle, Kept: p.Keep})
	solve(e, name, p.Circle.SavingStart(p.Keep).Start, p.Circle)
	e.Judge = func(a game.Answer) *game.Mistake {
		c, kept := p.Circle.WithStart(a[0]), p.Keep[0]
		if c.Survivor() == kept {
			return nil
		}
		return wrong(words.Say("wrong.start", "given", a[0], "winner", c.Survivor(), "seat", kept, "place", c.ExitOf(kept)),
			seats(circle.Ring{Circle: c, At: c.End(), Kept: p.Keep}))
	}
}

// leastCount asks for the least count that keeps some seats, places one, or gives each its turn.
func leastCount(e *game.Exercise, name string) {
	p := readCircle(e)
	// spoiler returns the first exit that goes against the goal, or 0.
	spoiler := func(c josephus.Circle) int64 {
		for m := int64(1); m <= c.N(); m++ {
			seat := c.Out(m)
			if slices.Contains(p.Keep, seat) && m <= c.N()-int64(len(p.Keep)) ||
				seat == p.Seat && m != p.Place || p.Turns != nil && p.Turns[seat-1] != m {
				return m
			}
		}
		return 0
	}
	least := int64(1)
	for spoiler(p.Circle.WithK(least)) > 0 {
		least++
	}
	solve(e, name, least, p.Circle.WithK(least))
	e.Limit = text.Limit{Field: words.Say("field"), Min: 1, Max: josephus.MaxK}
	ring := circle.Ring{Circle: p.Circle, Kept: p.Keep, Followed: p.Seat}
	e.Figure = func(game.Answer) *view.Node { return ring.Draw() }
	e.Judge = func(a game.Answer) *game.Mistake {
		if a[0] == least {
			return nil
		}
		tried := ring
		tried.Circle = p.Circle.WithK(a[0])
		m := spoiler(tried.Circle)
		if m == 0 {
			return wrong(words.Say("wrong.larger", "given", a[0]), tried)
		}
		tried.At = min(m, tried.Circle.End())
		return wrong(words.Say("wrong.count", "given", a[0], "seat", tried.Circle.Out(m), "place", m), tried)
	}
}

// explained is the lab that explains an exercise. Where the start was the question, it has that start and follows
// the seat. Where the count was, it has that count and asks for its first exits, which brings out what each demands.
func explained(e *game.Exercise) address.Address {
	if e.Lab.Path != address.CirclePath {
		return e.Lab
	}
	p := readCircle(e)
	if e.Pick != nil && p.Keep != nil {
		return address.CirclePosition{Circle: p.Circle.WithStart(e.Key[0]), Seat: p.Keep[0]}.Address()
	} else if e.Pick != nil {
		return e.Lab
	}
	if p.Circle = p.Circle.WithK(e.Key[0]); p.Turns == nil {
		p.Order = p.Circle.Exits(1, int(cmp.Or(p.Place, p.Circle.N()-int64(len(p.Keep)))))
	}
	return p.Address()
}
