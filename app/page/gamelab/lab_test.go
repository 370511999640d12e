package gamelab

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/pagetest"
	"corro/app/ui"
	"corro/app/view"
)

func want(t *testing.T, got, wanted string) {
	t.Helper()
	if got != wanted {
		t.Fatalf("got %q, want %q", got, wanted)
	}
}

func fields(r *pagetest.Reader, name string) string {
	var typed []string
	for _, n := range r.Find(func(n *view.Node) bool { return n.Attr("name") == name }) {
		typed = append(typed, *n.Field)
	}
	return strings.Join(typed, "|")
}

func TestTheAnswerWaitsToBeAskedFor(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/")
	want(t, r.Hook("pile")+r.Hook("verdict")+r.Hook("why")+r.Hook("winning-move"), "37")
	r.SeesNo("bundle")
	if r.Tick() {
		t.Error("a timer runs while the page is idle")
	}
	r.Press("Show the answer")
	r.Press("winning-move")
	r.Press("Hide the answer")
	r.Press("Show the answer")
	want(t, r.Screen.Query.String(), "piles=37&take=1-6&last=wins&first=me&against=perfect&moves=1:2&show=answer")
}

func TestThePiecesAreBundledOnceTheAnswerIsPainted(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/")
	r.Press("Show the answer")
	r.Sees("37 = 5 · 7 + 2")
	r.SeesNo("as 5 bundles of 7")
	r.Tick()
	if r.Sees("as 5 bundles of 7"); r.Tick() {
		t.Error("a timer runs while the page is idle")
	}
}

func TestPlayOnlyGivesNothingAway(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=9&show=never")
	r.SeesNo("Hint", "answer", "Spotted a pattern")
	r.Press("Take 6")
	r.Wait()
	r.Sees("The computer wins", "Replay")
	r.SeesNo("Gave away", "decided")
}

func TestALinkOnTheComputersTurnMakesItMove(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=3,4,5&take=any&first=computer")
	r.Wait()
	want(t, r.Hook("pile"), "1 4 5")
	want(t, r.Screen.Query.Get("moves"), "1:2")
}

func TestTheFormStartsGames(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/")
	r.Press("Other rules")
	r.Press("Add a pile")
	want(t, fields(r, "piles"), "37, 3")
	r.Enter("piles", " 1.000 y 4")
	r.Press("Opponent")
	r.Enter("take", "4 1 3")
	r.Fill("last", "loses")
	r.Fill("first", "computer")
	want(t, r.Screen.Query.String(), "piles=1000,4&take=1,3,4&last=loses&first=computer&against=perfect")
	want(t, fields(r, "take"), "1, 3, 4")
	r.Enter("take", " Any ")
	want(t, fields(r, "take"), "any amount")
	r.Enter("piles", "10^18, 4")
	want(t, r.Screen.Query.Get("piles")+" "+r.Screen.Query.Get("take"), "1000000000000000000,4 any")
	for range 11 {
		r.Press("Add a pile")
	}
	if r.Sees("from 1 to 12 piles"); len(r.Hooks("pile")) != 12 || !strings.HasPrefix(r.Hook("pile"), "1 000 000 000 000 000 000 4") {
		t.Errorf("the piles are %q", r.Hook("pile"))
	}
}

func TestWhyDrawsColumnsOnlyIfTheTableDoesNot(t *testing.T) {
	for query, drawn := range map[string]bool{"3,4,5&take=any": false, "3,4,5&take=1-3": true} {
		if why := pagetest.Open(t, Routes, "play/?show=answer&piles="+query).Hook("why"); strings.Contains(why, "no partner") != drawn {
			t.Errorf("%s: %s", query, why)
		}
	}
}

