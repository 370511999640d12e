package piles_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"corro/app/game/piles"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/solver/nim"
)

func amountSet(amounts ...int64) nim.Take { return nim.Must(nim.Set(amounts...)) }

// drawPosition draws rules of every kind, and up to so many piles of up to a size.
func drawPosition(random *rand.Rand, count int, size int64) nim.Position {
	p := nim.Position{Rules: nim.Rules{LastLoses: random.IntN(2) == 0}}
	switch random.IntN(3) {
	case 0:
		p.Take = nim.Must(nim.UpTo(1 + random.Int64N(8)))
	case 1:
		p.Take = amountSet(1+random.Int64N(4), 1+random.Int64N(9), 1+random.Int64N(20))
	}
	for range 1 + random.IntN(count) {
		p.Piles = append(p.Piles, random.Int64N(size+1)>>random.IntN(3))
	}
	return p
}

var furtherTakes = func() []nim.Take {
	takes := []nim.Take{amountSet(1, 10, 100)}
	for _, name := range nim.Names() {
		takes = append(takes, nim.Named(name))
	}
	return takes
}()

// drawFurther draws any rule, the named ones and races too.
func drawFurther(random *rand.Rand, count int, size int64) nim.Position {
	p := drawPosition(random, count, size)
	if random.IntN(3) > 0 {
		p.Take = furtherTakes[random.IntN(len(furtherTakes))]
	}
	fewest, most := p.Take.PileCounts()
	p.Piles = append(p.Piles, random.Int64N(size+1))[:min(max(len(p.Piles), fewest), most)]
	for i := range p.Piles {
		if p.Piles[i] > p.Take.LargestPile() {
			p.Piles[i] %= 1000
		}
	}
	race := p
	if race.Race = p.Piles[0]; random.IntN(3) == 0 && race.Check() == nil {
		return race
	}
	return p
}

// checkShort fails if a reply would overflow a phone's reply box in any language.
func checkShort(t *testing.T, says text.Phrase) {
	t.Helper()
	pagetest.CheckPhrase(t, says)
	for _, language := range text.Languages() {
		if said := says.Plain(language); said == "" || strings.Count(said, " ") >= 25 {
			t.Fatalf("%q is empty, or longer than 25 words", said)
		}
	}
}

var numeral = regexp.MustCompile(`\d[\d\x{202f}]*`)

func numbersIn(said string) (numbers []int64) {
	for _, digits := range numeral.FindAllString(said, -1) {
		numbers = append(numbers, nim.Must(strconv.ParseInt(strings.ReplaceAll(digits, "\u202f", ""), 10, 64)))
	}
	return numbers
}

func allMoves(p nim.Position) (moves []nim.Move) {
	for _, pile := range p.Sources() {
		for _, amount := range p.Amounts(pile, 1000) {
			moves = append(moves, nim.Move{Pile: pile, Take: amount})
		}
	}
	return moves
}

// pupil knows the rules and reads English hints. They never ask the solver.
type pupil struct {
	t             *testing.T
	position      nim.Position
	nudge, method string
}

// counted returns what the method says that each pile counts as.
func (r pupil) counted(sizes []int64) (counts []int64) {
	for _, size := range sizes {
		switch {
		case strings.HasPrefix(r.method, "Divide each pile by"):
			size %= numbersIn(r.method)[0]
		case strings.Contains(r.method, "value"):
			size = r.value(size)
		}
		counts = append(counts, size)
	}
	return counts
}

func (r pupil) value(size int64) int64 {
	if !strings.Contains(r.nudge, "the smallest of 0, 1, 2… that no number one move below it has") {
		r.t.Fatalf("%q speaks of values, which %q does not explain", r.method, r.nudge)
	}
	values, amounts := make([]int64, size+1), r.position.Take.Amounts(size, nim.MaxListed)
	for n := range size + 1 {
		for slices.ContainsFunc(amounts, func(a int64) bool { return a <= n && values[n-a] == values[n] }) {
			values[n]++
		}
	}
	return values[size]
}

