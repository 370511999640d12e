package circlelab

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/pagetest"
	"corro/app/view"
)

func wantFields(t *testing.T, r *pagetest.Reader, want string) {
	t.Helper()
	var names []string
	for _, n := range r.Find(func(n *view.Node) bool { return n.Field != nil }) {
		names = append(names, n.Attr("name"))
	}
	if got := strings.Join(names, " "); got != want {
		t.Fatalf("the fields are %q, want %q", got, want)
	}
}

func TestPublishedAnswers(t *testing.T) {
	for link, want := range map[string][]string{
		"n=100&counts=1,2,3...": {"survivor", "31"},
		"n=17&k=5&out=1&at=2":   {"survivor", "7", "runner-up", "13", "last-out", "6"},
		"n=6&k=3&from=0":        {"survivor", "0", "turn", "0"},
		"n=8&keep=1-4":          {"saving-count", "30", "saving-start", ""},
		"n=13&k=13&keep=1":      {"saving-count", "21", "saving-start", "7"},
		"n=4&turns=1,4,2,3":     {"ordering-count", "5"},
		"n=4&order=1,3,4,2":     {"ordering-count", "5"},
	} {
		wantHooks(t, openLab(t, link+"&show=answer"), want...)
		for _, hidden := range []string{"", "&show=never"} {
			wantHooks(t, openLab(t, link+hidden), "saving-count", "", "saving-start", "", "ordering-count", "")
		}
	}
}

func TestTheRuleInUseIsInTheSentenceAndTheOthersInAFold(t *testing.T) {
	r := openLab(t, "n=9&at=2&show=answer")
	r.Press("Other rules")
	typeOnly(r, "counts", "1, ")
	wantHooks(t, r, "survivor", "3")
	r.Enter("counts", "1, 2, 3…")
	r.Enter("out", "4")
	wantQuery(t, r, "n=9&counts=1,2,3...&out=4&at=0&show=answer")
	wantFields(t, r, "n out counts moment at seat k rhyme start from")
	r.Sees("Seat 4 leaves first, with no count.")
	r.Press("next")
	r.Sees("Seat 4 leaves. Next, count to 1.")

	r.Enter("n", "1e6")
	r.Sees("Use fewer people, or a single count")
	r.Enter("k", "Salta 2")
	r.Enter("n", "9")
	r.Enter("out", "")
	r.Fill("from", "0")
	wantQuery(t, r, "n=9&from=0&k=3&start=0&at=0&show=answer")
	wantTyped(t, r, "k", "3")

	wantFields(t, openLab(t, "rhyme=a+b"), "n start rhyme moment at seat k counts out from")
}

func TestARefusedRuleGivesWayToAnother(t *testing.T) {
	r := openLab(t, "counts=1,2,4...&from=7")
	r.Sees("one fixed step", "(from): “7” is too large")
	r.Enter("k", "3")
	r.Fill("from", "1")
	r.Press("Show the answer")
	wantHooks(t, r, "error", "", "survivor", "31")

	r = openLab(t, "counts=3,5&rhyme=a+b")
	r.Sees("not by both")
	r.Enter("counts", "")
	wantQuery(t, r, "n=41&rhyme=a+b&start=1&at=0")
}

func TestThePeopleSayTheRhyme(t *testing.T) {
	r := openLab(t, "n=8&rhyme=Pito,+pito,+GOR-go-ri-to!")
	said := "Seat 1 says “pito”. Seat 2 says “pito”. Seat 3 says “gor”. Seat 4 says “go”. Seat 5 says “ri”. Seat 6 says “to”."
	r.Sees(said)
	r.Press("next")
	r.Sees(said, "6 ends the rhyme with “to” and leaves.")

	r.Enter("n", "30")
	r.Sees(said)

	r.Press("names")
	r.Enter("names", "Ana, Bea, Carlos")
	r.Sees("Seat 1 says “pito”.")
	r.Press("next")
	r.Sees("Seat 3 says “to”.")
}

func TestARhymeLongerThanTheCircleIsFirstSeenFromItsStart(t *testing.T) {
	r := openLab(t, "n=3&rhyme=a+b+c+d+e")
	r.Sees("Seat 1 says “a”. Seat 2 says “b”. Seat 3 says “c”.")
	r.Press("next")
	r.Sees("Seat 3 says “c”. Seat 1 says “d”. Seat 2 says “e”.")
}

func TestTheCardDealKeepsTheCardThatDealingDoes(t *testing.T) {
	var pack []int
	for card := range 52 {
		pack = append(pack, card+1)
	}
	for len(pack) > 1 {
		pack = append(pack[2:], pack[1])
	}
	r := openLab(t, "show=answer")
	r.Press("Other rules")
	r.Press("A card deal")
	if r.Sees("One goes down on the table"); r.Hook("survivor") != strconv.Itoa(pack[0]) {
		t.Errorf("the lab keeps card %s, and dealing keeps %d", r.Hook("survivor"), pack[0])
	}
}

