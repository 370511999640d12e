package widget

import (
	"slices"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/claim"
	"corro/solver/nim"
)

// PileRule lets the reader build a rule about how to win, and tests it.
type PileRule struct {
	// Pairings adds the rules about bundles of 1, 2, 4, 8…, which a lesson must
	// not give away early.
	Pairings bool
	// NoProof answers a right rule with its evidence alone, for a reader who has
	// yet to find the proof.
	NoProof bool
	// Show, if set, is given the game that the verdict speaks of, and the layout
	// that shows why. Otherwise the verdict links to the lab.
	Show func(address.GamePosition, figure.Layout)

	visit               *page.Visit
	form                ruleForm
	rules               nim.Rules
	count               int
	plan, divisor, plus string
}

// NewPileRule returns a tester that starts with "the first player always wins".
func NewPileRule(visit *page.Visit) *PileRule {
	return &PileRule{visit: visit, plan: string(claim.FirstWins), plus: "0"}
}

func (r *PileRule) plans() []claim.Plan {
	plans := []claim.Plan{claim.FirstWins, claim.SecondWins, claim.LeaveEven, claim.LeaveOdd, claim.LeaveMultiple}
	if r.count > 1 {
		plans = append(plans, claim.LeaveEqual)
	}
	if r.count > 1 && r.Pairings {
		plans = append(plans, claim.LeavePaired, claim.LeavePairedRemainders)
	}
	return plans
}

// View draws the tester for games with the rules and the number of piles of like.
func (r *PileRule) View(like nim.Position) *view.Node {
	if like.Rules != r.rules || len(like.Piles) != r.count {
		r.rules, r.count = like.Rules, len(like.Piles)
		r.form.clear()
		if !slices.Contains(r.plans(), claim.Plan(r.plan)) {
			r.plan = string(claim.FirstWins)
		}
	}
	name, plan := "plan", claim.Plan(r.plan)
	if r.count > 1 {
		name = "plans"
	}
	return r.form.view(r.test, ruleChoice(&r.form, name, &r.plan, r.plans()),
		view.If(plan == claim.LeaveMultiple || plan == claim.LeavePairedRemainders, r.form.number("divisor", &r.divisor)),
		view.If(plan == claim.LeaveMultiple, r.form.number("plus", &r.plus)))
}

func (r *PileRule) test() {
	r.form.clear()
	rule := claim.Piles{Rules: r.rules, Count: r.count, Plan: claim.Plan(r.plan)}
	if rule.Plan == claim.LeaveMultiple || rule.Plan == claim.LeavePairedRemainders {
		rule.Divisor = r.form.read("divisor", r.divisor, 2, claim.MaxDivisor)
	}
	if rule.Plan == claim.LeaveMultiple {
		rule.Plus = r.form.read("plus", r.plus, 0, rule.Divisor-1)
	}
	if r.form.refusal != nil {
		return
	}
	result := rule.Test()
	r.form.reply = r.verdict(rule, result)
	if result.Example.Piles == nil {
		return
	}

	// The reader gets the side that their rule says will win.
	game := address.GamePosition{Game: nim.MustGame(result.Example), Against: address.Perfect}
	if rule.Names(result.Example.Piles) {
		game.Reader = nim.Second
	}
	layout := figure.Rows()
	if r.form.reply.Tone == ui.Right {
		layout = figure.LayoutFor(result.Example)
	}
	if r.Show != nil {
		r.Show(game, layout)
		return
	}
	r.form.evidence = func() *view.Node {
		return ruleEvidence(figure.Piles{Sizes: result.Example.Piles, Layout: layout}.Draw(), "play", game.Address())
	}
}

func (r *PileRule) verdict(rule claim.Piles, result claim.PilesResult) ui.Reply {
	p := result.Example
	switch {
	case result.Flaw == claim.Loses:
		move := p.WinningMoves()[0]
		key, sequel := "piles.loses", "sequel.safe"
		if rule.Plan == claim.SecondWins {
			key = "piles.second"
		}
		if p.After(move).Over() {
			sequel = "sequel.over"
		}
		return ui.TryAgain(ruleWords.Say(key, "piles", piles.SayPiles(p), "what", piles.SayTaken(p, move),
			"sequel", ruleWords.Say(sequel, "left", piles.SayPiles(p.After(move)))))
	case result.Flaw == claim.Misses && rule.Plan == claim.FirstWins:
		return ui.TryAgain(ruleWords.Say("piles.first", "piles", piles.SayPiles(p)))
	case result.Flaw == claim.Misses:
		return ui.TryAgain(ruleWords.Say("piles.misses", "piles", piles.SayPiles(p)))
	case result.Proof == claim.Unproved || r.NoProof || r.visit.PlayOnly():
		return ui.Reply{Tone: ui.Noted, Says: ruleWords.Say("piles.holds", "bound", result.Bound)}
	}
	key, pattern := "proof."+string(result.Proof), r.rules.Take.Pattern()
	if result.Proof == claim.Bundling && r.rules.LastLoses {
		key += ".last"
	}
	return ui.Reply{Tone: ui.Right, Says: text.Join(" ", ruleWords.Say("proved"),
		ruleWords.Say(key, "size", r.rules.Take.Most()+1, "period", pattern.Period))}
}
