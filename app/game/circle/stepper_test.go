package circle_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"corro/app/game/circle"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

func showStepper(t *testing.T, s *circle.Stepper) *pagetest.Reader {
	t.Helper()
	s.Run = &circle.Run{}
	return pagetest.Show(t, func(visit *page.Visit) func() *view.Node {
		return func() *view.Node { return s.Scene().View(visit) }
	})
}

func wantReadout(t *testing.T, r *pagetest.Reader, want string) {
	t.Helper()
	if got := strings.Join([]string{r.Hook("last-out"), r.Hook("turn"), r.Hook("remaining")}, "/"); got != want {
		t.Fatalf("last out/turn/remaining = %s, want %s", got, want)
	}
}

func TestStepperMovesByExitsRoundsAndSlider(t *testing.T) {
	r := showStepper(t, &circle.Stepper{Circle: josephus.Classic(41)})
	wantReadout(t, r, "/1/41")
	for _, move := range [][2]string{
		{"next", "2/3/40"}, {"round", "40/41/21"}, {"round", "41/3/10"}, {"back", "37/39/11"},
		{"round-back", "40/41/21"}, {"round-back", "/1/41"},
	} {
		r.Press(move[0])
		wantReadout(t, r, move[1])
	}
	r.Fill("moment", "9")
	wantReadout(t, r, "18/19/32")
	r.Sees("17 says “one”. 18 says “two” and leaves.", "Seat 17 says “one”. Seat 18 says “two”.")
}

func TestStepperPlaysPausesAndCelebrates(t *testing.T) {
	s := &circle.Stepper{Circle: josephus.Classic(5), Followed: 3, Table: true}
	r := showStepper(t, s)
	r.Press("play")
	r.Tick()
	r.Press("pause")
	if r.Tick() || s.Run.At != 1 {
		t.Fatalf("paused after %d exits", s.Run.At)
	}
	r.SeesNo("Winner")
	r.Press("play")
	r.Wait()
	r.Sees("Winner 3 5", "You win!")
	if tone := s.Scene().Reply.Tone; tone != ui.Won {
		t.Errorf("a win is %q", tone)
	}
	r.Press("play")
	wantReadout(t, r, "/1/5")
}

func TestAGuessRunsByItselfUntilItLoses(t *testing.T) {
	s := &circle.Stepper{Circle: josephus.Classic(41), Followed: 21, ByItself: true}
	r := showStepper(t, s)
	r.Tick()
	r.Press("pause")
	if r.Tick() || s.Settled() {
		t.Fatal("it runs on when paused")
	}
	r.Press("play")
	r.Wait()
	wantReadout(t, r, "21/23/15")
	r.Sees("Your seat, 21, was the 26th to leave.")
	r.Press("play")
	r.Wait()
	r.Sees("Seat 19 wins.", "the 26th to leave")
}

func TestByRoundsSpeaksOfRounds(t *testing.T) {
	r := showStepper(t, &circle.Stepper{Circle: josephus.Classic(41), Followed: 21, ByRounds: true})
	r.Press("Next round")
	r.Sees("In round 1, 20 people leave. Seat 41 counts next.")
	r.SeesNo("to leave")
	r.Press("Next round")
	r.Sees("In round 2, 11 people leave. Seat 3 counts next. Your seat, 21, was the 26th to leave.")
}

func TestARunIsSavedAndChecked(t *testing.T) {
	s := circle.Stepper{Circle: josephus.Classic(5)}
	for saved, fits := range map[string]bool{`{}`: true, `{"at":4,"halted":true}`: true, `{"at":5}`: false, `{"at":-1}`: false} {
		var run circle.Run
		if err := json.Unmarshal([]byte(saved), &run); err != nil || s.Fits(&run) != fits {
			t.Errorf("%s: fits is not %v (%v)", saved, fits, err)
		}
	}
}

func TestStepperAnnouncesASlowMomentBeforeFindingIt(t *testing.T) {
	c := josephus.Must(josephus.MaxN, josephus.MaxK, 7)
	r := showStepper(t, &circle.Stepper{Circle: c})
	r.Fill("moment", "1000")
	r.Sees("Working it out")
	wantReadout(t, r, "//")
	r.Wait()
	if got, want := r.Hook("turn"), strings.Join(strings.Fields(text.Digits(c.Survivor())), " "); got != want {
		t.Errorf("turn = %s, want %s", got, want)
	}
}

func TestStepperStaysTrueUnderRandomUse(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	for i, n := range []int64{1, 2, 3, 12, 50, 51, 64, 100, 1001, 1002, 1e9, josephus.MaxN} {
		c := josephus.Must(n, 1+random.Int64N(8), 1+random.Int64N(n))
		s := &circle.Stepper{Circle: c, Followed: 1, ByRounds: i%2 == 0, ByItself: i%3 == 0}
		r := showStepper(t, s)
		for range 60 {
			r.Wander(random)
			checkReply(t, s.Scene().Reply.Says)
			if got, want := r.Hook("turn"), strings.Join(strings.Fields(text.Digits(c.Turn(s.Run.At))), " "); got != want {
				t.Fatalf("%v after %d exits: turn %s, want %s", c, s.Run.At, got, want)
			}
		}
	}
}
