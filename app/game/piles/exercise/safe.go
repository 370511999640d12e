package exercise

import (
	"slices"

	"corro/app/address"
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

func markSafe(e *draft) {
	e.Setting = text.Join(" ", e.say("safe.setting", "count", len(e.Position.Piles)), piles.SayRules(e.Position))
	e.Title, e.Nudge = e.say("safe.title"), e.say("safe.nudge")
	if e.Candidates == nil {
		markStrip(e)
	} else {
		markCandidates(e)
	}
}

func markStrip(e *draft) {
	last := e.Position.Piles[0]
	for n := range last + 1 {
		if e.Position.At(n).Safe() {
			e.Key = append(e.Key, n)
		}
	}
	e.Form, e.Ask, e.Prompt = game.SomeNumbers, e.say("safe.ask.strip", "last", last), e.say("safe.prompt")
	e.Limit, e.Pick = text.Limit{Field: e.Prompt, Max: last}, game.PickNumber
	e.Figure = func(a game.Answer) *view.Node { return e.marked(a, -1).Draw() }
	e.Worked = figure.NewStrip(e.Position.Rules, 0, last).Draw
	e.Judge = e.judgeStrip
	e.Method = e.say("safe.method")
	e.Result = e.say("safe.result", "safe", text.AndNumbers(e.Key))
	e.Solution = e.sayLine("strip")
}

// marked is the strip with a reader's marks, and with one number singled out as misjudged.
func (e *draft) marked(a game.Answer, misjudged int64) figure.Strip {
	strip := figure.NewStrip(e.Position.Rules, 0, e.Position.Piles[0])
	strip.Pickable, strip.Cursor = true, -1
	strip.Rows[0].Cell = func(n int64) figure.Cell {
		switch marked := slices.Contains(a, n); {
		case n == misjudged && marked:
			return figure.Wrong
		case n == misjudged:
			return figure.Missed
		case marked:
			return figure.Marked
		}
		return figure.Unknown
	}
	return strip
}

// judgeStrip answers the smallest number that is marked and not safe, or else the smallest that was missed.
func (e *draft) judgeStrip(a game.Answer) *game.Mistake {
	extra := slices.DeleteFunc(slices.Clone(a), func(n int64) bool { return slices.Contains(e.Key, n) })
	missed := slices.IndexFunc(e.Key, func(n int64) bool { return !slices.Contains(a, n) })
	var n int64
	switch {
	case len(extra) > 0:
		n = slices.Min(extra)
	case missed >= 0:
		n = e.Key[missed]
	default:
		return nil
	}
	p := e.Position.At(n)
	found, strip := piles.FindSafeMistake(p), e.marked(a, n)
	switch {
	case p.Over() && p.Safe():
		found.Says = text.Join(" ", e.say("safe.missed-one"), found.Says)
	case p.Over():
	case p.Safe():
		found.Says = e.say("safe.missed", "n", n)
		strip = strip.Exchange(n)
	default:
		left := p.After(p.WinningMoves()[0]).Piles[0]
		found.Says = e.say("safe.wrong", "n", n, "take", n-left, "left", left)
		strip.Hops = []figure.Hop{{From: n, To: left}}
	}
	return game.Mistaken(string(found.Slip), found.Says, strip.Facing(n, false).Draw)
}

func markCandidates(e *draft) {
	var safe []text.Phrase
	for i, p := range e.Candidates {
		e.Offer(int64(i), sayPiles(p))
		if p.Safe() {
			e.Key, safe = append(e.Key, int64(i)), append(safe, sayPiles(p))
		}
	}
	e.Form, e.Ask, e.Lab = game.SomeOptions, e.say("safe.ask"), address.Game(e.Candidates[0])
	e.Figure = func(a game.Answer) *view.Node {
		shown := e.Candidates[0]
		if len(a) > 0 {
			shown = e.Candidates[a[len(a)-1]]
		}
		return e.piles(shown).Draw()
	}
	e.Result, e.Worked = e.say("safe.result", "safe", text.And(safe...)), e.explained(e.Candidates[e.Key[0]], nim.Move{})
	e.Solution = e.say("safe.why", "piles", safe[0], "reason", reason(e.Candidates[e.Key[0]]))
	e.judgeCandidates(e.misjudged)
}

// judgeCandidates replies about the first of the Candidates that is marked and not safe, or else the first that was missed.
func (e *draft) judgeCandidates(reply func(nim.Position) *game.Mistake) {
	e.Judge = func(a game.Answer) *game.Mistake {
		var missed *game.Mistake
		for i, p := range e.Candidates {
			switch marked := slices.Contains(a, e.Options[i].Value); {
			case marked && !p.Safe():
				return reply(p)
			case !marked && p.Safe() && missed == nil:
				missed = reply(p)
				missed.Says = text.Join(" ", e.say("safe.missed-one"), missed.Says)
			}
		}
		return missed
	}
}
