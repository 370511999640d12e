package exercise

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

// These exercises give the winner, and ask for a part of the game.

func withLimit(p nim.Position, most int64) nim.Position {
	p.Take = nim.Limited(most).Take
	return p
}

func withoutLast(p nim.Position) nim.Position { return p.At(p.Piles[:len(p.Piles)-1]...) }

// findLimits asks which Candidates are safe. They are the same piles under each limit.
func findLimits(e *draft) {
	p := e.Position
	e.Form, e.Title, e.Ask = game.SomeOptions, e.say("limits.title"), e.say("limits.ask")
	e.Setting = text.Join(" ", e.sayPieces(p), e.sayOpenRules())
	for _, candidate := range e.Candidates {
		most := candidate.Take.Most()
		e.Offer(most, text.Number(most))
		if candidate.Safe() {
			e.Key = append(e.Key, most)
		}
	}
	e.Nudge, e.Method = e.say("limits.nudge", "count", len(p.Piles)), e.say("limits."+family(p))
	e.Result = e.say("limits.result", "limits", text.AndNumbers(e.Key), "count", len(e.Key))
	e.Solution = text.Join(" ", e.Method, e.say("limits.under"), reason(p))
	e.judgeCandidates(e.misjudgedLimit)
}

// family names the strategy that a position would have under a limit.
func family(p nim.Position) string {
	switch {
	case len(p.Piles) > 2:
		return "binary"
	case len(p.Piles) == 2:
		return "mirror"
	case p.LastLoses:
		return "last"
	}
	return "bundles"
}

// sayOpenRules words the rules with no number for the limit.
func (e *draft) sayOpenRules() text.Phrase {
	ending := e.say("limits.wins")
	if e.Position.LastLoses {
		ending = e.say("limits.loses")
	}
	return text.Join(" ", e.say("limits.rules", "count", len(e.Position.Piles)), ending)
}

// misjudgedLimit says under which limit the reader has a position wrong, and names the wrong rule that would explain it.
func (e *draft) misjudgedLimit(p nim.Position) *game.Mistake {
	say, m := Puzzle{Position: p}.say, e.misjudged(p)
	m.Says = text.Join(" ", say("limits.under"), m.Says)
	switch {
	case len(p.Piles) > 1 || p.Safe() || !tempting(p):
	case p.LastLoses:
		m.Slip, m.Says = string(piles.WrongEnding), text.Join(" ", m.Says, say("limits.wrong-ending"))
	default:
		m.Slip, m.Says = string(piles.ShortBundles), text.Join(" ", m.Says, say("limits.short-bundles"))
	}
	return m
}

// refuteClaim hides the pile, which is the smallest above 1 to be safe under the limits of both Candidates.
func refuteClaim(e *draft) {
	n, first, second := e.Position.Piles[0], e.Candidates[0].Take.Most(), e.Candidates[1].Take.Most()
	// strip has a row for each limit, and ends at a number.
	strip := func(last int64, cell func(int64) figure.Cell) game.Drawing {
		s := figure.StripAround(e.Position.Rules, last, 13)
		s.Rows = nil
		for _, p := range e.Candidates {
			s.Rows = append(s.Rows, figure.StripRow{Rules: p.Rules, Label: Puzzle{Position: p}.say("claim.row"), Cell: cell})
		}
		return s.Draw
	}
	e.Title, e.Ask = e.say("claim.title"), e.say("claim.ask")
	e.Setting = text.Join(" ", e.sayOpenRules(), e.say("claim.setting", "first", first, "second", second))
	e.Limit, e.Key = text.Limit{Field: words.Say("add.field"), Min: 2, Max: 999}, game.Answer{n}
	e.Figure = func(game.Answer) *view.Node { return strip(0, func(int64) figure.Cell { return figure.Unknown })() }
	e.Nudge, e.Method = e.say("claim.nudge"), e.say("claim."+family(e.Position), "first", first+1, "second", second+1)
	e.Result, e.Worked = e.say("add.result", "n", n), strip(n, nil)
	e.Solution = text.Join(" ", e.Method, e.say("claim.why", "first", sayDivision(e.Candidates[0]), "second", sayDivision(e.Candidates[1])))
	e.Judge = func(a game.Answer) *game.Mistake {
		for _, p := range e.Candidates {
			if !p.At(a[0]).Safe() {
				return e.misjudgedLimit(p.At(a[0]))
			}
		}
		return e.unlessSmallest(a, strip(a[0], nil))
	}
}

// unlessSmallest judges a pile that does what was asked.
func (e *draft) unlessSmallest(a game.Answer, figure game.Drawing) *game.Mistake {
	if a[0] == e.Key[0] {
		return nil
	}
	return game.Mistaken("not-smallest", e.say("add.not-smallest", "n", a[0]), figure)
}

// addPile hides the last pile, which is the smallest to make the position safe.
func addPile(e *draft) {
	p, given := e.Position, withoutLast(e.Position)
	added := p.Piles[len(given.Piles)]
	e.Title, e.Ask = e.say("add.title"), e.say(e.twin("add.ask"))
	e.Setting = text.Join(" ", e.sayPieces(given), piles.SayRules(p))
	if len(given.Piles) == 1 { // the rules speak of two
		e.Setting = text.Join(" ", e.say("add.setting", "pieces", figure.Pieces(given.Piles[0], e.Counters)), piles.SayRules(p))
	}
	e.Limit, e.Key = text.Limit{Field: words.Say("add.field"), Min: 1, Max: 60}, game.Answer{added}
	e.Figure = func(game.Answer) *view.Node { return e.piles(given).Draw() }
	e.Nudge = e.say(e.twin("add.nudge"))
	e.Result, e.Solution = e.say("add.result", "n", added), text.Join(" ", e.say("add.why"), reason(p))
	e.Judge = func(a game.Answer) *game.Mistake {
		tried := p.At(append(append([]int64(nil), given.Piles...), a[0])...)
		if !tried.Safe() {
			return e.misjudged(tried)
		}
		return e.unlessSmallest(a, e.explained(tried, nim.Move{}))
	}
}
