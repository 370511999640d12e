package widget

import (
	"corro/app/address"
	"corro/app/game/circle"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/claim"
	"corro/solver/josephus"
)

// CircleRule lets the reader build a rule about who stays, and tests it.
type CircleRule struct {
	// Show, if set, is given the circle that the verdict speaks of and the seat
	// that the rule names in it, or 0. Otherwise, or if that circle is too large
	// for a ring, the verdict links to the lab.
	Show func(c josephus.Circle, named int64)

	visit               *page.Visit
	form                ruleForm
	k                   int64
	sizes, stayer, seat string
}

// NewCircleRule returns a tester that starts with "seat 1 always stays".
func NewCircleRule(visit *page.Visit) *CircleRule {
	return &CircleRule{visit: visit, sizes: string(claim.AllSizes), stayer: string(claim.GivenSeat), seat: "1"}
}

// View draws the tester for circles in which every k-th leaves.
func (r *CircleRule) View(k int64) *view.Node {
	if k != r.k {
		r.k = k
		r.form.clear()
	}
	stayers := []claim.Stayer{
		claim.GivenSeat, claim.LastSeat, claim.LastOddSeat, claim.AnOddSeat, claim.AnEvenSeat,
		claim.SeatR, claim.Seat2R, claim.Seat2RPlus1,
	}
	sizes := []claim.Sizes{claim.AllSizes, claim.EvenSizes, claim.OddSizes, claim.Powers, claim.BelowPower}
	return r.form.view(r.test,
		ruleChoice(&r.form, "sizes", &r.sizes, sizes), ruleChoice(&r.form, "stayer", &r.stayer, stayers),
		view.If(r.stayer == string(claim.GivenSeat), r.form.number("seat", &r.seat)))
}

func (r *CircleRule) test() {
	r.form.clear()
	rule := claim.Circle{K: r.k, Sizes: claim.Sizes(r.sizes), Stayer: claim.Stayer(r.stayer)}
	if rule.Stayer == claim.GivenSeat {
		if rule.Seat = r.form.read("seat", r.seat, 1, claim.MaxSeat); r.form.refusal != nil {
			return
		}
	}
	result := rule.Test()
	c := result.Example
	named, single := rule.Predicts(c.N())
	r.form.reply = r.verdict(rule, result, named, single)
	if r.Show != nil && c.N() <= circle.MaxSeats {
		r.Show(c, named)
		return
	}
	r.form.evidence = func() *view.Node {
		var picture *view.Node
		if c.N() <= circle.MaxSeats {
			ring := circle.Ring{Circle: c, At: c.End(), Followed: named}
			if result.Proof == claim.Reducing {
				ring = circle.ProofRing(c)
			}
			picture = ring.Draw()
		}
		return ruleEvidence(picture, "run", address.CirclePosition{Circle: c, Seat: named}.Address())
	}
}

func (r *CircleRule) verdict(rule claim.Circle, result claim.CircleResult, named int64, single bool) ui.Reply {
	c := result.Example
	switch {
	case result.Refuted:
		expected := ruleWords.Say("expected." + string(rule.Stayer))
		if single {
			expected = ruleWords.Say("expected.seat", "seat", named)
		}
		return ui.TryAgain(ruleWords.Say("circle.refuted", "n", c.N(), "least", max(2, rule.Seat), "expected", expected, "seat", c.Survivor()))
	case result.Proof == claim.Unproved || r.visit.PlayOnly():
		return ui.Reply{Tone: ui.Noted, Says: ruleWords.Say("circle.holds", "bound", claim.CircleBound)}
	}
	return ui.Reply{Tone: ui.Right, Says: text.Join(" ", ruleWords.Say("proved"), ruleWords.Say("proof."+string(result.Proof)))}
}
