package widget_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"corro/app/game/circle"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/josephus"
)

func showStepper(t *testing.T, c josephus.Circle) (*widget.Stepper, *pagetest.Reader) {
	t.Helper()
	s := widget.NewStepper(c)
	return s, pagetest.Show(t, func(*page.Visit) func() *view.Node {
		return func() *view.Node {
			if s.Circle().N() > circle.MaxSeats {
				return s.View(view.El("svg"))
			}
			return s.View(s.Ring().Counting().Draw())
		}
	})
}

func wantReadout(t *testing.T, r *pagetest.Reader, want string) {
	t.Helper()
	if got := strings.Join([]string{r.Hook("last-out"), r.Hook("turn"), r.Hook("remaining")}, "/"); got != want {
		t.Fatalf("last out/turn/remaining = %s, want %s", got, want)
	}
}

func TestStepperMovesByExitsRoundsAndSlider(t *testing.T) {
	_, r := showStepper(t, josephus.Classic(41))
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
	r.Sees("Round 1: seat 18 leaves. 32 still in, and seat 19 has the turn.", "15, 17 and 19 to 41")
}

func TestStepperPlaysPausesAndGrowsItsNotation(t *testing.T) {
	s, r := showStepper(t, josephus.Classic(5))
	r.Press("play")
	r.Tick()
	r.Press("pause")
	if r.Tick() || s.At() != 1 || r.Hook("stage") != "" {
		t.Fatalf("paused after %d exits, with stages %q", s.At(), r.Hook("stage"))
	}
	r.SeesNo("1 3 5")
	r.Press("play")
	r.Wait()
	r.Sees("Seat 3 stays to the end.")
	if got, want := r.Hooks("stage"), []string{"1 2 3 4 5", "1 3 5", "3 5", "3"}; !slices.Equal(got, want) {
		t.Errorf("stages = %q, want %q", got, want)
	}
	r.Press("play")
	wantReadout(t, r, "/1/5")
}

func TestStepperAnnouncesASlowMomentBeforeFindingIt(t *testing.T) {
	c := josephus.Must(josephus.MaxN, josephus.MaxK, 7)
	_, r := showStepper(t, c)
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
	for _, n := range []int64{1, 2, 3, 12, 50, 51, 64, 100, 1001, 1002, 1e9, josephus.MaxN} {
		c := josephus.Must(n, 1+random.Int64N(12), 1+random.Int64N(n))
		s, r := showStepper(t, c)
		s.Followed, s.Names = 1, []string{"<b>Ana</b>", "María de los Ángeles"}
		for range 60 {
			r.Wander(random)
			if got, want := s.Moment().Turn, c.Turn(s.At()); got != want {
				t.Fatalf("%v after %d exits: turn %d, want %d", c, s.At(), got, want)
			}
		}
	}
}