// callsSafe reports whether the method says that it is safe to leave these piles.
func (r pupil) callsSafe(sizes []int64) bool {
	says, numbers := func(part string) bool { return strings.Contains(r.method, part) }, numbersIn(r.method)
	lone, counts := sizes[0], r.counted(sizes)
	if strings.HasPrefix(r.nudge, "Only pile") {
		lone = sizes[numbersIn(r.nudge)[0]-1]
	}
	if r.position.Race > 0 {
		lone = r.position.Race - lone // the number said
	}
	switch {
	case says("smallest part"):
		return r.position.Piles[0]-sizes[0] == r.smallestPart()
	case says("Just one move is left"), says("is one of them. Can a move reach another?"):
		return false
	case says("In line with yours"):
		return slices.ContainsFunc(slices.Collect(slices.Chunk(numbers, 2)), func(pair []int64) bool { return slices.Equal(pair, sizes) })
	case says("Count back from"):
		return lone <= numbers[0] && (numbers[0]-lone)%numbers[1] == 0
	case says("Work back from the goal"), strings.HasPrefix(r.method, "Only "):
		return slices.Contains(numbers, lone)
	case says("leave multiples of"):
		return lone%numbers[2] == 0
	case says("leave one more than a multiple of"):
		return lone%numbers[2] == 1
	case says("twice the one before, plus one"):
		n := numbers[0]
		for n < lone {
			n = 2*n + 1
		}
		return n == lone
	case says("leave an even number"):
		return lone%2 == 0
	case says("leave an odd number:"):
		return lone%2 == 1
	case says("or any odd number from"):
		return lone == numbers[0] || lone%2 == 1 && lone >= numbers[1]
	case says("the only safe number to"):
		return lone == numbers[0]
	case says("leave only whole bundles"):
		return lone%numbers[0] == 0
	case says("leave that one and only whole bundles"):
		return lone > 0 && (lone-1)%numbers[0] == 0
	case says("Can you reach"):
		return slices.Contains(numbers[1:], lone)
	case says("equal"):
		return len(counts) == 2 && counts[0] == counts[1]
	case says("paired"):
		unpaired := int64(0)
		for _, count := range counts {
			unpaired ^= count
		}
		return unpaired == 0
	case says("an odd number of"):
		return slices.Max(counts) == 1 && len(slices.DeleteFunc(counts, func(n int64) bool { return n == 0 }))%2 == 1
	}
	r.t.Fatalf("the pupil cannot follow %q", r.method)
	return false
}

// smallestPart splits what the method says to, in the way that it says.
func (r pupil) smallestPart() (part int64) {
	rest := r.position.Piles[0]
	if strings.HasPrefix(r.method, "Set one aside") {
		rest--
	} else if strings.Contains(r.method, "the distance to") {
		rest = numbersIn(r.method)[0] - r.position.Said()
	}
	for ; rest > 0; rest -= part {
		part = 1
		for next := int64(2); next <= rest; {
			if strings.Contains(r.method, "Fibonacci") {
				part, next = next, part+next
			} else {
				part, next = next, 2*next
			}
		}
	}
	return part
}

// followMethod returns every move that does what the method says.
func followMethod(t *testing.T, p nim.Position) []nim.Move {
	t.Helper()
	hints := piles.Hints(p)
	r := pupil{t, p, hints[0].Plain("en"), hints[1].Plain("en")}
	if _, listed, found := strings.Cut(r.method, "("); found && strings.Contains(r.method, "value") && !slices.Equal(numbersIn(listed)[:len(p.Piles)], r.counted(p.Piles)) {
		t.Fatalf("%v, take %v: wrong values in %q", p.Piles, p.Take, r.method)
	}
	return slices.DeleteFunc(allMoves(p), func(m nim.Move) bool { return !r.callsSafe(p.After(m).Piles) })
}

// followAnswer returns the move that the last hint orders.
func followAnswer(t *testing.T, p nim.Position) []nim.Move {
	t.Helper()
	answer := piles.Hints(p)[2].Plain("en")
	numbers := numbersIn(answer)
	if len(numbers) == 0 {
		return nil
	}
	move := nim.Move{Take: numbers[0]}
	if strings.Contains(answer, "from pile") {
		move.Pile = int(numbers[1] - 1)
	} else if strings.Contains(answer, "from both") {
		move.Pile = nim.Both
	}
	left := p.After(move).Piles
	if move.Pile != nim.Both {
		left = piles.Spoken(p.Rules, left[move.Pile])
	}
	if !slices.Equal(left, numbers[len(numbers)-len(left):]) {
		t.Fatalf("%v: %q", p.Piles, answer)
	}
	return []nim.Move{move}
}

