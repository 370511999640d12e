package problems

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"corro/app/game"
	"corro/app/text"
	"corro/solver/josephus"
	"corro/solver/nim"
)

var number = regexp.MustCompile(`\d+`)

// claims fails the test unless the phrase has these numbers, one after another, in every language.
func claims(t *testing.T, phrase text.Phrase, numbers ...any) {
	t.Helper()
	only := func(s string) string { return " " + strings.Join(number.FindAllString(s, -1), " ") + " " }
	for _, language := range text.Languages() {
		if said, want := phrase.Plain(language), only(fmt.Sprintln(numbers...)); !strings.Contains(only(said), want) {
			t.Errorf("%q lacks the numbers%s", said, want)
		}
	}
}

func why(name string) text.Phrase { return named(name).exercise().Solution }

func circleOf(name string) josephus.Circle { return readCircle(named(name).exercise()).Circle }

func pilesOf(name string) nim.Position { return readPiles(named(name).exercise()) }

func same(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestExactlyTheRightAnswersAreAccepted(t *testing.T) {
	for name, want := range map[string]string{
		// The sources give these.
		"seven": "[[0 1]]", "race": "[[0 1]]", "squares": "[[0 1]]", "zero": "[[0]]", "mice": "[[7]]", "deal": "[[40]]",
		"chairs": "[[7]]", "lost-rhyme": "[[5]]", "teams": "[[30]]", "double": "[[0 3] [0 11]]",
		// They give one of these: 2 and 512; the stranger's 1 from the row of 5.
		"powers": "[[0 2] [0 8] [0 32] [0 128] [0 512]]", "marienbad": "[[0 1] [1 1] [2 1]]",
		// The arguments name these.
		"puppies": "[[-1 4] [1 5]]", "divisors": "[[0 1] [0 3] [0 5] [0 15]]", "fibonacci": "[[2 3]]", "primes": "[[0 17]]",
		"middle": "[[41]]", "no-more": "[[0 4] [0 12]]", "third-mouse": "[[100]]",
	} {
		e := named(name).exercise()
		same(t, name, slices.DeleteFunc(answers(e), func(a game.Answer) bool { return e.Judge(a) != nil }), want)
	}
}

func TestTheSolverAgreesWithTheSourcesOtherCases(t *testing.T) {
	same(t, "AIME", named("one-or-four").exercise().Key, "[809]")
	same(t, "divisors from 2, 3 and 4", []bool{pilesOf("divisors").At(2).Safe(), pilesOf("divisors").At(3).Safe(), pilesOf("divisors").At(4).Safe()}, "[false true false]")
	same(t, "HDU's samples", []bool{pilesOf("fibonacci").At(1, 1, 1).Safe(), pilesOf("fibonacci").At(1, 4, 1).Safe()}, "[false true]")
	same(t, "A383076", nim.Must(circleOf("middle").WithN(8)).Exits(1, 8), "[1 3 4 6 7 2 5 8]")
	hundred := nim.Must(circleOf("chairs").WithN(100)).Survivor()
	same(t, "100 chairs", hundred, 31)
	claims(t, why("chairs"), 100, hundred)
}

func TestTheArgumentsAboutCirclesHold(t *testing.T) {
	same(t, "pito", []int64{circleOf("pito").K(), circleOf("pito").Out(1), circleOf("pito").Out(2)}, "[15 3 2]")
	for _, language := range text.Languages() {
		plain := strings.NewReplacer(",", "", "¿", "", "?", "", "¡", "", "!", "").Replace(strings.ToLower(named("pito").say("story").Plain(language)))
		same(t, "the story has the lab's rhyme", strings.Contains(plain, circleOf("pito").Rhyme()), true)
	}
	claims(t, why("potato"), circleOf("potato").K())
	claims(t, why("potato"), circleOf("potato").Survivors([]int64{1, 2, 3, 4, 5, 6, 7, 8}))
	claims(t, why("zero"), 1, 2, 3, 0, 1, 1, 0, 3, 0)
	claims(t, why("mice"), circleOf("mice").Survivor(), circleOf("mice").Survivor()-1)
	claims(t, why("deal"), circleOf("deal").Exits(1, 3), circleOf("deal").Out(20), 32, circleOf("deal").Survivor())
	for n := int64(2); n <= 32; n *= 2 {
		same(t, "the bottom card", nim.Must(circleOf("deal").WithN(n)).Survivor(), n)
	}
	for n := int64(3); n <= 81; n *= 3 {
		same(t, "the middle card", nim.Must(circleOf("middle").WithN(n)).Survivor(), (n+1)/2)
	}
	for k := int64(1); k <= 24; k++ {
		same(t, "the lost rhyme", fmt.Sprint(circleOf("lost-rhyme").WithK(k).Exits(1, 4)) == "[1 3 4 2]", k%4 == 1 && k%3 == 2)
	}

	var candidates []int64
	for k := int64(1); k <= 840; k++ {
		passes := (k%8 == 0 || k%8 > 4) && k%5 <= 1
		if passes {
			candidates = append(candidates, k)
		} else if slices.Min(circleOf("teams").WithK(k).Exits(1, 4)) > 4 {
			t.Errorf("the tests for the teams turn away %d, which works", k)
		}
	}
	claims(t, why("teams"), candidates[:6])

	var counts, sums []int64
	for k := int64(1); k <= 13*12*11; k++ {
		sum := (k-1)%13 + (k-1)%12 + (k-1)%11 + 3
		same(t, "the third mouse", circleOf("third-mouse").WithK(k).Out(3) == 1, k%13 != 1 && circleOf("third-mouse").WithK(k).Out(2) != 1 && (sum == 14 || sum == 26))
		same(t, "the sum's remainder", sum%3, ((k-1)/11-(k-1)/13)%3)
		if k <= 100 && sum%3 == 2 {
			counts, sums = append(counts, k), append(sums, sum)
			same(t, "its laps", (k-1)/11-(k-1)/13, 2)
		}
	}
	claims(t, why("third-mouse"), counts, sums, 100, 100%13, 100%12, 100%11)
}

func TestTheArgumentsAboutPilesHold(t *testing.T) {
	for name, safe := range map[string]func(n int64) bool{
		"seven":       func(n int64) bool { return n%3 == 0 },
		"race":        func(n int64) bool { return n%11 == 0 },
		"divisors":    func(n int64) bool { return n%2 == 1 },
		"powers":      func(n int64) bool { return n%3 == 0 },
		"one-or-four": func(n int64) bool { return n%5 == 0 || n%5 == 2 },
		"leap":        func(n int64) bool { return n < 60 && n%3 == 0 || n > 60 && n%3 == 1 },
	} {
		p := pilesOf(name)
		for n := int64(1); n <= p.Piles[0]; n++ {
			same(t, fmt.Sprint(name, " at ", n), p.At(n).Safe(), safe(n))
		}
	}
	claims(t, why("race"), 1, 12, 23, 34, 45, 56, 67, 78, 89, 100)
	claims(t, why("squares"), 0, 2, 5, 7, 10, 12, 1, 12, 11, 8, 3, 2, 7, 2)
	claims(t, why("half"), 2, 5, 11, 23, 17, 23)
	claims(t, why("primes"), 0, 1, 9, 10, 25, 26, 26, 25, 17, 16, 1)
	claims(t, why("leap"), 2, 118)
	claims(t, why("one-or-four"), pilesOf("one-or-four").SafeCount(2020), 2020, 2022, 809)
	claims(t, why("no-more"), 4, 44, nim.Split(44))
	claims(t, why("double"), 100, nim.Zeckendorf(100), 3, 1, 8, nim.Zeckendorf(8-1), 2)
	claims(t, why("double"), 89, nim.Zeckendorf(89-5), 8, 13, 13-8, 2*(13-8), 8)
	for left := int64(1); left < 1000; left++ {
		groups := nim.Zeckendorf(left)
		smallest := slices.Min(groups)
		step := nim.Zeckendorf(max(smallest-1, 1))[0]
		same(t, "the step to the next Fibonacci number", len(nim.Zeckendorf(smallest+step)) == 1 && 2*step >= smallest, true)
		for back := range step {
			same(t, "the groups as stones are put back", nim.Zeckendorf(left + back)[:len(groups)], groups)
		}
	}
	var pairs [][2]int64
	var values []int64
	for n := range int64(10) {
		pairs, values = append(pairs, pilesOf("puppies").SafePair(n)), append(values, pilesOf("fibonacci").Take.Value(n))
	}
	claims(t, why("puppies"), pairs[:5], 4, 3, 5, 7, 5, 7, 4)
	claims(t, why("fibonacci"), values, values[5], values[7], values[9], values[5], values[7], values[6], 3, 3, 6, values[6])
	claims(t, why("marienbad"), nim.Split(1), nim.Split(3), nim.Split(5), nim.Split(6))
}

func TestTheLabThatExplainsHasTheAnswerSet(t *testing.T) {
	for name, want := range map[string]string{
		"teams":       "circle/?n=8&k=30&start=1&at=0&keep=1-4&order=6,8,7,5",
		"third-mouse": "circle/?n=13&k=100&start=1&at=0&seat=1&place=3&order=9,13,1",
		"lost-rhyme":  "circle/?n=4&k=5&start=1&at=0&turns=1,4,2,3",
		"mice":        "circle/?n=13&k=13&start=7&at=0&seat=1",
	} {
		same(t, name, explained(named(name).exercise()), want)
	}
}

func TestNoPupilIsSentToACopyOfASource(t *testing.T) {
	publisher := regexp.MustCompile(`^https?://(\w+\.)?(nrich\.maths\.org|oeis\.org|ams\.org|scirp\.org|stackexchange\.com|artofproblemsolving\.com|szkopul\.edu\.pl|algo\.monster|qedcat\.com|perplexus\.info|bookofproofs\.github\.io)/`)
	for _, p := range catalogue {
		if p.source != "" && !publisher.MatchString(p.source) {
			t.Errorf("%s is credited to %s", p.name, p.source)
		}
	}
}