// A circle from 0 that starts at the seat numbered s is the circle from 1 that
// starts at s, with seat n called 0. So any number that differs between the two
// pages, other than n for 0, is a seat that was written the wrong way.
func TestFromZeroRenumbersEverySeatOnThePage(t *testing.T) {
	runs, number := regexp.MustCompile(`\b(\d+) to (\d+)(,| and|\.)`), regexp.MustCompile(`\d+`)
	numbers := func(link string, n int, guesses string) []int {
		r := openLab(t, link)
		for _, fold := range []string{"The order of exits", "Why that start?", "step by step", "Tally"} {
			if strings.Contains(r.Text(), fold) && (fold != "Tally" || guesses != "") {
				r.Press(fold)
			}
		}
		if guesses != "" {
			r.Enter("guesses", guesses)
		}
		page := r.Text()
		// Places are also counted from 0, and have tests of their own.
		for _, part := range r.Find(func(n *view.Node) bool { return n.Attr("data-test") == "why" || n.Attr("id") == string(inRules) }) {
			page = strings.Replace(page, r.TextOf(part), "", 1)
		}
		page = regexp.MustCompile(`Other rules.*Ask a question`).ReplaceAllString(page, "")
		page = runs.ReplaceAllStringFunc(page, func(run string) (seats string) {
			var first, last int
			for _, _ = fmt.Sscanf(run, "%d to %d", &first, &last); first <= last; first++ {
				seats += fmt.Sprint(first, " ")
			}
			return seats
		})
		for _, field := range r.Find(func(n *view.Node) bool { return n.Tag == "input" }) {
			page += " " + *field.Field
		}
		var all []int
		for _, digits := range number.FindAllString(page, -1) {
			value, _ := strconv.Atoi(digits)
			all = append(all, value%n)
		}
		return slices.Sorted(slices.Values(all))
	}
	for _, n := range []int{9, 23, 57, 500} {
		for _, rule := range []string{"k=2&start=3", "k=4&out=5&keep=2", "counts=3,5&start=2&place=4", "rhyme=a+b-c&start=7&order=4,2,1"} {
			for _, at := range []int{0, 3, n - 1} {
				link, guesses := fmt.Sprintf("n=%d&%s&at=%d&seat=6&show=answer", n, rule, at), ""
				if _, err := address.ReadCircle(address.ParseQuery(link)); err != nil {
					continue
				}
				if at == 0 && n < 64 {
					guesses = "3 7 7"
				}
				one, zero := numbers(link, n, guesses), numbers(link+"&from=0", n, guesses)
				if n > 64 { // an outline labels its top seat
					one = slices.Delete(one, slices.Index(one, 1), slices.Index(one, 1)+1)
					zero = zero[1:]
				}
				if !slices.Equal(one, zero) {
					t.Errorf("%s shows\n%v, and from 0\n%v", link, one, zero)
				}
			}
		}
	}
}

func TestFromZeroCountsPlacesFromZero(t *testing.T) {
	r := openLab(t, "from=0&at=9&show=answer")
	unfold(r)
	r.Sees("2 · 9 = 18", "010010, which is 18", "from 0 at seat 18 to 31 at seat 16", "With 41 people, seat 18 wins", "seat 63", "counted from seat 0")
	r = openLab(t, "n=4&k=3&from=0&start=2&show=answer")
	r.Sees("in place 0", "places are 0, 1, 1 and 0", "1 + 3 − 4 = 0", "counting seat 2 as 0", "2 + 0 = 2", "its number 1 is")
	openLab(t, "n=1&from=0&show=answer").Sees("seat 0 wins")
	openLab(t, "n=5&k=1&from=0&show=answer").Sees("from seat 0", "wins: seat 4")
}

func TestPatternsAreTestedUnderAnySteadyCount(t *testing.T) {
	for link, want := range map[string]string{
		"k=3": "k = 3, counted from seat 1", "rhyme=a+b-c": "k = 3, counted from seat 1", "from=0": "k = 2, counted from seat 0",
		"out=5": "seat 1 leaves first", "out=5&from=0": "seat 0 leaves first", "counts=3,5": "never changes", "counts=1,2...": "never changes",
	} {
		r := openLab(t, link)
		r.Press("Spotted a pattern")
		if r.Sees(want); (r.Hook("test-rule") == "") != (want == "never changes") {
			t.Errorf("%s: the tester and its words disagree", link)
		}
	}
}

func TestAProjectorShowsALongRhymeWhole(t *testing.T) {
	const rhyme = "pito pito gorgorito dónde vas tú tan bonito"
	for option, want := range map[string]string{"": "", "&view=projector": rhyme} {
		if got := pagetest.Open(t, Routes, "circle/?n=8&rhyme="+strings.ReplaceAll(rhyme, " ", "+")+option).Hook("chant"); got != want {
			t.Errorf("%q shows %q", option, got)
		}
	}
}