func TestARefusalLosesNothing(t *testing.T) {
	for _, bad := range [][3]string{
		{"piles", "1.5", "Piles"}, {"piles", "-3", "too small"}, {"piles", "10^19", "too large"}, {"piles", "", "empty"},
		{"piles", "<b>", "“<b>”"}, {"take", "0", "Amounts"}, {"take", "2, 10001", "up to 10"}, {"take", "6-1", "backwards"},
	} {
		r := pagetest.Open(t, Routes, "play/?moves=1:2,1:3")
		before := r.Screen.Query.String()
		r.Enter(bad[0], bad[1])
		r.Fill("last", "loses")
		if !strings.Contains(r.Hook("error"), bad[2]) {
			t.Errorf("%q is refused with %q", bad[1], r.Hook("error"))
		}
		want(t, fields(r, bad[0]), bad[1])
		want(t, r.Screen.Query.String(), before)
		r.Enter(bad[0], "5")
		want(t, r.Hook("error"), "")
	}
}

func TestAnotherOpponentKeepsTheGameAndANewGameCanBeTakenBack(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?moves=1:2,1:3")
	r.Press("Opponent")
	r.Fill("against", "friend")
	want(t, r.Hook("pile")+" "+r.Screen.Query.Get("against"), "32 friend")
	r.Enter("piles", "9")
	r.Press("Back to the last game")
	want(t, r.Hook("pile")+" "+fields(r, "piles"), "32 37")
}

func TestWhatIsShownMatchesTheFields(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/")
	typeIn := func(typed string) {
		field := r.Find(func(n *view.Node) bool { return n.Attr("name") == "take" })[0]
		*field.Field = typed
		r.Fire(field, "input", view.Event{})
	}
	typeIn("1-4")
	r.Press("Show the answer")
	want(t, r.Hook("winning-move")+" "+r.Screen.Query.Get("take"), "Take 2 1-4")
	typeIn("1-5")
	r.Sees("You have changed the game")
	r.Fill("take", "1-5") // and leaves the field
	want(t, r.Hook("winning-move"), "Take 1")
	r.Press("winning-move")
	r.Enter("take", "1..5")
	want(t, r.Hook("pile"), "36")
	r.Fill("take", "5-1")
	r.Press("Hide the answer")
	r.Press("Show the answer")
	r.Sees("backwards")
	want(t, r.Hook("verdict"), "")
}

func TestANewRuleStartsANewGame(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/")
	r.SeesNo("New game")
	r.Enter("piles", "40")
	r.Sees("New game")
	if heard := r.Find(func(n *view.Node) bool { return n.Attr("role") == "status" && n.Classes == "unseen" }); len(heard) != 1 {
		t.Errorf("%d unseen live regions", len(heard))
	}
	r.Press("Take 2")
	r.SeesNo("New game")
	r.Enter("take", "Cuadrados")
	r.Sees("New game", "Back to the last game", "Take a square (1, 4, 9, 16…).")
	want(t, r.Hook("pile")+" "+fields(r, "take"), "40 a square")
}

func TestTheFieldThatWasChangedIsTheOneRefused(t *testing.T) {
	for _, row := range [][4]string{
		{"race=100&take=1-10", "take", "mitad", "Amounts: the rule “up to half” makes no race"},
		{"piles=3,4", "take", "double", "Amounts: the rule"},
		{"piles=20000", "take", "squares", "Amounts: the rule “a square” is worked out number by number, up to 10 000, and this game has 20 000"},
		{"piles=200000", "take", "3,24,26,47,50", "Amounts: the pattern"},
		{"take=half", "piles", "3, 4", "Piles: the rule"},
		{"take=squares", "piles", "20000", "Pile 1: 20 000 is too large"},
		{"race=9&take=squares", "race", "20000", "Goal: 20 000 is too large"},
	} {
		r := pagetest.Open(t, Routes, "play/?"+row[0])
		r.Enter(row[1], row[2])
		r.Sees(row[3])
		want(t, r.Find(func(n *view.Node) bool { return n.Attr("id") == refusedID })[0].Attr("name"), row[1])
	}
}