func TestAPupilWhoDoesWhatTheHintsSayWins(t *testing.T) {
	random, met := rand.New(rand.NewPCG(8, 1)), map[string]bool{}
	for round := range 4000 {
		opening := drawFurther(random, []int{1, 2, 3, 12}[round%4], []int64{120, 30, 14, 9}[round%4])
		if opening.Over() {
			continue
		}
		follow, side := followMethod, nim.Second
		if round%5 == 0 {
			follow = followAnswer
		}
		if strings.HasPrefix(piles.StartHints(opening)[2].Plain("en"), "Start yourself") {
			side = nim.First
		}
		game := nim.MustGame(opening)
		for p := opening; !p.Over(); p = game.Position() {
			moves := follow(t, p)
			if game.Turn() != side {
				if len(moves) > 0 {
					t.Fatalf("%+v is lost, but the hints offer %v", p, moves)
				}
				// Every move loses here, so any is best play.
				moves = append(allMoves(p), nim.Perfect(p, 0))
			}
			if len(moves) == 0 {
				t.Fatalf("%v, take %v: no move does what %q says", p.Piles, p.Take, piles.Hints(p)[1].Plain("en"))
			}
			if reason := p.Reason(); reason.Alone {
				met[piles.Raced(p.Rules, string(reason.Strategy))] = true
			} else {
				met[string(reason.Strategy)+" "+string(reason.Measure)] = true
			}
			game = nim.Must(game.Play(moves[random.IntN(len(moves))]))
		}
		if winner, _ := game.Winner(); winner != side {
			t.Fatalf("the hints lost %v, take %v, with %v", opening.Piles, opening.Take, game.Moves())
		}
	}
	// For one pile, for a race, for Wythoff's game, and for several piles by each measure.
	if len(met) != 20+16+1+3*3 {
		t.Errorf("only these strategies were met: %v", met)
	}
}

func TestHintsAreShortAndGiveTheSameNumbersInEveryLanguage(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 2))
	for round := range 1500 {
		p := drawFurther(random, []int{1, 2, 4, 12}[round%4], []int64{3, 40, nim.MaxPile}[round%3])
		for _, hint := range append(piles.Hints(p), piles.StartHints(p)...) {
			checkShort(t, hint)
			for _, language := range text.Languages() {
				if said := hint.Plain(language); !slices.Equal(numbersIn(strings.ReplaceAll(said, "de unos", "1")), numbersIn(hint.Plain("en"))) {
					t.Fatalf("%q differs from %q", said, hint.Plain("en"))
				}
			}
		}
	}
}

func TestTheMethodFitsTheEndingAndTheAmounts(t *testing.T) {
	gapped := nim.Rules{Take: amountSet(1, 3, 4), LastLoses: true}
	for _, c := range []struct {
		position nim.Position
		method   string
	}{
		{gapped.At(14), "Some are 1, 3, 8 and 10."},
		{gapped.At(1), "Just one move is left"},
		{nim.Rules{Take: nim.Named(nim.Squares)}.At(37), "Some are 12, 15, 17 and 20."},
		{nim.Rules{Take: nim.Named(nim.Squares)}.At(20), "Some are 10, 12, 15 and 17."},
		{nim.Rules{Take: nim.Named(nim.Evens)}.At(37), "Only 0 and 1 are safe"},
		{nim.Rules{Take: nim.Named(nim.Evens), LastLoses: true, Race: 20}.At(20), "Only 17 and 18 are safe"},
		{gapped.At(4, 4), "(2 and 2). For now, it’s safe to leave the two values equal"},
		{gapped.At(100, 99), "(0 and 1). It is safe to leave an odd number of 1s"},
		{nim.Limited(3).At(5, 1), "leave the two remainders equal"},
		{nim.Limited(3).At(0, 9), "Make bundles of 4"},
	} {
		if got := piles.SayMethod(c.position).Plain("en"); !strings.Contains(got, c.method) {
			t.Errorf("%v: %q", c.position.Piles, got)
		}
	}
}

func TestAHintHopesForASlipOnlyWhereOneCanBeMade(t *testing.T) {
	squares := nim.Rules{Take: nim.Named(nim.Squares)}
	for pile, hopes := range map[int64]bool{2: false, 5: true} {
		if answer := piles.Hints(squares.At(pile))[2].Plain("en"); strings.Contains(answer, "mistake") != hopes {
			t.Errorf("%d: %s", pile, answer)
		}
	}
}
