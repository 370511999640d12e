package piles_test

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"testing"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/nim"
)

func testerFor(query string) piles.Tester {
	like := nim.Must(address.ReadGame(address.ParseQuery(query))).Game.Opening()
	return piles.Tester{State: new(piles.Rule), Like: like, Pairings: true}
}

func showTester(t *testing.T, tester piles.Tester) *pagetest.Reader {
	t.Helper()
	return pagetest.Show(t, func(*page.Visit) func() *view.Node { return tester.View })
}

func TestARuleIsRefutedProvedOrOnlyChecked(t *testing.T) {
	reader := showTester(t, testerFor(""))
	reader.Press("Test my rule")
	reader.Sees("It fails at 7.")
	reader.Fill("rule-plan", "multiple")
	reader.SeesNo("It fails")
	reader.Enter("rule-divisor", "6")
	reader.Sees("It fails at 6.", "takes 6 and wins")
	link := reader.Find(func(n *view.Node) bool { return n.Target != nil })[0].Target.String()
	if link != "play/?piles=6&take=1-6&last=wins&first=computer&against=perfect" {
		t.Errorf("the counterexample is at %s", link)
	}
	reader.Enter("rule-divisor", "1")
	reader.Sees("“1” is too small")
	reader.Enter("rule-divisor", "14")
	reader.Sees("It misses 7.")
	reader.Enter("rule-divisor", "7")
	reader.Sees("Always right", "bundles of 7")
}

func TestVerdictsReachTheCasesThatMatter(t *testing.T) {
	for _, c := range []struct{ query, plan, sees string }{
		{"piles=40,40,40,40&take=40,50", "first", "It fails at 0, 0, 40 and 40."},
		{"piles=40,40,40,40&take=40,50", "second", "It fails at 0, 0, 0 and 40."},
		{"piles=3,4,5&take=any&last=loses", "paired", "It fails at 0, 1 and 1."},
		{"piles=5,5&take=1-500", "equal", "It misses 0 and 501."},
		{"piles=5,5&take=1,3", "even", "It held in every game tried, with piles of up to 150."},
	} {
		reader := showTester(t, testerFor(c.query))
		reader.Enter("rule-plans", c.plan)
		reader.Sees(c.sees)
	}
}

func TestASavedRuleComesBackWithItsVerdict(t *testing.T) {
	tester := testerFor("piles=3,4&take=any")
	showTester(t, tester).Enter("rule-plans", "equal")
	saved := nim.Must(json.Marshal(tester.State))

	for query, fits := range map[string]bool{"piles=3,4&take=any": true, "piles=3": false} {
		tester = testerFor(query)
		if err := json.Unmarshal(saved, tester.State); err != nil || tester.Fits() != fits {
			t.Fatalf("%s: %s fits: %t, %v", query, saved, tester.Fits(), err)
		}
		if verdict, tested := tester.Verdict(); tested != fits || verdict.Holds != fits {
			t.Errorf("%s: the verdict is %+v", query, verdict)
		}
	}
}

func TestEveryVerdictFitsOneScreenAndItsGameBearsItOut(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, take := range []string{"any", "1-1", "1-3", "1-10^18", "2,4,7", "1,3", "50"} {
		for _, sizes := range []string{"9", "3,4", "1,2,3,4", "1,2,3,4,5,6,7,8,9,10,11,12"} {
			for _, last := range []string{"wins", "loses"} {
				tester := testerFor("piles=" + sizes + "&take=" + take + "&last=" + last)
				for _, plan := range []string{"first", "second", "even", "odd", "multiple", "equal", "paired", "remainders"} {
					rule := tester.State
					rule.Plan, rule.Divisor, rule.Plus, rule.Tested = plan, "4", strconv.Itoa(random.IntN(2)), true
					if last == "loses" && take == "1-3" {
						rule.Plus = "1"
					}
					verdict, tested := tester.Verdict()
					if tested != tester.Fits() {
						t.Fatalf("%+v has no verdict", rule)
					}
					if !tested {
						continue
					}
					scene, example := tester.Scene(), verdict.Game.Game.Position()
					checkShort(t, scene.Reply.Says)
					pagetest.Check(t, view.El("div", scene.Figure, scene.Controls).Add(scene.Tools...))
					if wins := example.Safe() == (verdict.Game.ReaderSide == nim.Second); wins != verdict.Holds || example.Over() {
						t.Fatalf("%s, of %+v: %q", plan, example, scene.Reply.Says.Plain("en"))
					}
				}
			}
		}
	}
}