func TestNoControlIsDoubled(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=9&moves=1:2,1:1")
	r.Sees("Undo", "Restart", "Replay")
	r.SeesNo("Rewind")
	r.Press("Take 6")
	r.Sees("Play again", "Rewind")
	for range 3 { // nor does one come up under the finger that rewinds
		r.SeesNo("Undo", "Restart", "Hint")
		r.Press("Rewind")
	}
	// The list of moves gives way to the review, where there is one.
	for show, lists := range map[string]int{"answer": 0, "never": 1} {
		r = pagetest.Open(t, Routes, "play/?piles=3&moves=1:3&show="+show)
		if found := r.Find(func(n *view.Node) bool { return n.Phrase.Plain("en") == "Moves" }); len(found) != lists {
			t.Errorf("show=%s has %d lists", show, len(found))
		}
	}
}

func TestAClickerGoesBackBothInAGameAndAfterIt(t *testing.T) {
	for moves, left := range map[string]string{"1:2,1:1": "9", "1:2,1:1,1:6": "6"} {
		r := pagetest.Open(t, Routes, "play/?piles=9&moves="+moves)
		keys := r.Find(func(n *view.Node) bool { return n.Attr("data-clicker") == string(view.Backward) })
		if len(keys) != 1 {
			t.Fatalf("after %s, %d controls answer the clicker", moves, len(keys))
		}
		r.Press(r.Label(keys[0]))
		want(t, r.Hook("pile"), left)
	}
}

func TestAFoldIsOpenOnlyIfTheLinkUsesIt(t *testing.T) {
	pagetest.Open(t, Routes, "play/").SeesNo("Divisors", "Perfect computer", "The pyramid", "Test my rule")
	pagetest.Open(t, Routes, "play/?take=primes").SeesNo("Divisors") // the sentence shows the rule
	pagetest.Open(t, Routes, "play/?first=computer").Sees("Perfect computer")
}

func TestAPileBecomesARaceAndBack(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=40&take=1-10")
	r.Press("Other rules")
	r.Press("A race")
	r.Enter("take", "half")
	r.Sees("makes no race")
	r.Enter("take", "1-10")
	r.Enter("race", "100")
	want(t, r.Screen.Query.String(), "race=100&take=1-10&last=wins&first=me&against=perfect")
	r.Press("A race")
	want(t, r.Screen.Query.Get("piles")+r.Screen.Query.Get("race"), "100")
}

func TestEveryRuleLeadsToARaceAndBackWithItsNumber(t *testing.T) {
	for _, take := range address.NamedTakes() {
		r := pagetest.Open(t, Routes, "play/?take="+take.String())
		r.Press("Other rules")
		r.Press("A race")
		if r.Screen.Query.Get("race") == "" || r.Hook("error") != "" {
			t.Errorf("%s gave %s: %s", take, r.Screen.Query, r.Hook("error"))
		}
		r.Enter("race", "90")
		r.Press(words.Say("preset." + take.String()).Plain("en"))
		if q := r.Screen.Query; take.String() != "wythoff" {
			want(t, q.Get("take")+q.Get("piles")+q.Get("race"), take.String()+"90")
		}
	}
}

func TestANewRaceIsNotWonAtOnce(t *testing.T) {
	for query, race := range map[string]string{
		"piles=3,4,5&take=any": "race=100&take=1-10", "take=wythoff": "race=100&take=1-10",
		"piles=3,4,5&take=1-3": "race=100&take=1-3", "piles=37": "race=37&take=1-6",
	} {
		r := pagetest.Open(t, Routes, "play/?"+query)
		r.Press("Other rules")
		r.Press("A race")
		want(t, r.Screen.Query.Only("race", "take").String(), race)
	}
}

func TestTheRuleThatWhyGivesForARacePassesTheTester(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?race=100&take=1-10")
	r.Press("Spotted a pattern")
	r.Fill("rule-plan", "multiple")
	r.Fill("rule-divisor", "11")
	r.Enter("rule-plus", "1")
	r.Sees("Always right")
}

func TestAGameTakenUpPartWayOutlastsTheForm(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?race=30&take=double&said=10&after=1")
	r.Press("Show the answer")
	want(t, r.Hook("winning-move"), "Add 2 and say 12")
}

