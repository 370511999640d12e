package pilestep_test

import (
	"fmt"
	"strconv"
	"testing"

	"corro/app/lesson"
	"corro/app/lesson/lessontest"
	"corro/app/lesson/pilestep"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/view"
	"corro/solver/nim"
)

func pileOf(size, most int64, lastLoses bool) pilestep.Pile {
	return pilestep.Pile{Position: nim.Rules{Take: nim.Must(nim.UpTo(most)), LastLoses: lastLoses}.At(size), Counters: lastLoses}
}

// openBeats opens a challenge that is made of these beats.
func openBeats(t *testing.T, beats func(*lesson.Visit) []lesson.Beat) *pagetest.Reader {
	t.Helper()
	l := *sample
	l.Steps = []lesson.Step{sample.Steps[0], {Name: lesson.Challenge, Beats: beats}}
	return pagetest.Open(t, lesson.Routes(&l), challenge)
}

func openChallenge(t *testing.T, p pilestep.Pile) *pagetest.Reader {
	t.Helper()
	return openBeats(t, func(v *lesson.Visit) []lesson.Beat { return p.Challenge(v) })
}

func eachPile(t *testing.T, check func(*testing.T, pilestep.Pile)) {
	for _, lastLoses := range []bool{false, true} {
		for _, most := range []int64{2, 3, 5} {
			for size := 3 * (most + 1); size < 4*(most+1); size++ {
				t.Run(fmt.Sprint(size, most, lastLoses), func(t *testing.T) { check(t, pileOf(size, most, lastLoses)) })
			}
		}
	}
}

func TestBothHalvesOfTheProofAreDrawnTrue(t *testing.T) {
	eachPile(t, func(t *testing.T, p pilestep.Pile) {
		escapes, landings := p.Escapes(false), p.Landings()
		if !p.At(escapes.Here).Safe() || int64(len(escapes.Hops)) != p.Take.Most() {
			t.Errorf("%v are not all the moves from a safe number", escapes.Hops)
		}
		for _, hop := range escapes.Hops {
			if p.At(hop.To).Safe() {
				t.Errorf("the opponent escapes to %d", hop.To)
			}
		}
		if bundles := (landings.To - landings.From) / p.BundleSize(); int64(len(landings.Hops)) != bundles*p.Take.Most() {
			t.Errorf("%v leave out some number", landings.Hops)
		}
		for _, hop := range landings.Hops {
			if !p.At(hop.To).Safe() || !p.Take.Allows(hop.From-hop.To) {
				t.Errorf("%v does not win", hop)
			}
		}
	})
}

func TestEachPairOfMovesEmptiesOneBundleUntilTheReaderWins(t *testing.T) {
	for _, c := range []struct {
		pile  pilestep.Pile
		beats []string
	}{
		{pileOf(37, 6, false), []string{"finished", "greedy", "timid", "emptied"}},
		{pileOf(17, 3, true), []string{"finished", "greedy", "timid", "forced"}},
	} {
		r := openBeats(t, c.pile.Why)
		for i, beat := range c.beats {
			if lessontest.GoTo(t, r, beat); beat == "greedy" {
				r.Press("hint")
				r.Enter("answer", "2")
				r.Sees("is not safe")
				r.Enter("answer", "1")
			}
			left := c.pile.Goal() - int64(i+1)*c.pile.BundleSize()
			if i == len(c.beats)-1 {
				left %= c.pile.BundleSize()
			}
			r.Sees(fmt.Sprint("= ", c.pile.BundleSize()), fmt.Sprint(left, " "))
		}
		r.Sees("you win!")
		lessontest.GoTo(t, r, "down")
		r.Sees(fmt.Sprintf("you leave %d, and win", c.pile.Goal()%c.pile.BundleSize()))
	}
}

func TestEveryChallengeHasAReplyToEachWrongAnswerAndCanBeSolved(t *testing.T) {
	eachPile(t, func(t *testing.T, p pilestep.Pile) {
		r := openChallenge(t, p)
		r.Press(map[nim.Player]string{nim.First: "I start", nim.Second: "The computer starts"}[p.Winner()])
		lessontest.Finish(t, r)
		r.Press("Continue")
		r.Press("hint")
		r.Press("hint")
		for given := int64(2); given <= p.Reason().Bundled.N; given++ {
			if given != p.BundleSize() {
				r.Enter("answer", strconv.FormatInt(given, 10))
				r.Sees(fmt.Sprintf("With bundles of %d, your opponent can", given))
			}
		}
		r.Enter("answer", strconv.FormatInt(p.BundleSize(), 10))
		for r.Press("Continue"); lessontest.Beat(r) != "proved"; r.Press("Continue") {
			chooseEach(r, map[string]int{"start": 1, "wait": 1, "cannot": 2, "can": 0, "wins": 1}[lessontest.Beat(r)])
		}
		if r.Progress.Record().Steps["sample/challenge"] != progress.Solved {
			t.Error("the challenge is not solved")
		}
	})
}

// chooseEach tries the three options, and the right one last.
func chooseEach(r *pagetest.Reader, right int) {
	for i := range 3 {
		options := r.Find(func(n *view.Node) bool { return n.Attr("data-test") == "option" })
		r.Fire(options[(right+1+i)%3], "click", view.Event{})
	}
}

func TestTheWrongReasonsReallyFail(t *testing.T) {
	eachPile(t, func(t *testing.T, p pilestep.Pile) {
		r := openChallenge(t, p)
		lessontest.GoTo(t, r, "can")
		for _, option := range []string{"I can copy", "I can always take"} {
			r.Press(option)
			r.SeesNo("none left over")
		}
		r.Press("fits in one move")
		r.Sees("none left over")
	})
}

func TestReadingTheProofBeforeWinningCallsForANewGame(t *testing.T) {
	r := openChallenge(t, pileOf(34, 5, false))
	lessontest.GoTo(t, r, "proved")
	lessontest.GoTo(t, r, "win")
	r.Sees("You have looked ahead")
	r.SeesNo("I start")
}
