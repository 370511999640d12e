package circle_test

import (
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/game/circle"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/josephus"
)

func TestRulesAreRefutedOrProved(t *testing.T) {
	tester := circle.Tester{Rule: new(circle.NewRule()), Like: josephus.Classic(41)}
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
	tester.Like = tester.Like.WithK(1140) // by chance, an odd seat wins in every power of two that is tried
	r.Enter("rule-stayer", "odd")
	r.Sees("not a proof")
}

func TestRulesSpeakOfTheNumbersOnTheSeats(t *testing.T) {
	zero, out := josephus.Classic(41).WithFrom(0), josephus.Classic(41).WithFirstOut(7)
	for _, c := range []struct {
		like                josephus.Circle
		sizes, winner, want string
	}{
		{zero, "all", "2r", "Always right! After r exits, a power of two is left and seat 2r counts first"},
		{zero, "all", "even", "Always right! Every odd seat"},
		{zero, "power", "seat", "Always right! Each round halves the circle, and seat 0"},
		{zero, "below-power", "last", "Always right! Once the odd seats leave"},
		{zero, "all", "2r+1", "with 2 people. Your rule picks seat 1, but seat 0 wins"},
		{zero, "all", "seat", "with 3 people. Your rule picks seat 0, but seat 2 wins"},
		{zero, "odd", "2r+1", "with 3 people. Your rule picks no seat at all"},
		{out, "all", "2r", "with 2 people. Your rule picks no seat at all, but seat 2 wins"},
		{out, "odd", "2r", "not a proof"},
		{out, "all", "2r-or-last", "Always right! After r exits, a power of two is left and seat 2r starts"},
		{out.WithK(1), "all", "last", "Always right!"},
	} {
		rule := circle.Rule{Sizes: c.sizes, Winner: c.winner, Seat: "0"}
		rule.Tested = true
		scene := circle.Tester{Rule: &rule, Like: c.like}.Scene()
		if said := scene.Reply.Says.Plain("en"); !strings.Contains(said, c.want) {
			t.Errorf("%s, %s: %q, want %q", c.sizes, c.winner, said, c.want)
		}
		if example, err := address.ReadCircle(scene.Lab.Query); err != nil || example.Circle.From() != c.like.From() || example.Circle.OutFirst() != c.like.OutFirst() {
			t.Errorf("%s, %s: the example at %s has other rules", c.sizes, c.winner, scene.Lab)
		}
	}
}

func TestTheDealsProofHolds(t *testing.T) {
	for n := int64(2); n <= 300; n++ {
		c, why := josephus.Classic(n).WithFirstOut(1), josephus.Classic(n).Reduction()
		if now := c.Moment(why.Rest); why.Rest > 0 && (now.Remaining != why.Power || now.Turn != 2*why.Rest) {
			t.Errorf("after %d exits from %d: %+v", why.Rest, n, now)
		}
	}
}

func TestARuleThatIsNoLongerOnOfferStartsAfresh(t *testing.T) {
	rule := circle.Rule{Sizes: "all", Winner: "2r-or-last"}
	if (circle.Tester{Rule: &rule, Like: josephus.Classic(41)}).Scene(); rule.Winner != circle.NewRule().Winner {
		t.Errorf("the rule is %+v", rule)
	}
}

func TestEveryVerdictFitsAPhone(t *testing.T) {
	for variant := range int64(3 * 4) {
		like := josephus.Must(41, 1+variant/4, 1).WithFrom(variant % 2)
		winners := []string{"seat", "last", "last-odd", "odd", "even", "r", "2r", "2r+1"}
		if variant%4 > 1 {
			like, winners = like.WithFirstOut(3), append(winners, "2r-or-last")
		}
		for _, sizes := range []string{"all", "even", "odd", "power", "below-power"} {
			for _, winner := range winners {
				for _, seat := range []string{"1", "1000"} {
					rule := circle.Rule{Sizes: sizes, Winner: winner, Seat: seat}
					rule.Tested = true
					tester := circle.Tester{Rule: &rule, Like: like}
					scene := tester.Scene()
					says := scene.Reply.Says
					if like.From() == 0 { // where 0 is a seat like any other
						says = text.Literal(strings.ReplaceAll(says.Plain("en"), "seat 0", "seat 1"))
					}
					checkReply(t, says)
					pagetest.Check(t, view.El("div", scene.Figure, scene.Caption, scene.Controls))
					if !tester.Fits(&rule) || tester.Fits(&circle.Rule{Sizes: sizes}) {
						t.Fatalf("%+v does not fit, or fits with no winner", rule)
					}
				}
			}
		}
	}
}