func TestALargeTableSaysThatItIsWorking(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=10000&take=divisors&show=answer")
	r.Sees(ui.Working().Plain("en"))
	r.Wait()
	want(t, r.Hook("safe-count"), "5000")
	r.Enter("piles", "10001")
	r.Sees("Type at most 10 000")
}

func TestAGameBetweenFriendsNeverBecomesAWinAgainstTheComputer(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=9&against=friend&moves=1:1,1:2&show=answer")
	r.SeesNo("Who starts", "You move")
	r.Press("Take 6")
	r.Fill("against", "perfect")
	r = pagetest.Open(t, Routes, "play/?"+r.Screen.Query.String())
	r.Sees("does not count")
	r.SeesNo("2 Computer", "The computer cannot")
}

func TestABadLinkLeavesAUsablePage(t *testing.T) {
	for query, cause := range map[string]string{
		"piles=x&first=computer": "Piles", "take=9-2": "backwards", "last=maybe": "last", "against=<i>": "“<i>”",
		"moves=1:2,1:9": "2nd move", "piles=" + strings.Repeat("1,", 13): "12",
	} {
		r := pagetest.Open(t, Routes, "play/?"+query)
		if r.Wait(); !strings.Contains(r.Hook("error"), cause) {
			t.Errorf("%s is refused with %q", query, r.Hook("error"))
		}
		r.Press("Take 1")
		want(t, r.Hook("error"), "")
	}
}

func TestARuleIsTestedOnGamesLikeTheOneOnTheTable(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?take=1-4&moves=1:2,1:3")
	r.Press("Spotted a pattern")
	r.Press("test-rule")
	if verdict := r.Hook("rule-verdict"); verdict == "" || r.Hook("pile") != "32" {
		t.Errorf("the verdict is %q, with %s on the table", verdict, r.Hook("pile"))
	}
}

func TestEveryPresetOpens(t *testing.T) {
	lab := pagetest.Open(t, Routes, "play/?against=learner&take=half")
	lab.Press("Games to try")
	links := lab.Find(func(n *view.Node) bool { return n.Target != nil })
	for _, link := range links {
		r := pagetest.Open(t, Routes, link.Target.With("show", "answer").String())
		want(t, r.Hook("error")+r.Screen.Query.Get("against"), "learner")
	}
	if len(links) != len(games) {
		t.Errorf("there are %d links", len(links))
	}
}

func TestAnotherRuleKeepsTheReadersPiles(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/")
	game := func() string { return r.Screen.Query.Only("piles", "take", "last").String() }
	r.Press("Other rules")
	r.Press("Wythoff")
	want(t, game(), "piles=7,9&take=wythoff&last=wins")
	r.Press("Half")
	want(t, game(), "piles=37&take=half&last=wins")
	r.Enter("piles", "7, 9")
	r.Sees("there are 2")
	r.Enter("piles", "500")
	r.Fill("last", "loses")
	r.Press("Powers of 2")
	want(t, game(), "piles=500&take=powers&last=loses")
	r.Press("Wythoff")
	want(t, game(), "piles=7,9&take=wythoff&last=loses")
}

func TestEveryRulesButtonGivesAGameUnderIt(t *testing.T) {
	for _, link := range []string{"piles=21", "piles=3,4,5&take=any", "piles=8,13&take=wythoff", "piles=1e18", "race=100&said=12", "race=1e9", "piles=9&take=double&after=2"} {
		for _, take := range address.NamedTakes() {
			r := pagetest.Open(t, Routes, "play/?"+link)
			r.Press("Other rules")
			r.Press(words.Say("preset." + take.String()).Plain("en"))
			want(t, link+": "+r.Screen.Query.Get("take")+r.Hook("error"), link+": "+take.String())
		}
	}
}

func TestOddAndEvenAmountsAreTypedAsWords(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=101&show=answer")
	r.Enter("take", "impares")
	r.Sees("Every move wins", "101 = 50 · 2 + 1")
	r.Enter("take", "2, 4, 6...")
	want(t, r.Screen.Query.Get("take")+" "+r.Hook("winning-move"), "even Take 100")
}

func TestTheAddressReopensWhateverTheReaderDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 9))
	for _, query := range []string{
		"piles=9", "piles=2,3&take=any&show=answer", "piles=9,5&take=2,4,7&against=learner",
		"race=12&take=double&show=answer", "piles=12&take=divisors&show=answer", "piles=3,4&take=wythoff&show=answer",
	} {
		r := pagetest.Open(t, Routes, "play/?"+query)
		for range 150 {
			r.Wander(random)
			// Two people's names are saved on the device, and are in no link.
			again := pagetest.Reopen(t, r.Stored, Routes, address.Address{Path: address.PlayPath, Query: r.Screen.Query}.String())
			for _, reader := range []*pagetest.Reader{r, again} {
				if reader.Hook("pile") == "" { // a large table is being worked out
					reader.Tick()
				}
			}
			if !slices.Equal(again.Hooks("pile"), r.Hooks("pile")) || again.Hook("verdict")+again.Hook("error") != r.Hook("verdict") {
				t.Fatalf("%s reopens as:\n%s\nand not:\n%s", r.Screen.Query, again.Text(), r.Text())
			}
		}
	}
}

func TestABadLinkShowsNoOtherGamesAnswer(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=200000&take=3,24,26,47,50&show=answer")
	r.Sees("does not repeat within")
	want(t, r.Hook("verdict")+r.Hook("winning-move"), "")
}

func TestFriendsAreNamedAndTakeTurnsToStart(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=9&against=friend&moves=1:3,1:6")
	r.Press("Names")
	r.Fill("name-a", "Ana")
	r.Enter("name-b", "Luis")
	r.Press("Rewind")
	r.Press("Take 6")
	r.Sees("Luis wins!", "Ana 0 – 0 Luis") // the link's game was not theirs
	r.Press("Rematch: Luis starts")
	want(t, r.Screen.Query.String(), "piles=9&take=1-6&last=wins&first=computer&against=friend")
	r.Press("Take 2")
	r.Enter("piles", "9") // the same game goes on
	r.Press("Take 1")
	r.Press("Take 6")
	if r.Sees("Ana 0 – 1 Luis"); !strings.Contains(r.Hook("review"), "Ana") {
		t.Errorf("the review is %q", r.Hook("review"))
	}
	r.Enter("piles", "12")
	r.Sees("Ana starts.", "Ana 0 – 1 Luis")
}

func TestAPileThatCouldBeSeveralIsAskedAbout(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=5,100")
	for _, typed := range []string{"1,500", "1 500"} {
		r.Enter("piles", typed)
		r.Sees("For one, type 1500", "For several, type 1, 500")
		want(t, r.Screen.Query.Get("piles"), "5,100")
	}
	for typed, piles := range map[string]string{"1.500": "1500", "1, 500": "1,500", "1,000": "1000", "3,4,5": "3,4,5"} {
		r.Enter("piles", typed)
		want(t, r.Screen.Query.Get("piles")+r.Hook("error"), piles)
	}
}

func TestFollowingARefusalKeepsTheRuleThatWasTyped(t *testing.T) {
	for _, row := range [][4]string{{"piles=9", "wythoff", "Add a pile", "9,3"}, {"race=40", "half", "A race", "40"}} {
		r := pagetest.Open(t, Routes, "play/?take=primes&"+row[0])
		r.Enter("take", row[1])
		r.Press("Other rules")
		r.Press(row[2])
		want(t, r.Screen.Query.Get("take")+r.Screen.Query.Get("piles")+r.Hook("error"), row[1]+row[3])
	}
}

func TestTheVerdictOnManyHugePilesDoesNotWaitForItsReason(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?show=answer&against=friend&piles="+strings.Repeat("1e18;", 11)+"3")
	if r.Hook("verdict") == "" || r.Hook("why") != "" {
		t.Fatal(r.Text())
	}
	r.Wait()
	r.Press("winning-move")
	r.Sees("safe to leave")
}
