package piles_test

import (
	"regexp"
	"testing"

	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/nim"
)

func showSurvey(t *testing.T, s *piles.Survey) *pagetest.Reader {
	t.Helper()
	s.State = &piles.Chart{}
	return pagetest.Show(t, func(visit *page.Visit) func() *view.Node {
		return func() *view.Node { return s.Scene().View(visit) }
	})
}

func TestSurveyAnswersEachMark(t *testing.T) {
	r := showSurvey(t, &piles.Survey{Size: 4})
	for _, step := range [][2]string{
		{"0,0", "you have won"}, {"3,0", "moves to (0, 0), and wins"}, {"1,3", "moves to (1, 1). Could you win"},
		{"1,1", "One move away: (0, 1) and (1, 0)"}, {"4,1", "moves to (1, 1). Now they are the one"},
	} {
		r.Pick(step[0])
		r.Sees(step[1])
	}
	r = showSurvey(t, &piles.Survey{Rules: nim.Rules{LastLoses: true}, Size: 4})
	r.Pick("0,0")
	r.Sees("that loses")
}

func TestFollowingTheHintsByKeyboardSolvesAnySurvey(t *testing.T) {
	told := regexp.MustCompile(`Mark \((\d),\D(\d)\)`)
	for _, take := range []nim.Take{nim.Any(), nim.Limited(2).Take, nim.Must(nim.Set(2, 3))} {
		for _, lastLoses := range []bool{false, true} {
			survey := &piles.Survey{Rules: nim.Rules{Take: take, LastLoses: lastLoses}, Size: 4}
			r := showSurvey(t, survey)
			for marks := 1; !survey.Solved(); marks++ {
				cell := told.FindStringSubmatch(survey.Scene().Hints[2].Plain("en"))
				for range 3 {
					r.Press("hint")
				}
				r.Fill("pile1", cell[1])
				r.Fill("pile2", cell[2])
				if r.Press("Mark"); len(survey.State.Marked) != marks || !survey.Fits() {
					t.Fatalf("%v: %q leaves the marks %v", survey.Rules, cell[0], survey.State.Marked)
				}
			}
			r.Sees("You have found them all")
		}
	}
}

func TestSurveyRefusesMarksThatCouldNotBeMade(t *testing.T) {
	for _, chart := range []piles.Chart{{Marked: []figure.Pair{{1, 2}}}, {Marked: []figure.Pair{{5, 5}}}, {Tried: &figure.Pair{-1, 0}}} {
		if (piles.Survey{State: &chart, Size: 4}).Fits() {
			t.Errorf("%v fits", chart)
		}
	}
}

func TestRevealingASurveySolvesIt(t *testing.T) {
	survey := piles.Survey{State: &piles.Chart{}, Size: 4, Given: []figure.Pair{{0, 0}}}
	if survey.Scene().Reveal(); !survey.Solved() || !survey.Fits() {
		t.Errorf("the marks are %v", survey.State.Marked)
	}
}
