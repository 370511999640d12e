package exercise

import (
	"slices"

	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/view"
)

func completeRound(e *draft) {
	c, round := e.Circle, e.Round
	in := slices.Sorted(slices.Values(c.Queue(round.From)))
	e.Form, e.Key = game.SomeOptions, c.Exits(round.From+1, int(round.To-round.From))
	for _, seat := range in {
		e.Offer(seat, text.Number(seat))
	}
	e.Setting = text.Join(" ", e.say("round.setting"), e.say("round.now", "done", round.Number-1, "turn", c.Turn(round.From)))
	if round.From == 0 {
		e.Setting = e.say("circle.setting")
	}
	e.Title, e.Pick = e.say("round.title"), game.PickNumber
	e.Ask = e.say("round.ask", "round", round.Number)
	e.Figure = func(a game.Answer) *view.Node {
		return circle.Ring{Circle: c, At: round.From, Pickable: true, Marked: a}.Draw()
	}
	e.Nudge, e.Method = e.say("round.nudge"), e.say("round.method", "turn", c.Turn(round.From))
	e.Result = e.say("round.result", "seats", text.AndNumbers(e.Key), "count", len(e.Key))
	e.Solution = e.say("round.why", "turn", c.Turn(round.From), "first", e.Key[0], "next", c.Turn(round.To))
	e.Worked = circle.Ring{Circle: c, At: round.To}.Draw
	e.Judge = func(a game.Answer) *game.Mistake { return e.judgeRound(in, a) }
}

// judgeRound stops the count at the first seat where the answer departs from it.
func (e *draft) judgeRound(in []int64, given game.Answer) *game.Mistake {
	c, at := e.Circle, e.Round.From
	// follows reports whether the answer is what a way of counting would give.
	follows := func(count func(place int, seat int64) int64) bool {
		for place, seat := range in {
			if slices.Contains(given, seat) != (count(place, seat)%c.K() == 0) {
				return false
			}
		}
		return true
	}
	for _, seat := range in {
		leaves := slices.Contains(e.Key, seat)
		if leaves == slices.Contains(given, seat) {
			if leaves {
				at++
			}
			continue
		}
		slip, fate := "miscounts", "round.stays"
		if leaves {
			fate = "round.leaves"
		}
		// Counting empty seats makes every seat number worth one, from the turn on.
		before := (c.N() + 1 - c.Turn(e.Round.From)) % c.N()
		switch {
		case follows(func(place int, _ int64) int64 { return int64(place + 1) }):
			slip = "restarts"
		case e.Round.From > 0 && (len(given) == len(in) || follows(func(_ int, seat int64) int64 { return before + seat })):
			slip = "empty-seats"
		}
		says := e.say(fate, "seat", seat, "turn", c.Turn(at), "says", slices.Index(c.Queue(at), seat)+1)
		return game.Mistaken(slip, text.Join(" ", e.say("round."+slip), says), circle.Ring{Circle: c, At: at, Followed: seat}.Counting().Draw)
	}
	return nil
}
