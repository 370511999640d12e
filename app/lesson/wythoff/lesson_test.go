package wythoff

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/lessontest"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

func TestLesson(t *testing.T) { lessontest.Run(t, Lesson) }

func TestNothingIsGivenAwayEarly(t *testing.T) {
	lessontest.Withholds(t, Lesson, `safe to leave|es seguro dejar`, "map")
	lessontest.Withholds(t, Lesson, `diff?erenc`, "lines")
	lessontest.Withholds(t, Lesson, `golden|áureo|φ`, "golden")
}

const side = 700

// searched holds the safe squares of a large map, found by trying every move.
var searched = func() (safe [side][side]bool) {
	for x := range side {
		for y := range side {
			safe[x][y] = true
			for n := 1; n <= max(x, y) && safe[x][y]; n++ {
				if n <= x && safe[x-n][y] || n <= y && safe[x][y-n] || n <= min(x, y) && safe[x-n][y-n] {
					safe[x][y] = false
				}
			}
		}
	}
	return safe
}()

func isSafe(square figure.Pair) bool { return searched[square[0]][square[1]] }

func partner(pile int64) int64 { return int64(slices.Index(searched[pile][:], true)) }

// replies gives each number up to the last to a question. Every reply to a wrong one must
// match a pattern, whose check is given that answer and the numbers that the pattern captures.
func replies(t *testing.T, step, beat string, last int64, checks map[string]func(given int64, n []int64) bool) {
	t.Helper()
	open := func() *pagetest.Reader {
		return pagetest.Open(t, lesson.Routes(Lesson), "lessons/wythoff/"+step+"/#beat-"+beat)
	}
	r := open()
	for given := range last + 1 {
		if r.Enter("answer", text.Digits(given)); r.Hook("error") != "" {
			continue
		} else if !strings.Contains(r.Text(), "Check") {
			r = open()
			continue
		}
		said := r.TextOf(r.Find(func(n *view.Node) bool { return strings.Contains(n.Classes, "beat-reply") })[0])
		holds := false
		for pattern, check := range checks {
			if match := regexp.MustCompile(strings.ReplaceAll(pattern, "#", `(\d+)`)).FindStringSubmatch(said); match != nil {
				n := make([]int64, len(match)-1)
				for i := range n {
					n[i], _ = strconv.ParseInt(match[i+1], 10, 64)
				}
				holds = check(given, n)
			}
		}
		if !holds {
			t.Errorf("%s answers %d with %q", beat, given, said)
		}
	}
}

func TestEveryReplyToAWrongNumberIsTrue(t *testing.T) {
	type checks = map[string]func(given int64, n []int64) bool
	difference := func(pile int64) int64 { return gap(figure.Pair{pile, partner(pile)}) }
	replies(t, "next", "again", 20, checks{
		`6, #\) shares its row with \(#, #\)`:      func(g int64, n []int64) bool { return n[0] == g && n[2] == g && searched[n[1]][n[2]] },
		`6, #\) shares its diagonal with \(#, #\)`: func(g int64, n []int64) bool { return n[0] == g && n[2]-n[1] == g-6 && searched[n[1]][n[2]] },
		`6, #\) is too high`:                       func(g int64, n []int64) bool { return n[0] == g && g > partner(6) },
	})
	replies(t, "pairs", "least", 99, checks{
		`# is already in the pair with difference #`: func(g int64, n []int64) bool { return n[0] == g && n[1] == difference(g) && n[1] < 5 },
		`# is free, but so is a smaller`:             func(g int64, n []int64) bool { return n[0] == g && difference(g) >= 5 && g > 8 },
	})
	replies(t, "pairs", "partner", 99, checks{
		`8 and # differ by #`: func(g int64, n []int64) bool { return n[0] == g && n[1] == g-8 && g != partner(8) },
	})
	replies(t, "pairs", "move", 20, checks{
		`Leaving # and # is not safe: your opponent takes # from pile 1`: func(g int64, n []int64) bool { return n[0] == 9-g && searched[n[0]-n[2]][n[1]] },
		`Leaving # and # is not safe: your opponent takes # from pile 2`: func(g int64, n []int64) bool { return n[0] == 9-g && searched[n[0]][n[1]-n[2]] },
		`Leaving # and # is not safe: your opponent takes # from both`:   func(g int64, n []int64) bool { return n[0] == 9-g && searched[n[0]-n[2]][n[1]-n[2]] },
	})
	replies(t, "golden", "far", 430, checks{
		`do not round up`:                      func(g int64, _ []int64) bool { return g == int64(math.Round(100*math.Phi)) },
		`right pair, but # is its larger pile`: func(g int64, n []int64) bool { return n[0] == g && partner(g) == g-100 },
		`with # also has #\. Its difference is #, not 100`: func(g int64, n []int64) bool {
			return n[0] == g && n[1] == partner(g) && n[2] == difference(g) && n[2] != 100
		},
	})
}

