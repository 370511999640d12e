package circlelab

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/pagetest"
	"corro/app/view"
)

func onShow(r *pagetest.Reader) address.CirclePosition {
	p, _ := address.ReadCircle(r.Screen.Query)
	return p
}

func TestTryingWhatWasFoundDoesWhatWasAsked(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	tried := map[string]int{}
	for range 150 {
		n, from := 3+random.IntN(7), random.IntN(2)
		seats := random.Perm(n)[:1+random.IntN(3)]
		for i := range seats {
			seats[i] += from
		}
		list := strings.ReplaceAll(strings.Trim(fmt.Sprint(seats), "[]"), " ", ",")
		question := []string{"keep=" + list, "order=" + list, fmt.Sprintf("seat=%d&place=%d", seats[0], 1+random.IntN(n))}[random.IntN(3)]
		rule := []string{"k=3&start=2", "k=4&out=2", "counts=2,5", "counts=1,2...&out=1", "rhyme=a+b"}[random.IntN(5)]
		for _, button := range []string{"Try counting to ", "Try seat "} {
			r := openLab(t, fmt.Sprintf("n=%d&from=%d&%s&%s&show=answer", n, from, rule, question))
			r.Wait()
			offer := r.Find(func(n *view.Node) bool { return n.Tag == "button" && strings.HasPrefix(r.Label(n), button) })
			if offer == nil {
				continue
			}
			if !offer[0].Inert {
				r.Press(button)
			}
			p := onShow(r)
			exits := p.Circle.Exits(1, n)
			if !slices.Equal(slices.Sorted(slices.Values(exits[n-len(p.Keep):])), p.Keep) || !slices.Equal(exits[:len(p.Order)], p.Order) ||
				p.Place > 0 && exits[p.Place-1] != p.Seat {
				t.Fatalf("after %q, %s has the exits %v", button, r.Screen.Query, exits)
			}
			tried[question[:4]+button]++
		}
	}
	if len(tried) != 4 {
		t.Errorf("not every kind of advice was followed: %v", tried)
	}
}

func TestASavingStartIsExplainedByTurning(t *testing.T) {
	r := openLab(t, "n=41&k=3&keep=5,20&show=answer")
	wantHooks(t, r, "saving-start", "31")
	r.Sees("Starting at seat 1, seat 31 wins", "30 seats on, to seat 31", "to seat 20", "2 still in: 5 and 20", "each moving 30 seats")
	openLab(t, "n=41&k=3&keep=5,6&show=answer").Sees("no start does it")
}

func TestAQuestionWithNoAnswerSaysWhy(t *testing.T) {
	for link, says := range map[string]string{
		"n=4&order=1,3,2":              "On division by 2, the first list always leaves 1 and the second leaves 0",
		"n=9&out=2&order=3":            "seat 2 leaves first whatever the count",
		"n=9&out=2&keep=2":             "seat 2 leaves first whatever the count",
		"n=26&keep=1-13":               "No count up to 100 000, the largest allowed",
		"n=9&keep=2,5-8":               "larger counts only repeat",
		"n=9&place=2":                  "Which seat should be the 2nd to leave?",
		"n=13&order=13,12,11,10,9,8,7": "360 360 That is too long a count to play",
	} {
		r := openLab(t, link+"&show=answer")
		r.Wait()
		r.Sees(says)
	}
}

func TestAQuestionMovesOutOfItsFoldAndIsDroppedWhenItNoLongerFits(t *testing.T) {
	r := openLab(t, "n=8")
	r.Press("Ask a question")
	r.Enter("keep", "1–9")
	r.Sees("Seats to keep: “9” is too large")
	r.Enter("keep", "1–4")
	wantFields(t, r, "n start k moment at keep seat place order turns")
	r.Sees("The seats to keep are circled: 1, 2, 3 and 4.")
	r.Press("Show the answer")
	wantHooks(t, r, "saving-count", "30")
	r.Enter("n", "3")
	r.Sees("was “1-4”, which does not fit")
	wantQuery(t, r, "n=3&k=2&start=1&at=0&show=answer")
}

func TestTheCountThatWasAskedForComesBeforeTheWinner(t *testing.T) {
	r := openLab(t, "n=7&counts=1,2...&keep=1&show=answer")
	r.Wait()
	said := r.TextOf(r.Screen.Body)
	if count := strings.Index(said, "Counting the same every time, the least count is 11"); count < 0 || count > strings.Index(said, "With the rule as it is") {
		t.Errorf("the page says %q", said)
	}
}

func TestARefusedQuestionIsAnsweredUnderItsOwnField(t *testing.T) {
	r := openLab(t, "n=7")
	r.Press("Ask a question")
	r.Enter("place", "zz")
	said := r.TextOf(r.Screen.Body)
	if len(r.Hooks("error")) != 1 || strings.Index(said, "“zz”") > strings.Index(said, label("keep").Plain("en")) {
		t.Errorf("the page says %q", said)
	}
}

func TestWhatIsAlreadySetIsNotOfferedToTry(t *testing.T) {
	r := pagetest.Open(t, Routes, "circle/?n=41&k=3&keep=16,31&show=answer")
	r.Wait()
	r.Sees("seats 16 and 31", "already set that way")
	r.SeesNo("Try ")
}

func TestASeatSentOutFirstIsNotCalledTheStart(t *testing.T) {
	r := pagetest.Open(t, Routes, "circle/?n=5&k=2&out=2&from=0&keep=2&show=answer")
	r.Wait()
	r.Sees("With seat 2 out first, seat 3 wins", "further on, seat 1, and the winner moves as far, to seat 2")
}
