package problems

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/game"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

func named(name string) problem {
	return catalogue[slices.IndexFunc(catalogue, func(p problem) bool { return p.name == name })]
}

func openProblem(t *testing.T, name string) *pagetest.Reader {
	t.Helper()
	return pagetest.Open(t, Routes, address.Problem(name).Path)
}

// give enters an answer as a reader would.
func give(r *pagetest.Reader, e *game.Exercise, a game.Answer) {
	if len(e.Options) > 1 {
		r.Press(e.Options[slices.IndexFunc(e.Options, func(o game.Option) bool { return o.Value == a[0] })].Label.Plain(r.Language))
	}
	r.Enter("answer", strconv.FormatInt(a[len(a)-1], 10))
}

// answers lists what can be entered, as far as 520.
func answers(e *game.Exercise) (all []game.Answer) {
	for n := e.Limit.Min; n <= min(e.Limit.Max, 520); n++ {
		if e.Options == nil {
			all = append(all, game.Answer{n})
		}
		for _, option := range e.Options {
			all = append(all, game.Answer{option.Value, n})
		}
	}
	return all
}

func hasHook(name string) func(*view.Node) bool {
	return func(n *view.Node) bool { return n.Attr("data-test") == name }
}

func TestEachProblemIsSolvedExplainedAndRemembered(t *testing.T) {
	for _, p := range catalogue {
		r, e := openProblem(t, p.name), p.exercise()
		r.Press("hint")
		r.Sees(text.StripTags(e.Nudge.HTML(r.Language)))
		r.SeesNo("Check it in the lab")
		give(r, e, e.Key)
		r.Sees("That’s right", "Check it in the lab", "Solved", p.source)

		r = pagetest.Reopen(t, r.Stored, Routes, "problems/")
		if got := r.Hook("tally"); got != "1 of 8 solved." {
			t.Errorf("%s: the list says %q", p.name, got)
		}
		r.Progress.Forget()
		r.Visit(Routes, "problems/")
		r.SeesNo("solved.")
	}
}

func TestAnAnswerThatWasReadFirstIsNotTicked(t *testing.T) {
	r := openProblem(t, "seven")
	r.Press("Find out why")
	r = pagetest.Reopen(t, r.Stored, Routes, "problems/seven/")
	r.Enter("answer", "1")
	r.Sees("does not count as solved")
	r.Visit(Routes, "problems/")
	r.Sees("Answer seen")
	r.SeesNo("solved.")
}

func TestAnAnswerThatWasFoundKeepsItsTick(t *testing.T) {
	r := openProblem(t, "seven")
	r.Enter("answer", "1")
	r = pagetest.Reopen(t, r.Stored, Routes, "problems/seven/")
	r.Press("Find out why")
	r.Enter("answer", "1")
	r.Sees("Solved")
	r.SeesNo("does not count")
}

func TestTheArgumentComesBeforeAnyLab(t *testing.T) {
	for _, p := range catalogue {
		r, e := openProblem(t, p.name), p.exercise()
		give(r, e, e.Key)
		before, _, _ := strings.Cut(r.Text(), "Find out why")
		if strings.Contains(before, "in the lab") || r.FindAll(hasHook("lab")) != nil {
			t.Errorf("%s leads past its argument", p.name)
		}
	}
}

func TestOlderProgressKeepsItsMarksBesideAProblems(t *testing.T) {
	for _, version := range []string{"1", "2"} {
		r := pagetest.Reopen(t, progress.Memory{progress.Key: `{"version":` + version + `,"steps":{"nim/play":2}}`}, Routes, "problems/seven/")
		r.Enter("answer", "1")
		if steps := progress.Open(r.Stored).Record().Steps; steps["nim/play"] != progress.Solved || steps["problems/seven"] != progress.Solved {
			t.Errorf("format %s became %v", version, steps)
		}
	}
}

func TestEveryWrongAnswerGetsAReplyOfItsOwn(t *testing.T) {
	for _, p := range catalogue {
		e, said := p.exercise(), map[string]bool{}
		for i, a := range answers(e) {
			mistake := e.Judge(a)
			if mistake == nil {
				continue
			}
			pagetest.CheckPhrase(t, mistake.Says)
			if figure := mistake.Figure(); figure != nil && i < 40 {
				pagetest.Check(t, figure)
			}
			says := fmt.Sprint(a[:len(a)-1], mistake.Says.Plain("en")) // two piles may refuse an amount alike
			if said[says] {
				t.Errorf("%s: two answers get %q", p.name, says)
			}
			said[says] = true
		}
	}
}

func TestAMistakesPictureGoesWithItsReply(t *testing.T) {
	for _, moveOn := range []func(*pagetest.Reader){
		func(r *pagetest.Reader) { r.Press("Hint") },
		func(r *pagetest.Reader) { r.Press("Pile 2") },
		func(r *pagetest.Reader) { r.Fill("answer", "5") },
	} {
		r := openProblem(t, "puppies")
		r.Press("Both")
		r.Enter("answer", "2")
		r.Sees("Pile 1: 4 counters", "Your move leads to")
		moveOn(r)
		r.Sees("Pile 1: 7 counters", "Pile 2: 9 counters")
		r.SeesNo("Your move leads to")
	}
}

func TestNoWrongSeatIsShownTheWinner(t *testing.T) {
	for _, p := range catalogue {
		e := p.exercise()
		if e.Pick == nil || readCircle(e).Keep != nil {
			continue
		}
		for _, a := range answers(e) {
			if mistake := e.Judge(a); mistake != nil && strings.Contains((view.Setting{Language: "en"}).HTML(view.El("div", mistake.Figure())), "marked in gold") {
				t.Errorf("%s: the picture for %d names the winner", p.name, a)
			}
		}
	}
}

