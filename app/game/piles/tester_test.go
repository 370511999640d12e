package piles_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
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

func TestRemaindersAreReadAsPeopleTypeThem(t *testing.T) {
	reader := showTester(t, testerFor("piles=20&take=1,3,4"))
	reader.Fill("rule-plan", "multiple")
	reader.Enter("rule-divisor", "7")
	reader.Sees("It misses 2.", "several numbers")
	for _, typed := range []string{"0 or 2", "0, 2", "0,2", "0 y 2", "0 o 2", "0 and 2", "2 0", " 2; 0; 2 "} {
		reader.Enter("rule-plus", typed)
		reader.Sees("Always right", "every 7")
	}
	for typed, sees := range map[string]string{"0 or 3": "It fails at 3.", "0 or 7": "“7” is too large", "0 or x": "“0 or x”", "2": "It misses 7."} {
		reader.Enter("rule-plus", typed)
		reader.Sees(sees)
	}
	reader.Enter("rule-divisor", "1000")
	reader.Enter("rule-plus", "0-999")
	reader.Sees("up to 100 numbers")
}

// The first rows are the extensions that the lessons' notes propose.
func TestEachKnownAnswerCanBeEnteredAndIsProved(t *testing.T) {
	for _, c := range []struct{ query, plan, divisor, plus, sees string }{
		{"piles=20&take=1,3,4", "multiple", "7", "0 or 2", "every 7"},
		{"piles=100&take=1-10", "multiple", "11", "", "bundles of 11"},
		{"piles=21&take=1-3&last=loses", "multiple", "4", "1", "bundles of 4"},
		{"piles=3,4,5&take=any", "paired", "", "", "pair of bundles"},
		{"piles=3,4&take=wythoff", "golden", "", "", "each gap once"},
		{"piles=3,4&take=wythoff&last=loses", "golden-and-corner", "", "", "each gap once"},
		{"piles=9&take=odd", "even", "", "", "however you both play"},
		{"piles=9,4,2&take=odd&last=loses", "odd", "", "", "however you both play"},
		{"piles=20&take=1,3,4&last=loses", "multiple", "7", "1, 3", "every 7"},
		{"piles=99&take=40,50", "multiple", "90", "0-39", "every 90"},
		{"piles=99&take=1,51", "even", "", "", "every 2"},
		{"piles=99&take=1,100", "multiple", "101", evensBelow(100), "every 101"},
		{"piles=20&take=powers", "multiple", "3", "0", "No power"},
		{"piles=20&take=powers&last=loses", "multiple", "3", "1", "Set one aside. No power"},
		{"piles=20,9&take=powers", "remainders", "3", "", "one remainder"},
		{"race=100&take=1-10", "multiple", "11", "1", "in this race"},
		{"race=21&take=1-3&last=loses", "multiple", "4", "0", "in this race"},
		{"race=10^18&take=1,3,4", "multiple", "7", "1, 6", "in this race"},
		{"race=20&take=double", "fibonacci", "", "", "right! Split into Fibonacci"},
		{"piles=20&take=even", "first", "", "", "the largest move"},
		{"piles=20&take=half", "below-power", "", "", "Half is too little"},
		{"piles=20&take=half&last=loses", "below-triple", "", "", "Half is too little"},
		{"piles=20&take=divisors", "odd", "", "", "odd again"},
		{"piles=20&take=divisors&last=loses", "odd-and-two", "", "", "from 4 take 2"},
		{"piles=20&take=previous", "power", "", "", "right! Split into different powers"},
		{"piles=20&take=previous&last=loses", "first", "", "", "1 short of the end"},
		{"piles=20&take=double", "fibonacci", "", "", "right! Split into Fibonacci"},
		{"piles=20&take=double&last=loses", "first", "", "", "1 short of the end"},
	} {
		tester := testerFor(c.query)
		tester.State.Plan, tester.State.Divisor, tester.State.Plus = c.plan, c.divisor, c.plus
		reader := showTester(t, tester)
		reader.Press("Test my rule")
		reader.Sees("Always right", c.sees)
		checkShort(t, tester.Scene().Reply.Says)
	}
}

