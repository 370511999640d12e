package piles

import (
	"slices"

	"corro/app/address"
	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/claim"
	"corro/solver/nim"
)

var testerWords = text.Open(files, "tester")

// Rule is a Tester's state: the reader's rule about how to win, as they typed
// it. The zero Rule is the first plan on offer, not yet tested.
type Rule struct {
	game.RuleForm

	Plan    string `json:"plan,omitempty"`
	Divisor string `json:"divisor,omitempty"`
	// Plus lists the remainders.
	Plus string `json:"plus,omitempty"`

	result game.Memo[claim.PilesResult]
}

// Tester lets the reader put a rule together, and answers with the smallest
// game that breaks it or with its proof.
type Tester struct {
	State *Rule
	// Like gives the rules and the number of piles, and is drawn until there is a verdict.
	Like     nim.Position
	Counters bool
	// Pairings offers the rules about bundles of 1, 2, 4, 8…
	Pairings bool
	// NoProof answers a right rule with its evidence alone, for a reader who has
	// yet to find the proof.
	NoProof bool
	// Play, if set, is given the verdict's game when the reader asks to play it.
	// Otherwise that is a link to the lab.
	Play func(address.GamePosition)
	// Tested, if set, is called when the reader asks for a verdict.
	Tested func()
}

func (t Tester) plans() []claim.Plan {
	plans := []claim.Plan{claim.FirstWins, claim.SecondWins, claim.LeaveEven, claim.LeaveOdd, claim.LeaveMultiple}
	switch kind, several := t.Like.Take.Kind(), len(t.Like.Piles) > 1; {
	case aboutSaid(t.Like):
		return plans[2:]
	case kind == nim.ByPile:
		return append(plans, claim.LeaveOddAndTwo, claim.LeavePower, claim.LeaveBelowPower, claim.LeaveBelowTriple)
	case kind == nim.ByLastMove:
		return append(plans, claim.LeavePower, claim.LeaveBelowPower, claim.LeaveFibonacci)
	case kind == nim.OneOrBoth && t.Like.LastLoses:
		return append(plans, claim.LeaveEqual, claim.LeaveGolden, claim.LeaveGoldenAndCorner)
	case kind == nim.OneOrBoth:
		return append(plans, claim.LeaveEqual, claim.LeaveGolden)
	case several && t.Pairings:
		return append(plans, claim.LeaveEqual, claim.LeavePaired, claim.LeavePairedRemainders)
	case several:
		return append(plans, claim.LeaveEqual)
	}
	return plans
}

// aboutStarts reports whether a move depends on the one before. No number is
// then safe to leave in itself, and a rule can only say who wins from the start.
func aboutStarts(p nim.Position) bool { return p.Take.Kind() == nim.ByLastMove }

// aboutSaid reports whether a rule is about the numbers said in one race, and not about many goals.
func aboutSaid(p nim.Position) bool { return p.Race > 0 && !aboutStarts(p) }

// Fits reports whether the state's plan is one that this tester offers.
func (t Tester) Fits() bool {
	return t.State.Plan == "" || slices.Contains(t.plans(), claim.Plan(t.State.Plan))
}

// Scene is the tester as one screen.
func (t Tester) Scene() game.Scene {
	scene := game.Scene{Controls: t.form()}
	verdict, tested := t.Verdict()
	scene.Reply = verdict.Reply
	if !tested {
		scene.Figure = figure.Piles{Sizes: t.Like.Piles, Counters: t.Counters}.Draw()
		return scene
	}
	scene.Figure, scene.Lab = verdict.Figure.Draw(), new(verdict.Game.Address())
	scene.Tools = []*view.Node{t.playControl(verdict.Game, ui.IconPlay.Draw(), view.Say("span", testerWords.Say("play.short"))).Class("tool", true)}
	return scene
}

// View is the tester as a part of a page that has a main figure of its own.
func (t Tester) View() *view.Node {
	form := t.form()
	verdict, tested := t.Verdict()
	var evidence *view.Node
	if tested {
		evidence = view.El("div.row.evidence", verdict.Figure.Draw(), t.playControl(verdict.Game, view.Text(testerWords.Say("play"))))
	}
	return view.El("div.question.rule", form, verdict.Reply.View().Set("id", game.VerdictID).Hook("rule-verdict"), evidence)
}

func (t Tester) playControl(position address.GamePosition, label ...*view.Node) *view.Node {
	if t.Play == nil {
		return view.Link("a.button", position.Address(), label...)
	}
	return view.El("button.button", label...).Set("type", "button").OnClick(func() { t.Play(position) })
}

func (t Tester) form() *view.Node {
	rule, name := t.State, "plan"
	if !t.Fits() { // a lab's game has changed under it
		*rule = Rule{}
	}
	if rule.Plan == "" {
		rule.Plan, rule.Plus = string(t.plans()[0]), "0"
	}
	if len(t.Like.Piles) > 1 {
		name = "plans"
	}
	labels := name
	if aboutStarts(t.Like) {
		labels = "start"
	} else if aboutSaid(t.Like) {
		labels = "say"
	}
	var options []ui.Option
	for _, plan := range t.plans() {
		options = append(options, ui.Option{Value: string(plan), Label: testerWords.Say(labels + "." + string(plan))})
	}
	return rule.View(t.Tested, rule.Choice(name, testerWords.Say("rule"), &rule.Plan, options...).Class("plan", true),
		view.If(rule.divides(), rule.Number("divisor", testerWords.Say("divisor"), &rule.Divisor)),
		view.If(rule.adds(), rule.Numbers("plus", testerWords.Say("plus"), &rule.Plus)))
}

func (r *Rule) adds() bool    { return r.Plan == string(claim.LeaveMultiple) }
func (r *Rule) divides() bool { return r.adds() || r.Plan == string(claim.LeavePairedRemainders) }