func TestRepliesSayWhatHappens(t *testing.T) {
	for _, c := range [][3]string{
		{"seven", "2", "Your move leads to 5, and your opponent’s to 3"},
		{"seven", "3", "3 is too many. The most allowed here is 2."},
		{"leap", "1", "Your move leads to 119, and your opponent’s to 118"},
		{"leap", "3", "You can choose 1, 2 or 60."},
		{"divisors", "30", "You can choose 1, 2, 3, 5, 6, 10 or 15."},
		{"no-more", "44", "The most allowed here is 43."},
		{"marienbad", "3", "pile 1 has only 1."},
		{"race", "10", "You say 10, and your opponent says 12"},
		{"squares", "9", "wins in one move"},
		{"zero", "2", "Number 2 is the 1st to go, with 5 remaining"},
		{"mice", "1", "Starting at 1, the last one in is number 8. Number 1 is the 2nd to go"},
		{"teams", "5", "Counting to 5, number 2 would come 2nd"},
		{"teams", "840", "does work! But a smaller count"},
		{"lost-rhyme", "1", "number 2 would come 2nd"},
		{"third-mouse", "21", "number 1 would come 13th"},
		{"one-or-four", "808", "Too few: the second player already wins 808 of the games up to a pile of 2020"},
		{"one-or-four", "1.012", "would have to go up to 2530"},
		{"seven", "el 1", "That’s right"},
		{"seven", "1.", "That’s right"},
		{"seven", "1 or 2", "leads to 5"},
		{"divisors", "1, 3, 5 o 15", "That’s right"},
		{"divisors", "1, 2, 3", "leads to 28"},
		{"zero", "0 or 1", "we do not understand"},
		{"powers", " 2^9 ", "That’s right"},
	} {
		r := openProblem(t, c[0])
		r.Enter("answer", c[1])
		r.Sees(c[2])
	}
}

func TestRepliesAboutAMoveSuitEveryStoryAndListAllThatIsAllowed(t *testing.T) {
	for _, p := range catalogue {
		e := p.exercise()
		if e.Options == nil {
			continue
		}
		link, _ := address.ReadGame(e.Lab.Query)
		opening := link.Game.Opening()
		if opening.Safe() != (link.ReaderSide == nim.Second) {
			t.Errorf("%s opens the lab on the side that loses", p.name)
		}
		for _, a := range answers(e) {
			mistake := e.Judge(a)
			if mistake == nil {
				continue
			}
			says := mistake.Says.Plain("es")
			if strings.Contains(strings.ToLower(says), "quita") || strings.Contains(says, "Puedes elegir") && opening.Choices(int(a[0])) > listed {
				t.Errorf("%s, %v: %s", p.name, a, says)
			}
		}
	}
}

func TestNoPairIsSplitBetweenLines(t *testing.T) {
	for _, p := range catalogue {
		for _, language := range text.Languages() {
			if split := regexp.MustCompile(`\(\d+, \d+\)`).FindString(p.exercise().Solution.HTML(language)); split != "" {
				t.Errorf("%s lets a line break in %s", p.name, split)
			}
		}
	}
}

func TestASeatCanBeTapped(t *testing.T) {
	r := openProblem(t, "zero")
	r.Pick("3")
	r.Sees("Number 2 is the 1st")
	r.Pick("1")
	r.Sees("That’s right")
}

func TestWhatIsNoAnswerIsRefused(t *testing.T) {
	r := openProblem(t, "pito")
	for _, typed := range []string{"", "0", "7", "4.5", "<b>", "10^30"} {
		if r.Enter("answer", typed); r.Hook("error") == "" || !r.Progress.Record().Empty() {
			t.Errorf("%q was taken", typed)
		}
	}
}

func TestAPupilsLinkJudgesAndTellsNothing(t *testing.T) {
	for _, option := range []string{"show=never", "key=no"} {
		r := pagetest.Open(t, Routes, "problems/race/?"+option)
		r.Enter("answer", "10")
		r.Sees("is not the one")
		r.SeesNo("says 12")
		r.Enter("answer", "1")
		r.Sees("That’s right")
		if r.FindAll(hasHook("why")) != nil || r.FindAll(hasHook("hint")) != nil {
			t.Errorf("%s offers help", option)
		}
	}
}

func TestEachLinkIsSoundAndItsStoryGivesItsNumbers(t *testing.T) {
	var links string
	for _, p := range catalogue {
		lab := address.Parse(p.lab)
		links += " " + p.lab
		_, err := address.ReadGame(lab.Query)
		if lab.Path == address.CirclePath {
			_, err = address.ReadCircle(lab.Query)
		}
		if err != nil {
			t.Errorf("%s: %v", p.name, err)
		}
		for number := range strings.SplitSeq(lab.Query.Get("n")+lab.Query.Get("piles")+lab.Query.Get("race"), ",") {
			claims(t, p.say("story"), number)
		}
	}
	rules := []string{"counts=1,2 ", "...", "rhyme=", "out=", "from=0", "keep=", "place=", "turns=", "skip", "race=", "last=loses"}
	for _, name := range nim.Names() {
		if name != nim.Odds && name != nim.Evens { // too plain to make a problem of
			rules = append(rules, "take="+string(name))
		}
	}
	for _, rule := range rules {
		if !strings.Contains(links, rule) {
			t.Errorf("no problem uses %s", rule)
		}
	}
}

func TestARandomWalkBreaksNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range catalogue {
		r := openProblem(t, p.name)
		for range 25 {
			if !r.Wander(random) {
				t.Fatalf("%s offers nothing to do", p.name)
			}
		}
	}
}
