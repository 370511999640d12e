package practice

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/course"
	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

// current works out, from the page's links alone, which exercise is on show.
func current(t *testing.T, r *pagetest.Reader) *game.Exercise {
	t.Helper()
	query := r.Screen.Query
	if query.Get("seed") == "" {
		query = r.Screen.Shared
	}
	run, err := address.ReadExercises(query, course.Topics(), progress.Levels)
	if err != nil {
		t.Fatal(err)
	}
	return course.Exercise(run.Lesson, run.Level, run.Seed, run.Index)
}

// give gives an answer with the page's own controls.
func give(r *pagetest.Reader, e *game.Exercise, answer game.Answer) {
	option := func(value int64) string {
		place := slices.IndexFunc(e.Options, func(o game.Option) bool { return o.Value == value })
		return r.TextOf(view.Text(e.Options[place].Label))
	}
	switch e.Form {
	case game.OneNumber:
		r.Enter("answer", fmt.Sprint(" ", answer[0], " "))
	case game.OptionAndNumber:
		if len(e.Options) > 1 {
			r.Press(option(answer[0]))
		}
		r.Enter("answer", fmt.Sprint(answer[1]))
	case game.SomeNumbers:
		r.Fill("answer", "")
		for _, n := range answer {
			r.Pick(fmt.Sprint(n))
		}
		r.Press("Check")
	default:
		for _, n := range r.Find(func(n *view.Node) bool { return e.Form == game.SomeOptions && n.Attr("data-test") == "option" }) {
			if n.Attr("aria-pressed") == "true" {
				r.Press(r.TextOf(n))
			}
		}
		for _, value := range answer {
			r.Press(option(value))
		}
		if e.Form != game.OneOption {
			r.Press("Check")
		}
	}
}

func solve(t *testing.T, r *pagetest.Reader) {
	t.Helper()
	e := current(t, r)
	if strings.Contains(r.Text(), "Try again") {
		r.Press("Try again")
	} else if e.Form == game.OrderedOptions && !strings.Contains(r.Text(), "0 lines placed") {
		r.Press("Start over")
	}
	give(r, e, e.Key)
	r.Sees("Yes!")
}

// miss gives a wrong answer, and returns it.
func miss(t *testing.T, r *pagetest.Reader) game.Answer {
	t.Helper()
	e := current(t, r)
	for n := range int64(100) {
		for _, answer := range []game.Answer{{n}, {e.Key[0], n}, {n, 1}, {e.Key[0] + n}} {
			if e.Fits(answer) && e.Judge(answer) != nil {
				give(r, e, answer)
				r.SeesNo("Yes!")
				return answer
			}
		}
	}
	t.Fatal("no wrong answer to:", r.Text())
	return nil
}

func skill(r *pagetest.Reader, lesson string) progress.Skill {
	return r.Progress.Record().Skills[lesson]
}

func reload(r *pagetest.Reader) { r.Visit(Routes, "practice/?"+r.Screen.Query.String()) }

func giveUp(r *pagetest.Reader) {
	r.Press("Hint")
	r.Press("More help")
	r.Press("Answer")
}

func TestEveryExerciseCanBeSolvedOnThePage(t *testing.T) {
	for _, topic := range course.Topics() {
		for level := 1; level <= progress.Levels; level++ {
			r := pagetest.Open(t, Routes, fmt.Sprintf("practice/?lesson=%s&level=%d&seed=7", topic, level))
			for range game.SetSize {
				r.Sees(fmt.Sprint("Level ", level))
				solve(t, r)
				r.Press("Next exercise")
			}
		}
	}
}

func TestAHintIsTheReplyUntilThePupilAnswers(t *testing.T) {
	r := pagetest.Open(t, Routes, "practice/?lesson=josephus&level=2&run=7&exercise=2")
	e := current(t, r)
	nudge, method := r.TextOf(view.Text(e.Nudge)), r.TextOf(view.Text(e.Method))
	r.SeesNo(nudge)
	r.Press("Hint")
	r.Sees(nudge)
	r.Press("More help")
	r.Sees(method)
	solve(t, r)
	r.SeesNo(method)
}

func TestAReloadKeepsTheExerciseAndASharedLinkGivesItToOthers(t *testing.T) {
	for _, topic := range []string{"josephus", address.Mix} {
		r := pagetest.Open(t, Routes, "practice/?lesson="+topic)
		first := r.Text()
		r.Visit(Routes, "practice/?lesson="+topic)
		r.Sees(first)
		for range 12 {
			solve(t, r)
			r.Press("next")
			shown := r.Text()
			reload(r)
			r.Sees(shown)

			other := pagetest.Open(t, Routes, "practice/?"+r.Screen.Shared.String())
			other.Sees(r.TextOf(view.Text(current(t, r).Setting)), r.TextOf(view.Text(current(t, r).Ask)))
			if r.Screen.Shared.Get("seed") == "" {
				t.Fatalf("%s does not fix the level", r.Screen.Shared)
			}
		}
	}
}

