package widget_test

import (
	"strconv"
	"testing"

	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

func showMarker(t *testing.T, m *widget.Marker) *pagetest.Reader {
	t.Helper()
	return pagetest.Show(t, func(*page.Visit) func() *view.Node { return m.View })
}

func TestMarkerAnswersEachMistakeByName(t *testing.T) {
	marker := &widget.Marker{Rules: nim.Rules{Take: nim.Must(nim.UpTo(6))}, To: 22}
	r := showMarker(t, marker)
	r.SeesNo("Safe to leave")
	r.Pick("0")
	r.Pick("6")
	r.Sees("takes all 6", "good number to face", "At 6: your opponent’s turn", "from 6 to 0")
	r.Pick("14")
	r.Sees("jumped over")
	r.Pick("7")
	r.Sees("only leave you 6, 5, 4, 3, 2 or 1")
	r.Pick("18")
	r.Sees("takes 4", "Jumps of 6 are too short")
	r.Press("No more")
	r.Sees("reaching 14 is the same game again")
	r.SeesNo("and 21")
	r.Pick("21")
	if r.Sees("0, 7, 14 and 21"); !marker.Solved() {
		t.Error("not solved with every safe number marked")
	}
}

func TestMarkerWorksByKeyboard(t *testing.T) {
	marker := &widget.Marker{Rules: nim.Rules{Take: nim.Must(nim.UpTo(3)), LastLoses: true}, To: 4}
	r := showMarker(t, marker)
	r.Press("Mark 0")
	r.Sees("In this game, that loses")
	keys := r.Find(func(n *view.Node) bool { return len(n.Handlers) > 0 && n.Handlers[0].Event == "keydown" })[0]
	r.Fire(keys, "keydown", view.Event{Key: "ArrowDown"})
	r.Press("Mark 4")
	r.Sees("would be safe if the last one won")
	for range 3 {
		r.Press("Previous number")
	}
	if r.Press("Mark 1"); !marker.Solved() {
		t.Error("not solved")
	}
}

func TestMarkerChecksAllAtOnce(t *testing.T) {
	marker := &widget.Marker{Rules: nim.Rules{Take: nim.Must(nim.Set(1, 3, 4))}, To: 8, AllAtOnce: true}
	r := showMarker(t, marker)
	r.Pick("0")
	r.Pick("3")
	r.SeesNo("rival")
	r.Press("Check")
	r.Sees("You have missed 2")
	r.Pick("2")
	r.Press("Check")
	r.Sees("Leave 3 and your rival")
	r.Pick("3")
	if r.Pick("7"); marker.Solved() {
		t.Error("solved before the check")
	}
	if r.Press("Check"); !marker.Solved() {
		t.Error("not solved after the check")
	}
}

func TestMarkerAcceptsJustTheSafeNumbersUnderAnyRules(t *testing.T) {
	for _, take := range []nim.Take{nim.Any(), nim.Must(nim.UpTo(1)), nim.Must(nim.UpTo(4)), nim.Must(nim.Set(2, 4, 7)), nim.Must(nim.Set(6))} {
		for _, lastLoses := range []bool{false, true} {
			marker := &widget.Marker{Rules: nim.Rules{Take: take, LastLoses: lastLoses}, To: 20}
			r := showMarker(t, marker)
			for n := range marker.To + 1 {
				r.Pick(strconv.FormatInt(n, 10))
				if right := marker.Reply.Tone == ui.Right; right != marker.Rules.At(n).Safe() {
					t.Errorf("%v: %d is taken as %s", marker.Rules, n, marker.Reply.Tone)
				}
			}
			if !marker.Solved() {
				t.Errorf("%v: not solved", marker.Rules)
			}
		}
	}
}

func TestMarkIsOffWhereItWouldDoNothing(t *testing.T) {
	r := showMarker(t, &widget.Marker{Rules: nim.Rules{Take: nim.Must(nim.UpTo(6))}, To: 22, Given: 1})
	for _, pick := range []string{"0", "7", "5"} {
		r.Pick(pick)
		if mark := r.Find(func(n *view.Node) bool { return n.Attr("data-test") == "mark" }); !mark[0].Inert {
			t.Errorf("Mark is on after picking %s", pick)
		}
	}
}