func TestARuleForARaceIsAboutTheNumbersSaid(t *testing.T) {
	reader := showTester(t, testerFor("race=100&take=1-10"))
	reader.Press("Test my rule")
	reader.Sees("It fails at 98. Say that, and your opponent adds 2 and wins.")
	reader.Fill("rule-plan", "multiple")
	reader.Enter("rule-divisor", "11")
	reader.Sees("It fails at 99.")
	reader.Enter("rule-divisor", "22")
	reader.Sees("It fails at 88. Say that, and your opponent adds 1 and says 89")
	reader.Enter("rule-plus", "1")
	reader.Sees("It misses 78. That is safe to say")

	reader = showTester(t, testerFor("race=20&take=double"))
	reader.Enter("rule-plan", "power")
	reader.Sees("It fails at a goal of 4. Whoever starts adds 1 and says 1")
}

func evensBelow(n int) (list string) {
	for even := 0; even < n; even += 2 {
		list += strconv.Itoa(even) + "; "
	}
	return list
}

func TestWhereAMoveDependsOnTheLastARuleIsAboutTheStart(t *testing.T) {
	reader := showTester(t, testerFor("piles=20&take=double"))
	reader.Enter("rule-plan", "power")
	reader.Sees("It fails at 4. Whoever starts takes 1")
	reader.SeesNo("Leave")

	// From 3, taking 1 or 2 is answered by taking the rest, which no first move could do.
	hops := figure.NewStrip(nim.Rules{Take: nim.Named(nim.Double)}, 0, 3).Exchange(3).Hops
	if want := []figure.Hop{{From: 3, To: 2}, {From: 2, Reply: true}, {From: 3, To: 1}, {From: 1, Reply: true}}; !slices.Equal(hops, want) {
		t.Errorf("the counterexample's picture has %v", hops)
	}
}

func TestEveryVerdictUnderANamedRuleOrALongListCanBePlayed(t *testing.T) {
	queries := []string{"piles=3,4&take=wythoff", "piles=3,4,5&take=primes", "piles=9&take=1,10,100", "piles=9000,1&take=9000"}
	for _, name := range []string{"squares", "primes", "powers", "fibonacci", "half", "divisors", "previous", "double"} {
		queries = append(queries, "piles=9&take="+name)
	}
	for _, race := range []string{"100&take=1-10", "30&take=2,4,7", "50&take=any", "40&take=squares", "9&take=previous", "9&take=double"} {
		queries = append(queries, "race="+race)
	}
	for _, query := range queries {
		for _, last := range []string{"wins", "loses"} {
			tester := testerFor(query + "&last=" + last)
			tester.State.Divisor = "5"
			reader := showTester(t, tester)
			for _, option := range reader.FindAll(func(n *view.Node) bool { return n.Tag == "option" }) {
				tester.State.Plan = option.Attr("value")
				reader.Press("Test my rule")
				verdict, _ := tester.Verdict()
				checkShort(t, verdict.Reply.Says)
				linked, err := address.ReadGame(verdict.Game.Address().Query)
				if p := linked.Game.Position(); err != nil || p.Over() || (p.Safe() == (linked.ReaderSide == nim.Second)) != verdict.Holds {
					t.Fatalf("%s, %s: %s, %v", query, tester.State.Plan, verdict.Game.Address(), err)
				}
			}
		}
	}
}

func TestARuleSavedWithOneRemainderKeepsItsVerdict(t *testing.T) {
	for saved, query := range map[string]string{
		`{"tested":true,"plan":"multiple","divisor":"4","plus":"1"}`: "take=1-3&last=loses",
		`{"tested":true,"plan":"multiple","divisor":"7"}`:            "take=1-6",
	} {
		tester := testerFor(query)
		err := json.Unmarshal([]byte(saved), tester.State)
		if verdict, _ := tester.Verdict(); err != nil || !verdict.Holds || string(nim.Must(json.Marshal(tester.State))) != saved {
			t.Errorf("%s: %+v, %v", saved, verdict, err)
		}
	}
}

func FuzzRemainders(f *testing.F) {
	for _, typed := range []string{"0 or 2", "2 0", "6-0", "0-10^18", ",", "1,000"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		tester := testerFor("piles=20&take=1,3,4")
		tester.State.Plan, tester.State.Divisor, tester.State.Plus, tester.State.Tested = "multiple", "700", typed, true
		if verdict, _ := tester.Verdict(); verdict.Reply.Says.Plain("es") == "" {
			t.Errorf("%q gets no reply", typed)
		}
	})
}

func TestAReplyNamesTheFieldByItsLabel(t *testing.T) {
	tester := testerFor("piles=20&take=1,3,4")
	r := pagetest.Show(t, func(*page.Visit) func() *view.Node { return tester.View })
	r.Fill("rule-plan", "multiple")
	r.Enter("rule-divisor", "7")
	r.Sees("Divisor Remainders", "Under “Remainders” you can list")
}