func TestAWrongMoveIsAnsweredWithAFigureAndCanBeTriedAgain(t *testing.T) {
	r := pagetest.Open(t, Routes, "practice/?lesson=nim&level=1&seed=7&exercise=2")
	e, asked := current(t, r), r.Hook("figure")
	r.Enter("answer", "99")
	r.Sees("Amount to take: “99” is too large")
	r.Pick(figure.MovePick(nim.Move{Pile: int(e.Key[0]), Take: e.Key[1] + 1}))
	r.Press("Check")
	r.Sees("is not safe", "takes")
	mistaken := r.Hook("figure")
	if r.Press("Hint"); r.Hook("figure") == mistaken {
		t.Errorf("under a hint, nothing explains %q", mistaken)
	}
	r.Press("Try again")
	if again := r.Hook("figure"); again != asked {
		t.Errorf("got %q, want %q", again, asked)
	}
}

func TestMarksCanBeTypedOrTappedAndAreMendedOnTheFigure(t *testing.T) {
	r := pagetest.Open(t, Routes, "practice/?lesson=matches&level=1&seed=7&exercise=3")
	key := current(t, r).Key
	r.Enter("answer", "0, 99")
	r.Sees("“99” is too large")
	r.Enter("answer", "1, 0, 1")
	r.Sees("If you leave 1, your opponent takes 1 and leaves you 0")
	r.Pick("1")
	r.Press("Check")
	r.Sees(fmt.Sprint("You missed ", key[1]))
	for _, n := range key[1:] {
		r.Pick(fmt.Sprint(n))
	}
	r.Press("Check")
	r.Sees("Yes!")
}

func TestAPlayOnlyVisitOffersNoHint(t *testing.T) {
	pagetest.Open(t, Routes, "practice/?lesson=josephus&show=never").SeesNo("Hint")
}

func TestABadLinkSaysWhatIsWrong(t *testing.T) {
	for query, says := range map[string]string{
		"lesson=chess":               "there are no exercises for “chess”",
		"lesson=josephus&level=4":    "Level: “4” is too large. Type a whole number from 1 to 3.",
		"lesson=josephus&seed=1.5":   "Set number: “1.5” is not a whole number",
		"lesson=josephus&exercise=0": "“0” is too small",
	} {
		if got := pagetest.Open(t, Routes, "practice/?"+query).Hook("error"); !strings.Contains(got, says) {
			t.Errorf("%s: got %q, want %q", query, got, says)
		}
	}
}

func TestSavedNonsenseDoesNotBreakThePage(t *testing.T) {
	for _, n := range []int{-1 << 40, -1, 99, 1 << 40} {
		r := pagetest.Open(t, Routes, "practice/")
		r.Progress.Update(func(record *progress.Record) {
			record.Skills["josephus"] = progress.Skill{Level: n, Streak: n, Mastered: n, Tried: n}
		})
		r.Visit(Routes, "practice/")
		r.Visit(Routes, "practice/?lesson=josephus")
		solve(t, r)
	}
}

func TestARandomWalkAlwaysHasSomethingToDo(t *testing.T) {
	for _, topic := range course.Topics() {
		r, random := pagetest.Open(t, Routes, "practice/?lesson="+topic), rand.New(rand.NewPCG(1, 2))
		r.Language = text.Languages()[1]
		for range 600 {
			if !r.Wander(random) {
				t.Fatal("nothing to do in:", r.Text())
			}
		}
	}
}

func TestADoubleTapOnNextSpendsNothingOfTheNextExercise(t *testing.T) {
	for _, link := range []string{"practice/?lesson=matches&level=1&seed=7", "practice/?lesson=mix&level=1&run=7&exercise=2"} {
		r := pagetest.Open(t, Routes, link)
		before, stored := r.Text(), maps.Clone(r.Stored)
		for _, button := range r.Find(func(n *view.Node) bool { return n.Tag == "button" }) {
			r.Fire(button, "click", view.Event{Second: true})
		}
		if r.Text() != before || !maps.Equal(r.Stored, stored) {
			t.Errorf("%s became:\n%s", link, r.Text())
		}
	}
}

func TestARefusalIsTheReplyUntilAHintIsAskedFor(t *testing.T) {
	r := pagetest.Open(t, Routes, "practice/?lesson=matches&level=1&seed=7&exercise=2")
	if r.Enter("answer", "x"); r.Hook("error") == "" || r.Hook("why") != r.Hook("error") {
		t.Errorf("the reply is %q", r.Hook("why"))
	}
	if r.Press("hint"); r.Hook("error") != "" || r.Hook("why") == "" {
		t.Errorf("the hint is %q", r.Hook("why"))
	}
}
