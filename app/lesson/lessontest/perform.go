package lessontest

import (
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/nim"
)

func perform(t testing.TB, r *pagetest.Reader, a Action) Action {
	t.Helper()
	switch field, value, _ := strings.Cut(a.Object, " "); a.Verb {
	case "beat":
		GoTo(t, r, a.Object)
	case "press":
		a.Labels = r.Labels(a.Object)
		r.Press(a.Object)
	case "pick":
		r.Pick(a.Object)
	case "enter":
		r.Enter(field, value)
	case "set":
		r.Fill(field, value)
	case "wait":
		r.Wait()
	case "finish", "dawdle":
		for r.Wait(); ; r.Wait() {
			pick, more := a.NextMove(t, labLink(t, r))
			if !more {
				break
			}
			r.Pick(pick)
		}
	default:
		t.Fatalf("a transcript cannot say %q", a)
	}
	return a
}

// Finish plays the step's game to its end as well as it can be played.
func Finish(t testing.TB, r *pagetest.Reader) {
	t.Helper()
	perform(t, r, Action{Verb: "finish"})
}

func labLink(t testing.TB, r *pagetest.Reader) address.Address {
	t.Helper()
	links := r.FindAll(func(n *view.Node) bool { return n.Attr("data-test") == "lab" })
	if len(links) == 0 {
		t.Fatalf("no link to the game lab tells the position, in:\n%s", r.Text())
	}
	return *links[0].Target
}

// NextMove returns the pick with which "finish" or "dawdle" goes on, unless the
// game is over. The step's link to the game lab tells the rules and the piles.
func (a Action) NextMove(t testing.TB, lab address.Address) (pick string, more bool) {
	t.Helper()
	game, err := address.ReadGame(lab.Query)
	if err != nil {
		t.Fatalf("%s: %v", lab, err)
	}
	p := game.Game.Position()
	if p.Over() {
		return "", false
	}
	if a.Verb == "finish" {
		return figure.MovePick(nim.Perfect(p, 0)), true
	}
	pile := 0
	for p.Take.Choices(p.Piles[pile]) == 0 {
		pile++
	}
	return figure.MovePick(nim.Move{Pile: pile, Take: p.Take.Amounts(p.Piles[pile], 1)[0]}), true
}
