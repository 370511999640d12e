package piles

import (
	"cmp"
	"slices"

	"corro/app/address"
	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/claim"
	"corro/solver/nim"
)

// Verdict is what a Tester makes of the reader's rule.
type Verdict struct {
	Reply ui.Reply
	// Holds is whether no game breaks the rule.
	Holds bool
	// Game breaks the rule, or else can be won by it. The reader has the side
	// that their rule says will win.
	Game   address.GamePosition
	Figure game.Figure
}

// Verdict judges the rule on show. If it has not been tested there is none, and
// if its numbers cannot be read there is only a reply that says why.
func (t Tester) Verdict() (verdict Verdict, tested bool) {
	if !t.State.Tested || !t.Fits() {
		return verdict, false
	}
	rule, err := t.read()
	if err != nil {
		return Verdict{Reply: ui.Refuse(err)}, false
	}
	result := t.State.result.Get([...]any{rule.Rules, rule.Count, rule.Plan, rule.Divisor, t.State.Plus}, rule.Test)
	p := result.Example
	if t.Like.Race > 0 && p.Race == 0 {
		p.Race = p.Piles[0]
	}
	verdict = Verdict{Holds: result.Flaw == claim.Flawless, Game: address.GamePosition{Game: nim.MustGame(p), Against: address.Perfect}}
	if p.Safe() == verdict.Holds {
		verdict.Game.ReaderSide = nim.Second
	}
	switch {
	case !verdict.Holds:
		mistake := FindStartMistake(p)
		mistake.Counters, mistake.Plain = t.Counters, true
		verdict.Reply, verdict.Figure = ui.TryAgain(sayFlaw(rule, p)), mistake
	case result.Proof == claim.Unproved || t.NoProof:
		verdict.Reply = ui.Note(testerWords.Say("holds", "largest", result.Largest))
		verdict.Figure = figure.Piles{Sizes: p.Piles, Counters: t.Counters}
	default:
		verdict.Reply, verdict.Figure = t.prove(rule, result.Proof, p)
	}
	if p.Race > 0 {
		verdict.Figure = figure.Track{Position: p, Judged: verdict.Holds, Example: true}
	}
	return verdict, true
}

func (t Tester) read() (rule claim.Piles, err error) {
	typed := t.State
	rule = claim.Piles{Rules: t.Like.Rules, Count: len(t.Like.Piles), Plan: cmp.Or(claim.Plan(typed.Plan), t.plans()[0])}
	if aboutStarts(t.Like) { // each goal is tried as a pile
		rule.Rules.Race = 0
	}
	if typed.divides() {
		rule.Divisor, err = text.Limit{Field: testerWords.Say("divisor"), Min: 2, Max: claim.MaxDivisor}.Read(typed.Divisor)
	}
	if typed.adds() && err == nil {
		rule.Remainders, err = readRemainders(cmp.Or(typed.Plus, "0"), rule.Divisor)
	}
	return rule, err
}

// readRemainders reads a list such as "0 or 2", "2 0" or "0-39".
func readRemainders(typed string, divisor int64) (remainders []int64, err error) {
	spans, err := text.Limit{Field: testerWords.Say("plus"), Max: divisor - 1}.ReadSpans(typed)
	for _, span := range spans {
		for r := span.From; r <= span.To; r++ {
			if len(remainders) == claim.MaxRemainders {
				return nil, &text.Refusal{Reason: testerWords.Say("too-many", "most", claim.MaxRemainders, "field", testerWords.Say("plus"))}
			}
			remainders = append(remainders, r)
		}
	}
	slices.Sort(remainders)
	return slices.Compact(remainders), err
}

// sayFlaw tells how the rule is wrong about p.
func sayFlaw(rule claim.Piles, p nim.Position) text.Phrase {
	piles := sayPosition(p)
	if p.Race > 0 && aboutStarts(p) {
		piles = testerWords.Say("goal", "n", p.Race)
	}
	switch {
	case p.Safe() && (rule.Plan == claim.FirstWins || aboutStarts(p)):
		return testerWords.Say("fails.first", "piles", piles)
	case p.Safe() && rule.Plan == claim.LeaveMultiple && p.Take.Kind() == nim.FromSet:
		return testerWords.Say("misses.remainder", "piles", piles, "field", testerWords.Say("plus"))
	case p.Safe():
		return testerWords.Say(Raced(p.Rules, "misses"), "piles", piles)
	}
	threat := sayWinningMove("threat", p, p.Reason().Move)
	if rule.Plan == claim.SecondWins || aboutStarts(p) {
		return testerWords.Say("fails.second", "piles", piles, "threat", threat)
	}
	return testerWords.Say(Raced(p.Rules, "fails"), "piles", piles, "threat", threat)
}

// prove gives the heart of a proof, and draws what the rule leaves from the example p.
func (t Tester) prove(rule claim.Piles, proof claim.Proof, p nim.Position) (ui.Reply, game.Figure) {
	pattern := p.SafePattern()
	// A long list's period is known only from the rule: its divisor, or else even and odd.
	says := testerWords.Say("proof."+string(proof), "period", cmp.Or(pattern.Period, rule.Divisor, 2))
	if p.LastLoses && proof == claim.Threes {
		says = text.Join(" ", testerWords.Say("aside"), says)
	}
	reply := ui.Confirm(testerWords.Say("proved", "proof", says))
	if proof == claim.Repeating {
		strip := figure.NewStrip(p.Rules, pattern.Preperiod, pattern.Preperiod+stripLine-2)
		strip.Period = pattern.Period > 0
		return reply, strip
	}
	move := p.Reason().Move
	return reply, figure.Piles{Sizes: p.After(move).Piles, Opening: p.Piles, Taken: move, Counters: t.Counters, Layout: figure.LayoutFor(p)}
}
