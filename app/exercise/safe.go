package exercise

import (
	"slices"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

func markSafe(e *Exercise) {
	e.Setting = sentences(e.say("safe.setting", "count", len(e.Position.Piles)), piles.SayRules(e.Position))
	e.Nudge = e.say("safe.nudge")
	if e.Candidates == nil {
		markStrip(e)
	} else {
		markCandidates(e)
	}
}

func markStrip(e *Exercise) {
	last := e.Position.Piles[0]
	for n := range last + 1 {
		if e.Position.At(n).Safe() {
			e.Key = append(e.Key, n)
		}
	}
	strip := figure.NewStrip(e.Position.Rules, 0, last)
	e.Form, e.Ask, e.Worked = Strip, e.say("safe.ask.strip", "last", last), strip.Draw
	strip.Blank = true
	e.Figure = func(Answer) *view.Node { return strip.Draw() }
	e.Method = e.say("safe.method")
	e.Result = e.say("safe.result", "safe", text.AndNumbers(e.Key))
	e.Solution = sentences(e.sayLine("basis"), e.sayLine("therefore"), e.sayLine("reach"))
}

func markCandidates(e *Exercise) {
	var safe []text.Phrase
	for i, p := range e.Candidates {
		e.Options = append(e.Options, Option{int64(i), sayPiles(p)})
		if p.Safe() {
			e.Key, safe = append(e.Key, int64(i)), append(safe, sayPiles(p))
		}
	}
	e.Form, e.Ask, e.Lab = Some, e.say("safe.ask"), address.Game(e.Candidates[0])
	e.Figure = func(a Answer) *view.Node {
		shown := e.Candidates[0]
		if len(a) > 0 {
			shown = e.Candidates[a[len(a)-1]]
		}
		return e.piles(shown).Draw()
	}
	e.Result, e.Worked = e.say("safe.result", "safe", text.And(safe...)), e.explained(e.Candidates[e.Key[0]], nim.Move{})
	e.Solution = e.say("safe.why", "piles", safe[0], "reason", reason(e.Candidates[e.Key[0]]))
	e.Judge = func(a Answer) *Mistake {
		for i, p := range e.Candidates {
			if p.Safe() != slices.Contains(a, int64(i)) {
				return e.shown(piles.FindSafeMistake(p))
			}
		}
		return nil
	}
}
