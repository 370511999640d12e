package circle_test

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"testing"

	"corro/app/game/circle"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/solver/josephus"
)

func TestCircleMistakesAreRecognised(t *testing.T) {
	for given, want := range map[int64]circle.Slip{
		1: circle.RestartsRounds, 41: circle.CountsEmptySeats, 83: circle.DoublesN, 51: circle.SmallPower,
		67: circle.SmallPower, 18: circle.ForgetsOne, 0: circle.CountsFromZero, 9: circle.GivesRest,
		42: circle.NoSuchSeat, 35: circle.PicksRunnerUp, 21: circle.PicksLeaver,
	} {
		if got := circle.FindMistake(josephus.Classic(41), given).Slip; got != want {
			t.Errorf("seat %d of 41 is taken for %q, want %q", given, got, want)
		}
	}
}

func TestEveryWrongSeatGetsAReplyAndARing(t *testing.T) {
	for n := int64(1); n <= 34; n++ {
		for _, c := range []josephus.Circle{josephus.Classic(n), josephus.Must(n, 3, n)} {
			for given := range 2*n + 3 {
				if given == c.Survivor() {
					continue
				}
				m := circle.FindMistake(c, given)
				pagetest.CheckPhrase(t, m.Says)
				pagetest.Check(t, m.Ring.Draw())
				if m.Ring.Followed > 0 && c.Out(m.Ring.At+1) != given {
					t.Fatalf("%v: seat %d is not the next to leave after %d exits", c, given, m.Ring.At)
				}
			}
		}
	}
}

// winnerByFaultyCount plays every second out, with one of the two slips of counting.
func winnerByFaultyCount(n int64, slip circle.Slip) int64 {
	gone, left := make([]bool, n), n
	two := false
	for range n {
		if slip == circle.RestartsRounds {
			two = false
		}
		for i := range gone {
			if gone[i] && slip != circle.CountsEmptySeats {
				continue
			}
			if two && !gone[i] && left > 1 {
				gone[i], left = true, left-1
			}
			two = !two
		}
	}
	if left > 1 {
		return 0
	}
	return int64(slices.Index(gone, false) + 1)
}

func TestAReplyNamesOnlyAMethodThatGivesTheAnswer(t *testing.T) {
	for n := int64(1); n <= 70; n++ {
		c := josephus.Classic(n)
		r := c.Reduction().Rest
		for given := range 2*n + 3 {
			if given == c.Survivor() {
				continue
			}
			m := circle.FindMistake(c, given)
			shown, named := map[circle.Slip]bool{
				circle.RestartsRounds:   given == winnerByFaultyCount(n, circle.RestartsRounds),
				circle.CountsEmptySeats: given == winnerByFaultyCount(n, circle.CountsEmptySeats),
				circle.DoublesN:         given == 2*n+1,
				circle.SmallPower:       given > n && given%2 == 1 && bits.OnesCount64(uint64(n-given/2)) == 1,
				circle.ForgetsOne:       r > 0 && given == c.Out(r),
				circle.GivesRest:        given == r,
				circle.NoSuchSeat:       given < 1 || given > n,
				circle.PicksRunnerUp:    given == c.RunnerUp(),
			}[m.Slip]
			if named && !shown {
				t.Errorf("%d among %d is put down to %q", given, n, m.Slip)
			}
			checkReply(t, m.Says)
		}
	}
}

var nought = regexp.MustCompile(`(^|[ (])0\b|2⁰`)

// checkReply wants a reply that fits a phone, and speaks of no seat or exit numbered 0.
func checkReply(t *testing.T, says text.Phrase) {
	t.Helper()
	pagetest.CheckPhrase(t, says)
	for _, language := range text.Languages() {
		if said := says.Plain(language); len(strings.Fields(said)) > 28 || nought.MatchString(said) {
			t.Fatalf("too long, or about nothing: %s", said)
		}
	}
}
