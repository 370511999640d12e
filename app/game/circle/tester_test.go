package circle_test

import (
	"testing"

	"corro/app/game/circle"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/view"
)

func TestRulesAreRefutedOrProved(t *testing.T) {
	tester := circle.Tester{Rule: new(circle.NewRule()), K: 2}
	r := pagetest.Show(t, func(visit *page.Visit) func() *view.Node {
		return func() *view.Node { return tester.Scene().View(visit) }
	})
	r.Press("Test my rule")
	r.Sees("It fails with 3 people. Your rule picks seat 1, but seat 3 wins.", "A circle of 3 seats")
	if got := tester.Scene().Lab.String(); got != "circle/?n=3&k=2&start=1&at=0&seat=1" {
		t.Errorf("the counterexample is at %s", got)
	}
	r.Fill("rule-sizes", "power")
	r.SeesNo("It fails")
	r.Press("Test my rule")
	r.Sees("Always right", "seat 1 counts first again")
	r.Enter("rule-seat", "0")
	r.Sees("“0” is too small")
	if tester.Judged() {
		t.Error("a refused rule counts as judged")
	}
	r.Enter("rule-stayer", "2r")
	r.Sees("It fails with 2 people. Your rule picks no seat at all")
	tester.K = 1140 // by chance, an odd seat wins in every power of two that is tried
	r.Enter("rule-stayer", "odd")
	r.Sees("not a proof")
}

func TestEveryVerdictFitsAPhone(t *testing.T) {
	for k := int64(1); k <= 3; k++ {
		for _, sizes := range []string{"all", "even", "odd", "power", "below-power"} {
			for _, winner := range []string{"seat", "last", "last-odd", "odd", "even", "r", "2r", "2r+1"} {
				for _, seat := range []string{"1", "1000"} {
					rule := circle.Rule{Sizes: sizes, Winner: winner, Seat: seat}
					rule.Tested = true
					tester := circle.Tester{Rule: &rule, K: k}
					scene := tester.Scene()
					checkReply(t, scene.Reply.Says)
					pagetest.Check(t, view.El("div", scene.Figure, scene.Caption, scene.Controls))
					if !tester.Fits(&rule) || tester.Fits(&circle.Rule{Sizes: sizes}) {
						t.Fatalf("%+v does not fit, or fits with no winner", rule)
					}
				}
			}
		}
	}
}
