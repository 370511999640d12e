package piles_test

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"corro/app/game/piles"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

func showMarker(t *testing.T, m *piles.Marker) *pagetest.Reader {
	t.Helper()
	m.State = &piles.Marks{}
	return pagetest.Show(t, func(visit *page.Visit) func() *view.Node {
		return func() *view.Node { return m.Scene().View(visit) }
	})
}

func TestMarkerAnswersEachMistakeByName(t *testing.T) {
	marker := &piles.Marker{Rules: upToSix, To: 22}
	r := showMarker(t, marker)
	for _, step := range [][2]string{
		{"0", "you took the last one"}, {"1", "takes it and wins"}, {"6", "takes all 6 and wins. 6 is good to face, not to leave"},
		{"14", "jumped over"}, {"7", "only leave you 1 to 6"}, {"18", "Jumps of 6 are too short"},
		{"15", "Think of 14 as the new finish"}, {"22", "leaving you 21. Could you win then? Settle the smaller"},
	} {
		r.Pick(step[0])
		r.Sees(step[1])
		if mark := r.Find(func(n *view.Node) bool { return n.Attr("data-test") == "mark" }); !mark[0].Inert {
			t.Errorf("Mark is on after picking %s, where it would do nothing", step[0])
		}
	}
	r.Press("No more")
	r.Sees("Reaching 14 is the same game again")
	r.Pick("21")
	if r.Sees("0, 7, 14 and 21"); !marker.Solved() {
		t.Error("not solved with every safe number marked")
	}
}

func TestMarkerWorksByKeyboard(t *testing.T) {
	marker := &piles.Marker{Rules: nim.Rules{Take: nim.Must(nim.UpTo(3)), LastLoses: true}, To: 4}
	r := showMarker(t, marker)
	r.Press("Mark 0")
	r.Sees("In this game, that loses")
	keys := r.Find(func(n *view.Node) bool { return len(n.Handlers) > 0 && n.Handlers[0].Event == "keydown" })[0]
	r.Fire(keys, "keydown", view.Event{Key: "ArrowDown"})
	r.Press("Mark 4")
	r.Sees("here the last move loses")
	for range 3 {
		r.Press("Previous number")
	}
	r.Press("Mark 1")
	r.Sees("That is the only one: 1.")
}

// eachMarker visits a strip for each kind of rules.
func eachMarker(visit func(piles.Marker)) {
	for _, take := range []nim.Take{nim.Any(), nim.Must(nim.UpTo(1)), nim.Must(nim.UpTo(4)), nim.Must(nim.Set(2, 4, 7)), nim.Must(nim.Set(6))} {
		for _, lastLoses := range []bool{false, true} {
			visit(piles.Marker{Rules: nim.Rules{Take: take, LastLoses: lastLoses}, To: 20})
		}
	}
}

func TestMarkerAcceptsJustTheSafeNumbersAndRefutesTheRestWithAWinningMove(t *testing.T) {
	eachMarker(func(marker piles.Marker) {
		r := showMarker(t, &marker)
		for n := int64(0); !marker.Solved(); n++ {
			r.Pick(strconv.FormatInt(n, 10))
			p, reply := marker.Rules.At(n), marker.Scene().Reply
			_, rest, threatens := strings.Cut(strings.NewReplacer("takes it", "takes 1", "takes all", "takes").Replace(reply.Says.Plain("en")), "takes ")
			if (reply.Tone == ui.Right) != p.Safe() || threatens != (!p.Safe() && !p.Over()) {
				t.Fatalf("%v: %q", p, reply.Says.Plain("en"))
			}
			if threatens {
				move := nim.Move{Take: nim.Must(strconv.ParseInt(strings.Trim(strings.Fields(rest)[0], ".,"), 10, 64))}
				if !p.Legal(move) || !p.After(move).Safe() {
					t.Errorf("%v: %q does not win", p, reply.Says.Plain("en"))
				}
			}
		}
	})
}

func TestAnyMarksAreSavedAndAnsweredBriefly(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 1))
	eachMarker(func(marker piles.Marker) {
		for range 8 {
			r := showMarker(t, &marker)
			for range 30 {
				r.Wander(random)
				restored := marker
				restored.State = reloaded(t, marker.State)
				for _, language := range text.Languages() {
					says := marker.Scene().Reply.Says.Plain(language)
					if !restored.Fits() || restored.Scene().Reply.Says.Plain(language) != says || len(strings.Fields(says)) > 27 {
						t.Fatalf("%+v does not come back, or is too long: %s", marker.State, says)
					}
				}
			}
			if reveal := marker.Scene().Reveal; reveal != nil {
				reveal()
			}
			if !marker.Solved() {
				t.Errorf("%v: revealing does not solve it", marker.Rules)
			}
		}
	})
}

func TestDamagedMarksAreRefused(t *testing.T) {
	for _, saved := range []string{`{"marked":[-1]}`, `{"marked":[28]}`, `{"marked":[6]}`, `{"tried":23}`, `{"cursor":-1}`, `{"marked":7}`} {
		marker := piles.Marker{State: &piles.Marks{}, Rules: upToSix, To: 22}
		if json.Unmarshal([]byte(saved), marker.State) == nil && marker.Fits() {
			t.Errorf("%s is accepted", saved)
		}
	}
}

func TestAHintClearsTheArrowsOfAWrongMark(t *testing.T) {
	marker, survey := showMarker(t, &piles.Marker{Rules: upToSix, To: 22}), showSurvey(t, &piles.Survey{Size: 4})
	for pick, r := range map[string]*pagetest.Reader{"9": marker, "1,3": survey} {
		before := r.Hook("figure")
		if r.Pick(pick); r.Hook("figure") == before {
			t.Fatalf("%s draws nothing", pick)
		}
		if r.Press("hint"); r.Hook("figure") != before {
			t.Errorf("under a hint, %s leaves %s", pick, r.Hook("figure"))
		}
	}
}
