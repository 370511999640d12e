package piles_test

import (
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/nim"
)

// linked opens the game of a lab's link on a board of its own.
func linked(t *testing.T, mode piles.Mode, query string) *pagetest.Reader {
	t.Helper()
	play := piles.Play{Table: nim.Must(address.ReadGame(address.ParseQuery(query)))}
	return pagetest.Show(t, func(visit *page.Visit) func() *view.Node {
		board := piles.Board{State: &play, Visit: visit, Mode: mode, Judged: true}
		return func() *view.Node { return board.Scene().View(visit) }
	})
}

func TestTheAmountsOnOfferFollowTheRuleAndTheLastMove(t *testing.T) {
	for query, want := range map[string]string{
		"piles=50&take=squares":             "1 4 9 16 25 36 49",
		"piles=500&take=powers":             "1 2 4 8 16 32 64 128 256",
		"piles=250&take=1,10,100":           "1 10 100",
		"piles=11&take=half":                "1 2 3 4 5",
		"piles=60&take=divisors&moves=1:30": "1 2 3 5 6 10 15",
		"piles=5&take=previous":             "1 2 3 4",
		"piles=90&take=previous&moves=1:3":  "1 2 3",
		"piles=90&take=double&moves=1:2":    "1 2 3 4",
		"race=100&take=1-3":                 "1 2 3",
		"piles=90&take=double":              "", // a field
		"piles=900&take=primes":             "",
	} {
		r := linked(t, piles.Lab, query+"&against=friend")
		var amounts []string
		for _, button := range r.Find(func(n *view.Node) bool { return n.Tag == "button" && n.Attr("data-pick") != "" }) {
			amounts = append(amounts, strings.TrimPrefix(button.Attr("data-pick"), "1:"))
		}
		if got := strings.Join(amounts, " "); got != want {
			t.Errorf("%s offers %q, want %q", query, got, want)
		}
	}
}

func TestAMoveAgainstTheRuleIsRefusedInItsWords(t *testing.T) {
	r := linked(t, piles.Lab, "piles=900&take=primes")
	r.Enter("amount", "9")
	r.Sees("That would take 9, and a move takes a prime (2, 3, 5, 7…).")
	r = linked(t, piles.Lab, "piles=20&take=double&against=friend&moves=1:2")
	r.Sees("Now: up to 4.")
	r.Pick("1:5")
	r.Sees("a move takes at most 4.")
	r = linked(t, piles.Lab, "race=900&take=squares")
	r.Enter("amount", "2")
	r.Sees("That would add 2")
	linked(t, piles.Exploring, "piles=9&take=half").Sees("Take at most half the pile. The last move wins.")
}

func TestEveryRuleCanBeSaid(t *testing.T) {
	for _, name := range nim.Names() {
		for _, race := range []int64{0, 9} {
			pagetest.CheckPhrase(t, piles.SayRules(nim.Rules{Take: nim.Named(name), Race: race, LastLoses: len(name)%2 == 0}.At(9)))
		}
	}
}

func TestARaceIsRunOnATrack(t *testing.T) {
	r := linked(t, piles.Exploring, "race=100&take=1-10")
	r.Sees("Add 1 to 10. Whoever says 100 wins.", "Safe to say: 1.")
	if len(r.Find(func(n *view.Node) bool { return n.Phrase.Plain("en") == "+10" })) != 1 {
		t.Error("no button reads +10")
	}
	r.Pick("1:3")
	r.Sees("You added 3 and said 3.")
	r.Wait()
	r.Sees("The computer added 9 and said 12.", "The race is at 12, with 88 to go.")
	r.Press("Moves")
	if r.Sees("Adds Says"); r.Hook("pile") != "88" {
		t.Errorf("%s are left", r.Hook("pile"))
	}
	linked(t, piles.Lab, "race=9&moves=1:1,1:2&shared=yes").Sees("Your opponent added 2 and said 3.")
	linked(t, piles.Lab, "race=9&against=friend&moves=1:1").Sees("A added 1")
	r = linked(t, piles.Lab, "race=9&against=friend&moves=1:1,1:2")
	r.Sees("B added 2")
	r.Press("Names")
	r.Enter("name-b", "Luis")
	r.Sees("Luis added 2")
}

func TestAMoveCanTakeFromBothOfWythoffsPiles(t *testing.T) {
	r := linked(t, piles.Lab, "piles=3,5&take=wythoff")
	r.Press("Both")
	r.Press("Take 2 from both piles")
	if got := r.Hook("pile"); got != "1 3" {
		t.Errorf("that leaves %s", got)
	}
}
