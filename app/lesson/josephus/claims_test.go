package josephus

import (
	"fmt"
	"slices"
	"testing"

	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/lesson/lessontest"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/solver/josephus"
)

// countOut plays a game person by person, and returns the seats as they leave, the winner last.
func countOut(n, k, start int64) (order []int64) {
	in := upTo(n)
	for at := int(start - 1); len(in) > 0; {
		at = (at + int(k) - 1) % len(in)
		order, in = append(order, in[at]), slices.Delete(in, at, at+1)
	}
	return order
}

func winner(n int64) int64 { return countOut(n, 2, 1)[n-1] }

func openBeat(t *testing.T, step, beat string) *pagetest.Reader {
	t.Helper()
	r := pagetest.Open(t, lesson.Routes(Lesson), Lesson.Address(Lesson.Index(step)).Path)
	lessontest.GoTo(t, r, beat)
	return r
}

func TestTheRingRunsUntilTheChosenSeatLeavesAndNoFurther(t *testing.T) {
	for i, seat := range countOut(41, 2, 1)[:40] {
		r := openBeat(t, "pick", "seat")
		r.Pick(text.Digits(seat))
		r.Press("Start the game!")
		r.Wait()
		r.Sees(fmt.Sprintf("Your seat, %d, was the %d", seat, i+1))
		if left := r.Hook("remaining"); left != text.Digits(int64(40-i)) {
			t.Errorf("following seat %d, the ring stops with %s left", seat, left)
		}
	}
}

func TestSkippingTheFirstGuessDoesNotShowTheWinner(t *testing.T) {
	r := openBeat(t, "pick", "watch")
	r.Wait()
	r.Sees("Your seat, 1, was the 21st to leave")
	r.SeesNo("wins")
}

func TestEachPictureOfWhyShowsWhatItsWordsSay(t *testing.T) {
	order := countOut(41, 2, 1)
	for beat, left := range map[string]int{"nine": 32, "closed": 32, "pairs": 32, "sixteen": 16, "eight": 8, "four": 4, "two": 2, "sum": 32} {
		r := openBeat(t, "why", beat)
		r.Sees(fmt.Sprintf("%d still in:", left), "Seat 19 has the turn")
		if beat == "nine" || beat == "closed" || beat == "sum" {
			continue
		}
		for _, second := range order[41-left : 41-left/2] {
			r.Sees(fmt.Sprintf("and %d", second))
		}
		r.Sees(fmt.Sprintf("19 and %d", order[41-left]))
	}
	openBeat(t, "why", "one").Sees("Seat 19 wins", "32 → 16 → 8 → 4 → 2 → 1")
}

func TestEveryLinkOfTheProofHolds(t *testing.T) {
	for n := int64(1); n <= 300; n++ {
		why, order := josephus.Classic(n).Reduction(), countOut(n, 2, 1)
		if why.Rest >= why.Power || 2*why.Rest >= n || order[n-1] != 2*why.Rest+1 {
			t.Errorf("the proof fails for %d", n)
		}
		for i, seat := range order[:why.Rest] {
			if seat != int64(2*i+2) {
				t.Errorf("among %d, exit %d is seat %d", n, i+1, seat)
			}
		}
	}
}

func TestEveryChallengeIsWonByItsHintAndBearsOutItsReplies(t *testing.T) {
	r := openBeat(t, lesson.Challenge, "seat")
	for _, n := range unseen {
		c, order := josephus.Classic(n), countOut(n, 2, 1)
		odd := order[n/2]
		if odd%2 == 0 || c.Progress(n/2+1).Round != 2 || order[n-1] == 1 || c.Reduction().Rest < 4 {
			t.Errorf("%d does not suit the challenge's words", n)
		}
		r.Press("hint")
		r.Enter("answer", text.Digits(2*(n-32)+1))
		r.Sees("does not count")
		lessontest.GoTo(t, r, "wins")
		r.Press("Because it is odd")
		r.Sees(fmt.Sprintf("Seat %d is odd too", odd), fmt.Sprintf("Seat %d says “two”", odd))
		lessontest.GoTo(t, r, "seat")
		r.Press("Try a new one")
	}
}

func TestLookingAheadAtTheProofIsHelp(t *testing.T) {
	r := openBeat(t, lesson.Challenge, "exits")
	lessontest.GoTo(t, r, "seat")
	r.Sees("You have looked ahead")
	r.Press("Try a new one")
	r.Enter("answer", text.Digits(winner(unseen[1])))
	lessontest.GoTo(t, r, "proved")
	lessontest.GoTo(t, r, "seat")
	r.Sees("you knew without counting")
}

func TestAnEvenCircleIsDrawnInPairsUntilOneIsLeftOver(t *testing.T) {
	openBeat(t, "halving", "even").Sees("1 and 3; 5 and 7; 9 and 11.")
	openBeat(t, "halving", "odd").Sees("3 still in: 1, 5 and 9", "The pairs are 1 and 5.")
}

func TestWhatIsSaidOfWholeFamiliesOfCircles(t *testing.T) {
	for n := int64(2); n <= 150; n++ {
		claims := map[string]bool{
			"seat 1 wins only among a power of two":  (winner(n) == 1) == isPower(n),
			"the last seat wins just before a power": (winner(n) == n) == isPower(n+1),
			"a staircase climbs in twos":             isPower(n) || winner(n) == winner(n-1)+2,
			"the even recurrence":                    winner(2*n) == 2*winner(n)-1,
			"the odd recurrence":                     winner(2*n+1) == 2*winner(n)+1,
			"the last two of a power are opposite":   !isPower(n) || countOut(n, 2, 1)[n-2] == n/2+1,
			"another start turns the same game":      countOut(n, 2, n/2+1)[n-1] == (winner(n)+n/2-1)%n+1,
		}
		for _, k := range []int64{3, 5} {
			claims[fmt.Sprint("the winner moves on ", k)] = countOut(n, k, 1)[n-1] == (countOut(n-1, k, 1)[n-2]+k-1)%n+1
		}
		for claim, holds := range claims {
			if !holds {
				t.Errorf("%s: not for %d", claim, n)
			}
		}
	}
}

func TestTheFirstMomentAtWhichTheArrowIsCertainIsAPowerOfTwo(t *testing.T) {
	r := openBeat(t, "stop", "call")
	for left := int64(27); left > 16; left-- {
		r.Press("Stop!")
		r.Sees("Keep counting")
		if r.Hook("turn") == text.Digits(winner(27)) {
			t.Errorf("with %d left, the arrow is on the winner and the reader is told to go on", left)
		}
		r.Press("next")
	}
	r.Press("Stop!")
	r.Sees("Spot on!")
}

func TestTheExampleOverrunsItsFirstRoundWithTooSmallAPower(t *testing.T) {
	if m := circle.FindMistake(example, 29); m.Slip != circle.SmallPower || example.Progress(m.Ring.Arc).Round != 2 {
		t.Errorf("the picture of 22 = 8 + 14 shows %+v", m.Ring)
	}
}
