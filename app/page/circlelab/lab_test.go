package circlelab

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/view"
)

func openLab(t testing.TB, query string) *pagetest.Reader {
	t.Helper()
	return pagetest.Open(t, Routes, "circle/?"+query)
}

// unfold opens every fold, and those within them.
func unfold(r *pagetest.Reader) {
	for range 2 {
		for _, fold := range r.Find(func(n *view.Node) bool { return n.Tag == "details" && n.Attr("open") == "" }) {
			r.Fire(fold, "toggle", view.Event{Open: true})
		}
	}
}

func wantHooks(t *testing.T, r *pagetest.Reader, namesAndValues ...string) {
	t.Helper()
	for pair := range slices.Chunk(namesAndValues, 2) {
		if got := strings.ReplaceAll(r.Hook(pair[0]), " ", ""); got != pair[1] {
			t.Fatalf("%s = %q, want %q, at %s", pair[0], got, pair[1], r.Screen.Query)
		}
	}
}

func wantQuery(t *testing.T, r *pagetest.Reader, want string) {
	t.Helper()
	if got := r.Screen.Query.String(); got != want {
		t.Fatalf("the address holds %q, want %q", got, want)
	}
}

func TestTheAnswerWaitsToBeAsked(t *testing.T) {
	r := openLab(t, "at=9&seat=21")
	hidden := []string{"survivor", "", "runner-up", "", "seat-exit", "", "why", "", "stage", ""}
	wantHooks(t, r, append(hidden, "turn", "19", "last-out", "18", "remaining", "32")...)
	r.Sees("Seat 21 is still in.")
	r.SeesNo("gold", "order of exits", "grows", "least count")

	r.Press("Show the answer")
	wantHooks(t, r, "survivor", "19", "runner-up", "35", "seat-exit", "26")
	wantQuery(t, r, "n=41&k=2&start=1&at=9&seat=21&show=answer")
	r.Sees("41 = 2⁵ + 9", "2 · 9 + 1 = 19", "010011", "An arc spans the first 9 exits")
	if stages := r.Hooks("stage"); len(stages) != 7 || stages[5] != "Last pair 2 left 3 19 35" {
		t.Errorf("stages = %q", stages)
	}
	r.Press("Hide the answer")
	wantHooks(t, r, hidden...)

	r = openLab(t, "at=40&seat=21&show=never")
	wantHooks(t, r, hidden...)
	r.SeesNo("the answer", "Spotted a pattern?", "Ask a question")
}

func TestANewCircleIsAnsweredFirstAndNeverUnderAnOldExplanation(t *testing.T) {
	r := openLab(t, "show=answer")
	r.Enter("n", "5")
	wantHooks(t, r, "survivor", "3", "why", "", "stage", "")
	r.Wait()
	r.Sees("5 = 2² + 1", "Last pair 2 left 1 3 5")
	r.SeesNo("Working it out")
}

func TestTheStoryStepsForwardsAndBack(t *testing.T) {
	r := openLab(t, "show=answer")
	r.Press("step by step")
	for _, step := range [][2]string{
		{"Let 9 people leave", "Now 19 is next to count"}, {"Turn the ring", "a new game of 32"}, {"Pair them up", "16 pairs"},
		{"Halve the circle", "32 → 16 → ? → ? → ? → ?"}, {"Halve the circle", "8 are left, and 19 counts first again"},
		{"Back", "16 are left"},
	} {
		r.Press(step[0])
		r.Sees(step[1])
	}
	r.Enter("n", "2")
	r.Wait()
	r.Press("Pair them up")
	r.Press("Halve the circle")
	r.Sees("So seat 1 wins!")
	r.Press("See it again")
	r.Sees("Here are 2 people")
}

func TestTheTableHoldsOnlyFinishedRoundsUntilTheAnswerIsAsked(t *testing.T) {
	r := openLab(t, "at=19")
	r.Press("Round by round")
	r.SeesNo("Round 1")
	r.Press("next")
	r.Sees("Round 1 21 left")
	r.SeesNo("Round 2")
}

func TestNoTwoButtonsShareAName(t *testing.T) {
	r := openLab(t, "seat=21&show=answer")
	unfold(r)
	for _, language := range text.Languages() {
		seen := map[string]bool{}
		for _, button := range r.Find(func(n *view.Node) bool { return n.Tag == "button" }) {
			name := text.StripTags(view.Setting{Language: language}.HTML(button))
			for _, attr := range button.Attrs {
				if attr.Name == "aria-label" {
					name = attr.Phrase.Plain(language)
				}
			}
			if seen[name] {
				t.Errorf("two buttons are named %q", name)
			}
			seen[name] = true
		}
	}
}

