package circle

import (
	"slices"

	"corro/app/address"
	"corro/app/game"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/claim"
	"corro/solver/josephus"
)

var ruleWords = text.Open(files, "rule")

var (
	ruleSizes    = []claim.Sizes{claim.AllSizes, claim.EvenSizes, claim.OddSizes, claim.Powers, claim.BelowPower}
	plainWinners = []claim.Winner{claim.GivenSeat, claim.LastSeat, claim.LastOddSeat, claim.AnOddSeat, claim.AnEvenSeat}
)

// Rule is a Tester's state: the reader's rule about who wins. Start from NewRule.
type Rule struct {
	game.RuleForm

	Sizes  string `json:"sizes"`
	Winner string `json:"winner"`
	Seat   string `json:"seat"`

	result game.Memo[claim.CircleResult]
}

// NewRule is "seat 1 always wins", not yet tested.
func NewRule() Rule {
	return Rule{Sizes: string(claim.AllSizes), Winner: string(claim.GivenSeat), Seat: "1"}
}

// Tester lets the reader build a rule, and shows the smallest circle that
// breaks it, or one that bears it out.
type Tester struct {
	Rule *Rule
	// Like has a steady count. The circles tried have its rules, but start at their first seat.
	Like josephus.Circle
	// Tested, if set, is called when the reader asks for a verdict.
	Tested func()
}

// winners adds the formulas in r. The card deal's is offered only where it may be right.
func (t Tester) winners() []claim.Winner {
	formulas := []claim.Winner{claim.SeatR, claim.Seat2R, claim.Seat2RPlus1}
	if t.Like.OutFirst() {
		formulas = append(formulas, claim.Seat2ROrLast)
	}
	return slices.Concat(plainWinners, formulas)
}

// Fits reports whether a saved rule is one that this tester offers.
func (t Tester) Fits(r *Rule) bool {
	return slices.Contains(ruleSizes, claim.Sizes(r.Sizes)) && slices.Contains(t.winners(), claim.Winner(r.Winner))
}

// Judged reports whether the rule on show has had a verdict.
func (t Tester) Judged() bool {
	_, err := t.claim()
	return t.Rule.Tested && err == nil
}

func (t Tester) claim() (rule claim.Circle, err error) {
	rule = claim.Circle{
		K: t.Like.K(), FromZero: t.Like.From() == 0, OutFirst: t.Like.OutFirst(),
		Sizes: claim.Sizes(t.Rule.Sizes), Winner: claim.Winner(t.Rule.Winner),
	}
	if rule.Winner == claim.GivenSeat {
		rule.Seat, err = text.Limit{Field: ruleWords.Say("seat"), Min: t.Like.From(), Max: claim.MaxSeat}.Read(t.Rule.Seat)
	}
	return rule, err
}

// Scene is the form, and once the rule is tested its verdict, under the circle
// that it speaks of.
func (t Tester) Scene() game.Scene {
	r := t.Rule
	if !t.Fits(r) { // a lab's circle has changed under it
		*r = NewRule()
	}
	rule, err := t.claim()
	const seatsOnShow = 8
	scene := game.Scene{Figure: Ring{Circle: rule.Among(seatsOnShow)}.Draw(), Controls: r.View(t.Tested,
		r.Choice("sizes", ruleWords.Say("sizes"), &r.Sizes, ruleOptions("sizes.", ruleSizes)...),
		r.Choice("stayer", ruleWords.Say("winner"), &r.Winner, ruleOptions("winner.", t.winners())...),
		view.If(rule.Winner == claim.GivenSeat, r.Number("seat", ruleWords.Say("seat"), &r.Seat)))}
	if rule.Winner == claim.Seat2ROrLast {
		scene.Caption = view.Say("p.readout", ruleWords.Say("remainder.or-last"))
	} else if !slices.Contains(plainWinners, rule.Winner) {
		scene.Caption = view.Say("p.readout", ruleWords.Say("remainder"))
	}
	if !r.Tested {
		return scene
	}
	if err != nil {
		scene.Reply = ui.Refuse(err)
		return scene
	}
	result := r.result.Get(rule, rule.Test)
	c := result.Example
	named := namedSeat(rule, c)
	ring := Ring{Circle: c, At: c.End(), Followed: named}
	if result.Proof == claim.Reducing {
		ring = ProofRing(c)
	}
	scene.Figure, scene.Reply = ring.Draw(), verdict(rule, result)
	scene.Lab = new(address.CirclePosition{Circle: c, Seat: named}.Address())
	return scene
}

func ruleOptions[V ~string](prefix string, values []V) []ui.Option {
	options := make([]ui.Option, len(values))
	for i, value := range values {
		options[i] = ui.Option{Value: string(value), Label: ruleWords.Say(prefix + string(value))}
	}
	return options
}

func verdict(rule claim.Circle, result claim.CircleResult) ui.Reply {
	switch c := result.Example; {
	case result.Refuted:
		return ui.TryAgain(ruleWords.Say("refuted", "n", c.N(), "expected", expected(rule, c), "seat", c.Number(c.Survivor())))
	case result.Proof == claim.Unproved:
		return ui.Note(ruleWords.Say("holds", "bound", claim.CircleBound))
	}
	proof := "proof." + string(result.Proof)
	if rule.FromZero && result.Proof != claim.InOrder {
		proof += ".zero"
	}
	return ui.Confirm(text.Join(" ", ruleWords.Say("proved"), ruleWords.Say(proof)))
}

// namedSeat returns the one seat that a rule picks in a circle, or 0.
func namedSeat(rule claim.Circle, c josephus.Circle) int64 {
	if number, single := rule.Predicts(c.N()); single && c.Seat(number) <= c.N() {
		return c.Seat(number)
	}
	return 0
}

func expected(rule claim.Circle, c josephus.Circle) text.Phrase {
	switch seat, single := rule.Predicts(c.N()); {
	case namedSeat(rule, c) > 0:
		return ruleWords.Say("expected.seat", "seat", seat)
	case single:
		return ruleWords.Say("expected.none")
	case rule.Winner == claim.AnOddSeat:
		return ruleWords.Say("expected.odd")
	}
	return ruleWords.Say("expected.even")
}