func TestEverySentenceOfTheClimbHoldsInEveryRound(t *testing.T) {
	for round := int64(1); round < 40; round++ {
		before := found(round)
		some := func(on func(figure.Pair) bool) bool { return slices.ContainsFunc(before, on) }
		var x, y int64
		for some(func(s figure.Pair) bool { return s[0] == x }) {
			x++
		}
		for ; y < x; y++ {
			if !some(func(s figure.Pair) bool { return s[1] == y }) || searched[x][y] {
				t.Fatalf("no used row crosses out (%d, %d)", x, y)
			}
		}
		for ; some(func(s figure.Pair) bool { return s[1]-s[0] == y-x }); y++ {
			if searched[x][y] {
				t.Fatalf("(%d, %d) is crossed out, but safe", x, y)
			}
		}
		if some(func(s figure.Pair) bool { return s[1]-s[0] >= y-x }) {
			t.Fatalf("the diagonal of (%d, %d) does not pass above every marked square", x, y)
		}
		for left := range x {
			if !slices.Contains(before, figure.Pair{left, partner(left)}) {
				t.Fatalf("in round %d, the safe square of column %d is not marked", round, left)
			}
		}
		if next := (figure.Pair{x, y}); y-x != round || !isSafe(next) || !isSafe(reflected(next)) || next != safePair(round) {
			t.Fatalf("round %d stops at %v", round, next)
		}
	}
}

func TestTheExamplesAreWhatTheWordsSay(t *testing.T) {
	for _, square := range []figure.Pair{example, firstWins, {6, 6}} {
		if wins := at(square).WinningMoves(); len(wins) != 1 || wins[0].Pile != nim.Both {
			t.Errorf("%v is won by %v", square, wins)
		}
	}
	if !isSafe(opening) || isSafe(rematch) || isSafe(rival) || isSafe(outOfReach) || at(outOfReach).After(at(outOfReach).Reason().Move).Over() {
		t.Error("an example is not what the words say")
	}
	for _, pair := range []figure.Pair{{1, 2}, {3, 5}, {8, 13}, {21, 34}, homework} {
		if !isSafe(pair) {
			t.Errorf("the notes call %v safe", pair)
		}
	}
}

func TestEachQuestionOfTheProofStandsUnderItsQueen(t *testing.T) {
	for round, p := range openings {
		r := lessontest.OpenChallenge(t, Lesson, round)
		r.SeesNo("Safe to leave")
		for _, beat := range []string{map[bool]string{true: "wait", false: "start"}[p.Safe()], "break", "mend"} {
			lessontest.GoTo(t, r, beat)
			_, rest, _ := strings.Cut(r.Text(), "The queen is on ")
			square, _, _ := strings.Cut(rest, ".")
			asked := r.Find(func(n *view.Node) bool { return strings.Contains(n.Classes, "beat-words") })
			if square == "" || !strings.Contains(r.TextOf(asked[0]), square) {
				t.Errorf("round %d asks %q with the queen on %s", round, r.TextOf(asked[0]), square)
			}
		}
		lessontest.GoTo(t, r, "whole")
		r.Sees("to (0, 0).")
	}
}

func TestTheShortcutAndItsDecimals(t *testing.T) {
	for n := range int64(2000) {
		product := float64(n) * math.Phi
		shown, _ := strconv.ParseFloat(strings.ReplaceAll(timesPhi(n).Plain("en"), "\u202f", ""), 64)
		if safePair(n)[0] != int64(product) || product < shown || product-shown >= 0.001 {
			t.Fatalf("%d times φ is shown as %v, with the pair %v", n, shown, safePair(n))
		}
	}
}

func TestTheSheetsKey(t *testing.T) {
	var said []string
	var read func(*view.Node)
	read = func(n *view.Node) {
		if n != nil && n.Phrase != nil {
			said = append(said, n.Phrase.Plain(text.Language("en")))
		}
		for i := 0; n != nil && i < len(n.Children); i++ {
			read(n.Children[i])
		}
	}
	for _, task := range slices.Concat(notes.Write(true).Sides...) {
		read(task.Figure)
	}
	for _, want := range []string{"0, 0 0, 0 × 1, 2 1, 2 ×", "Smaller 0 1 3 4 6 8 9 11 Larger 0 2 5 7 10 13 15 18", "3, 5 × 10, 6 11, 18"} {
		if key := strings.Join(said, " "); !strings.Contains(key, want) {
			t.Errorf("the key lacks %q:\n%s", want, key)
		}
	}
}

func TestFollowingTheMapsHintToAGreenSquareWins(t *testing.T) {
	r := pagetest.Open(t, lesson.Routes(Lesson), "lessons/wythoff/map/#beat-game")
	r.Press("hint")
	r.Press("hint")
	r.Sees("Does any of them meet a green square?")
	for !strings.Contains(r.Text(), "You win") {
		// Only the squares on the queen's lines can be picked.
		green := r.Find(func(n *view.Node) bool {
			return n.Attr("data-pick") != "" && slices.Contains(strings.Fields(n.Classes), "safe")
		})
		if len(green) == 0 {
			t.Fatalf("no line meets a green square: %s", r.Text())
		}
		r.Pick(green[0].Attr("data-pick"))
		r.Wait()
	}
}
