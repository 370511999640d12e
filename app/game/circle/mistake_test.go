package circle_test

import (
	"testing"

	"corro/app/game/circle"
	"corro/app/pagetest"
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