func TestEdgeCircles(t *testing.T) {
	r := openLab(t, "n=1&seat=1&show=answer")
	wantHooks(t, r, "survivor", "1", "runner-up", "", "last-out", "", "seat-exit", "1", "stage", "Start1left1")
	r = openLab(t, "n=7&k=1&start=3&show=answer")
	wantHooks(t, r, "survivor", "2", "runner-up", "1")
	r = openLab(t, "n=3&k=10&show=answer")
	r.Sees("1 + 10 − 5 · 2 = 1", "1 + 10 − 3 · 3 = 2")
}

func TestPresets(t *testing.T) {
	r := openLab(t, "n=5&start=2&show=answer")
	r.Press("Other rules")
	r.Press("41 by threes")
	wantHooks(t, r, "survivor", "31", "runner-up", "16")
	r.Press("30 by nines")
	wantQuery(t, r, "n=30&k=9&start=1&at=0&show=answer")
}

func TestFollowingASeatFindsTheCountThatSavesIt(t *testing.T) {
	r := openLab(t, "show=answer")
	r.Pick("31")
	r.Press("See it leave")
	wantHooks(t, r, "last-out", "31")
	r.Press("Try counting to 3")
	wantHooks(t, r, "survivor", "31", "seat-exit", "41")
	r.Pick("31")
	wantHooks(t, r, "seat-exit", "")
}

func TestTheSearchIsBoundedAndStopsOnNewInput(t *testing.T) {
	r := openLab(t, "n=1e18&seat=2&show=answer")
	r.Sees("Looking for a count")
	r.Wait()
	r.Sees("The search stopped there")
	r.Press("Keep looking")
	r.Enter("seat", "")
	if r.Tick() {
		t.Error("the search goes on with no seat to save")
	}
}

func TestSlowAnswersAreAnnouncedAndFoundOnce(t *testing.T) {
	r := openLab(t, "n=1e18&k=100000")
	r.Press("Show the answer")
	r.Sees("Working it out")
	wantHooks(t, r, "survivor", "")
	r.Wait()
	r.SeesNo("Working it out")
	r.Press("next")
	if r.Tick() || r.Hook("survivor") == "" {
		t.Error("a step made the page solve the circle again")
	}
	r.Fill("moment", "1000")
	r.Wait()
	wantHooks(t, r, "remaining", "1", "turn", strings.ReplaceAll(r.Hook("survivor"), " ", ""))
}

func TestThePlotOpensCirclesByClickAndByKeyboard(t *testing.T) {
	r := openLab(t, "show=answer")
	r.Press("What if the circle grows?")
	r.Sees("n from 1 to 64", "n = 4, 8, 16, 32 and 64")
	r.Fill("point", "11")
	r.Sees("With 12 people, seat 9 wins.")
	r.Press("Open this circle")
	wantHooks(t, r, "remaining", "12", "survivor", "9")
	r.Sees("Round by round") // it is beside the plot, so it must not blink
	plot := r.Find(func(n *view.Node) bool { return n.Classes == "plot" })[0]
	r.Fire(plot, "click", view.Event{X: 599})
	wantHooks(t, r, "remaining", "64", "survivor", "1")
}

func TestTheOrderOfExitsIsPaged(t *testing.T) {
	r := openLab(t, "at=25&show=answer")
	r.Press("The order of exits")
	r.Press("Next page")
	r.Sees("11 22 12 24", "11 to 20 of 41")
	r.Press("Now")
	r.Sees("21 1 22 5", "21 to 30 of 41")
	r.Press("Last page")
	r.Sees("41 19 wins")
}

func TestARuleIsTestedWithThisCount(t *testing.T) {
	r := openLab(t, "k=3")
	r.Press("Spotted a pattern?")
	r.Press("Test my rule")
	if verdict := r.Hook("rule-verdict"); !strings.Contains(verdict, "2 people") {
		t.Errorf("with k = 3, seat 1 first fails among 2 people, but the verdict is %q", verdict)
	}
}

func TestANewcomerMeetsOneSentenceAndOneThingToDo(t *testing.T) {
	r := openLab(t, "")
	if main := r.Find(func(n *view.Node) bool { return strings.Contains(n.Classes, "primary") }); len(main) != 1 || r.Label(main[0]) != "Count" {
		t.Errorf("%d main controls, want just Count", len(main))
	}
	wantFields(t, r, "n start k moment at seat")
}

func TestWanderingBreaksNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, link := range []string{"", "n=9&counts=1,2...&out=3&keep=2,5", "n=4&from=0&rhyme=a+b-c&seat=0&place=2&order=1,3&turns=1,4,2,3"} {
		r := openLab(t, link+"&show=answer")
		unfold(r)
		for range 250 {
			r.Wander(random)
			for _, hook := range []string{"figure", "why", "turn", "survivor", "seat-exit", "saving-count", "saving-start"} {
				if len(r.Hooks(hook)) > 1 {
					t.Fatalf("%s appears twice at %s", hook, r.Screen.Query)
				}
			}
		}
	}
}
