package gamelab

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

func seededTakes(random *rand.Rand) []nim.Take {
	takes := []nim.Take{nim.Must(nim.Set(2, 4, 7)), nim.Must(nim.Set(3, 20, 42, 45)), nim.Must(nim.Set(6)), nim.Must(nim.UpTo(nim.MaxPile))}
	takes = append(takes, nim.Must(nim.Set(1, 10, 100)), nim.Must(nim.Set(3, 70, 71, 72, 73, 74, 900)))
	for _, name := range nim.Names() {
		takes = append(takes, nim.Named(name), nim.Named(name))
	}
	for i := range 8 {
		takes = append(takes, nim.Any(), nim.Must(nim.UpTo(1+random.Int64N([]int64{3, 30, 1e12}[i%3]))),
			nim.Must(nim.Set(1+random.Int64N(5), 1+random.Int64N(12), 1+random.Int64N(nim.MaxAmount))))
	}
	return takes
}

func seededPosition(random *rand.Rand, takes []nim.Take) nim.Position {
	p := nim.Position{Rules: nim.Rules{Take: takes[random.IntN(len(takes))], LastLoses: random.IntN(2) == 0}}
	limit := min([]int64{2, 3, 8, 40, 2000, nim.MaxPile + 1}[random.IntN(6)], p.Take.LargestPile()+1)
	if limit == nim.MaxTabled+1 { // few tables need be whole
		limit >>= random.IntN(8)
	}
	fewest, most := p.Take.PileCounts()
	for range min(max([]int{1, 1, 1, 2, 2, 3, 5, 12}[random.IntN(8)], fewest), most) {
		p.Piles = append(p.Piles, random.Int64N(limit))
	}
	if p.Take.Kind() == nim.ByLastMove {
		p.Last = random.Int64N(4)
	}
	race := p
	if race.Race = p.Piles[0] + random.Int64N(2)*random.Int64N(30); random.IntN(3) == 0 && race.Check() == nil {
		p = race
	}
	// Safe positions are rare by chance.
	if wins := p.WinningMoves(); len(wins) > 0 && random.IntN(3) == 0 {
		return p.After(wins[0])
	}
	return p
}

var equation = regexp.MustCompile(`(\d+(?: [·+−] \d+)*) = (\d+(?: [·+−] \d+)*)`)

// evaluate works out sums and differences of products.
func evaluate(expression string) *big.Int {
	sum := new(big.Int)
	for term := range strings.SplitSeq(strings.ReplaceAll(expression, "− ", "+ -"), " + ") {
		product := big.NewInt(1)
		for factor := range strings.SplitSeq(term, " · ") {
			n, _ := new(big.Int).SetString(factor, 10)
			product.Mul(product, n)
		}
		sum.Add(sum, product)
	}
	return sum
}

// said returns the visible sentences, with their digits ungrouped.
func said(r *pagetest.Reader) string {
	var sentences []string
	for _, n := range r.Find(func(n *view.Node) bool { return n.Phrase != nil }) {
		sentences = append(sentences, n.Phrase.Plain(r.Language))
	}
	return strings.ReplaceAll(strings.Join(sentences, "\n"), "\u202f", "")
}

// checkEquations returns how many equations the page shows, all of them true.
func checkEquations(t *testing.T, r *pagetest.Reader) int {
	t.Helper()
	page := said(r)
	found := equation.FindAllStringSubmatch(page, -1)
	if len(found) != strings.Count(page, "=") {
		t.Fatalf("an equation cannot be read in:\n%s", page)
	}
	for _, sides := range found {
		if evaluate(sides[1]).Cmp(evaluate(sides[2])) != 0 || sides[1] == sides[2] {
			t.Fatalf("%s is false, or says nothing, at %s", sides[0], r.Screen.Query)
		}
	}
	return len(found)
}

func hooked(r *pagetest.Reader, hook string) []*view.Node {
	return r.Find(func(n *view.Node) bool { return n.Attr("data-test") == hook })
}

func offeredMoves(r *pagetest.Reader) (moves []nim.Move) {
	for _, n := range hooked(r, "winning-move") {
		move := nim.Move{Pile: nim.Both, Take: nim.Must(strconv.ParseInt(n.Attr("data-take"), 10, 64))}
		if pile := n.Attr("data-pile"); pile != "both" {
			move.Pile = nim.Must(strconv.Atoi(pile)) - 1
		}
		moves = append(moves, move)
	}
	return moves
}

func TestThousandsOfWinningMovesAreCountedAndTheFirstAreListed(t *testing.T) {
	position := nim.Rules{Take: nim.Named(nim.Primes), LastLoses: true}.At(3511, 4892, 3538, 290, 1749, 4850, 2265, 572, 1880, 4623, 2487, 4941)
	all := position.WinningMoves()
	if len(all) <= mostListed {
		t.Fatalf("only %d moves win", len(all))
	}
	r := pagetest.Open(t, Routes, address.Game(position).With("show", "answer").String())
	r.Wait()
	r.Sees("The first 520 of " + strconv.Itoa(len(all)) + " winning moves")
	if got := offeredMoves(r); !slices.Equal(got, all[:mostListed]) {
		t.Errorf("the lab offers %v", got)
	}
}

func svgNodes(n *view.Node, inside bool) (count int) {
	if n == nil || n.Tag == "" {
		return 0
	}
	if inside = inside || n.Tag == "svg"; inside {
		count++
	}
	for _, child := range n.Children {
		count += svgNodes(child, inside)
	}
	return count
}

// pagetest checks each drawing for gaps and wrong plurals in every language.
func TestEveryExplanationIsTrueAndWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 8))
	takes, equations := seededTakes(random), 0
	for i := range 2000 {
		p := seededPosition(random, takes)
		at := address.Game(p).With("against", []string{"perfect", "friend"}[i%2]).With("show", "answer").String()
		r := pagetest.Open(t, Routes, at)
		r.Language = text.Languages()[i/2%len(text.Languages())]
		r.Wait()
		equations += checkEquations(t, r)
		checkCount(t, r, p)
		if p.Race > 0 {
			checkRaceWords(t, r)
		}
		if wins := hooked(r, "verdict")[0].Attr("data-mover") == "wins"; wins == p.Safe() || r.Hook("why") == "" {
			t.Fatalf("%s: the verdict is %q, because %q", at, r.Hook("verdict"), r.Hook("why"))
		}
		if nodes := svgNodes(r.Screen.Body, false); nodes > 1500 {
			t.Fatalf("%s: %d SVG nodes", at, nodes)
		}
		moves := offeredMoves(r)
		wins := p.WinningMoves()
		if p.Take.Name() == nim.Odds && len(wins) > 1 {
			var all int64
			for pile := range p.Piles {
				all += p.Choices(pile)
			}
			if all != int64(len(wins)) {
				t.Fatalf("%s: not every move wins", at)
			}
			wins = wins[:1]
		}
		if !slices.Equal(moves, wins[:min(len(wins), mostListed)]) {
			t.Fatalf("%s offers %v", at, moves)
		}
		for _, move := range moves {
			if !p.Legal(move) || !p.After(move).Safe() {
				t.Fatalf("%s: %v does not win", at, move)
			}
		}
		if len(moves) > 0 {
			checkTheMoveExplained(t, p)
			r.Press("winning-move")
			if fate := hooked(r, "verdict")[0].Attr("data-mover"); fate != "loses" {
				t.Fatalf("%s: after a winning move the opponent %s", at, fate)
			}
			equations += checkEquations(t, r)
		}
	}
	if equations < 2000 {
		t.Errorf("only %d equations were seen", equations)
	}
}

// checkCount counts the safe piles one by one, where they are few.
func checkCount(t *testing.T, r *pagetest.Reader, p nim.Position) {
	t.Helper()
	shown := r.Hook("safe-count")
	if (shown != "") != (len(p.Piles) == 1) {
		t.Fatalf("%s counts %q", r.Screen.Query, shown)
	}
	if shown == "" || p.Piles[0] > 2000 {
		return
	}
	count := 0
	for n := range p.Piles[0] {
		if p.At(n + 1).Safe() {
			count++
		}
	}
	want(t, shown, strconv.Itoa(count))
}

var pileWords = regexp.MustCompile(`(?i)\b(tak(e|es|ing|en)|took|piles?|match(es)?|to leave|quit\w+|mont[oó]n\w*|cerillas?)\b`)

// checkRaceWords fails if the board or the answer speaks of a race as a pile.
func checkRaceWords(t *testing.T, r *pagetest.Reader) {
	t.Helper()
	for _, part := range r.Find(func(n *view.Node) bool {
		return n.Attr("id") == tableID || slices.Contains([]string{"why", "winning-move", "review"}, n.Attr("data-test"))
	}) {
		if word := pileWords.FindString(r.TextOf(part)); word != "" {
			t.Fatalf("%s says %q in %q", r.Screen.Query, word, r.TextOf(part))
		}
	}
}

func TestARaceIsPlayedAndReviewedAsAdding(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?race=12&take=1-3&first=computer")
	r.Wait()
	r.Press("Moves")
	for ; r.Hook("review") == ""; r.Wait() {
		r.Press("hint")
		checkRaceWords(t, r)
		r.Press("Add 1")
	}
	checkRaceWords(t, r)
	if checkEquations(t, r) < 4 {
		t.Errorf("the review is %q", r.Hook("review"))
	}
}

// checkTheMoveExplained holds the move to what the words claim of it.
func checkTheMoveExplained(t *testing.T, p nim.Position) {
	t.Helper()
	move, reason := p.Reason().Move, p.Reason()
	after := p.After(move).Reason()
	holds := after.Safe
	switch {
	case reason.Strategy == nim.Pairs:
	case reason.Terms != nil:
		holds = holds && move.Take == slices.Min(reason.Terms)
	case reason.Alone:
		holds = holds && move.Pile == reason.Pile && (reason.Bundled.Divisor == 0 || move.Take == reason.Bundled.Remainder)
	case reason.Strategy == nim.Ones:
		holds = holds && after.Ones%2 == 1 && after.Large == 0 && (reason.Large == 0 || reason.Values[move.Pile] > 1)
	default:
		odd := slices.IndexFunc(nim.Columns(reason.Values), func(c nim.Column) bool { return !c.Paired() })
		holds = holds && after.Sum == 0 && slices.Contains(nim.Columns(reason.Values)[odd].Piles, move.Pile)
	}
	if !holds {
		t.Fatalf("%s: %v is not the move that the words describe", address.Game(p), move)
	}
}

func TestEachKindOfPositionGetsItsOwnReason(t *testing.T) {
	for query, wanted := range map[string][]string{
		"":                                    {"37 = 5 · 7 + 2", "37 − 2 = 35", "Safe to leave: 28 and 35"},
		"piles=17&take=1-3&last=loses":        {"17 = 1 + 4 · 4 + 0", "was safe to leave"},
		"piles=1&take=1-3&last=loses":         {"Just one match is left"},
		"piles=0,9,0&take=any&last=loses":     {"Only pile 2", "taking 8 leaves a single match"},
		"piles=7,8&take=any&against=friend":   {"like a mirror", "8 − 1 = 7"},
		"piles=3,4,5&take=any&first=computer": {"odd column is that of 2", "3 − 2 = 1"},
		"piles=1,2,5000&take=any":             {"odd column is that of 2¹²"},
		"piles=9,10,14&take=1-3":              {"14 = 3 · 4 + 2", "count the piles as 1, 2 and 2"},
		"piles=1,1,5&take=any&last=loses":     {"only pile 3 is above 1", "5 − 4 = 1"},
		"piles=2,2&take=any&last=loses":       {"While some pile is above 1, it is safe to leave two equal piles"},
		"piles=4,4&take=1-3&last=loses":       {"0 piles count as 1", "turns its 0 into 1"},
		"piles=100&take=2,4,7":                {"from 4 on, the safe numbers repeat every 3", "100 = 32 · 3 + 4"},
		"piles=100,9&take=2,4,7":              {"from 8 on, the values repeat every 3", "100 = 30 · 3 + 10"},
		"piles=60&take=2,3,5,8,9,10":          {"the safe numbers repeat every 13", "This stretch of 13"},
		"piles=0&last=loses":                  {"the table is empty", "whoever cannot move has won"},
		"piles=1,2&take=3,5":                  {"no pile has more than 2, and the smallest move takes 3"},
		"piles=500&take=powers":               {"No power of 2 is a multiple of 3", "500 = 166 · 3 + 2", "How many numbers from 1 to 500 are safe?"},
		"piles=79&take=squares":               {"No simple rule is known", "Here is the table", "Safe to leave: 0, 2, 5, 7, 10, 12, 15"},
		"piles=250&take=1,10,100":             {"repeat every 11"},
		"piles=40&take=half":                  {"1, 3, 7, 15, 31…", "40 − 9 = 31"},
		"piles=40&take=half&last=loses":       {"2, 5, 11, 23, 47…", "40 − 17 = 23"},
		"piles=9&take=divisors&last=loses":    {"2, 5, 7, 9, 11…", "9 was safe to leave"},
		"piles=28&take=previous":              {"28 = 16 + 8 + 4", "28 − 4 = 24", "1, 2, 4, 8, 16, 32…"},
		"piles=20&take=double":                {"Zeckendorf", "20 = 13 + 5 + 2", "1, 2, 3, 5, 8, 13…"},
		"piles=20&take=double&last=loses":     {"20 = 13 + 5 + 1 + 1", "whoever starts can always win"},
		"race=100&take=1-10":                  {"in steps of 11", "1, 12, 23, 34, 45…", "0 + 1 = 1", "Safe to say: 100, 89, 78, …, 12, 1."},
		"race=1&take=double":                  {"the first move may not reach it"},
		"race=100&take=1,3,4":                 {"repeat every 7", "to 100."},
		"race=20&take=1-3&said=9":             {"Safe to say: 20, 16, 12."},
		"piles=37&take=even":                  {"Only 0 and 1 are safe", "37 − 36 = 1"},
		"piles=37&take=even&last=loses":       {"Only 2 and 3 are safe", "37 − 34 = 3"},
		"piles=32&take=previous":              {"32 is a single part"},
		"piles=9,14&take=wythoff":             {"In every pair, the smaller"},
		"piles=9,14&take=wythoff&last=loses":  {"From a difference of 2 on"},
		"race=21&take=1-3&last=loses":         {"count back from 20", "4, 8, 12, 16 and 20"},
	} {
		why := pagetest.Open(t, Routes, "play/?show=answer&"+query).Hook("why")
		for _, part := range wanted {
			if !strings.Contains(why, part) {
				t.Errorf("%s: no %q in %q", query, part, why)
			}
		}
	}
}

func TestTheAnswerSaysWhoseTurnItIsOnceAndAsksNothing(t *testing.T) {
	for _, query := range []string{"piles=21&take=1-3", "race=20&take=1,3,4", "piles=20&take=double", "race=9&take=previous", "piles=0"} {
		why := pagetest.Open(t, Routes, "play/?show=answer&"+query).Hook("why")
		if strings.Contains(why, "your turn") || !strings.HasSuffix(why, ".") {
			t.Errorf("%s: %s", query, why)
		}
	}
}

func TestALongPatternIsSeenThroughAWindow(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=5000,3&take=3,20,42,45&show=answer")
	r.Sees("repeat every 2232", "the numbers from 0 to 23")
	r.Press("Later")
	r.Sees("the numbers from 24 to 47")
	r.Press("To the end")
	r.SeesNo("the numbers from 24 to 47")
	r.Press("To the start")
	r.Sees("the numbers from 0 to 23")
}

func TestASetWithNoKnownPeriodIsSolvedUpToTheBound(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/?piles=100000,7&take=3,24,26,47,50&show=answer")
	r.Press("To the end")
	r.Sees("each value worked out", "to 100 000.")
	r.Enter("piles", "100001, 7")
	r.Sees("the largest pile that can be solved")
	want(t, r.Hook("pile"), "100 000 7")
}

func TestACounterexampleGoesOnTheTableAndItsVerdictStays(t *testing.T) {
	r := pagetest.Open(t, Routes, "play/")
	r.Press("Spotted a pattern")
	r.Press("Test my rule")
	r.Press("Play that game")
	want(t, r.Hook("pile"), "7")
	r.Sees("It fails at 7.")
}

func TestNoPeriodIsClaimedForAnEndlessList(t *testing.T) {
	for _, query := range []string{"piles=900&take=squares", "piles=900,5&take=primes", "race=900&take=fibonacci"} {
		pagetest.Open(t, Routes, "play/?show=answer&"+query).SeesNo("repeat")
	}
}

func TestTheExampleOfABrokenPartIsLegalAndWins(t *testing.T) {
	example := regexp.MustCompile(`if one player plays (\d+) from the part of (\d+), that leaves ([\d +]+), and the other plays (\d+)\.`)
	shown := 0
	for _, rule := range []string{"take=previous", "take=double", "take=previous&last=loses", "take=double&last=loses", "take=double&after=2"} {
		for pile := 1; pile <= 110; pile++ {
			r := pagetest.Open(t, Routes, fmt.Sprintf("play/?show=answer&against=friend&piles=%d&%s", pile, rule))
			r.Wait()
			found := example.FindStringSubmatch(r.Hook("why"))
			if found == nil {
				continue
			}
			shown++
			table, _ := address.ReadGame(address.ParseQuery(fmt.Sprintf("piles=%d&%s", pile, rule)))
			p := table.Game.Position()
			if !p.Safe() {
				p = p.After(p.Reason().Move)
			}
			theirs, yours := nim.Move{Take: evaluate(found[1]).Int64()}, nim.Move{Take: evaluate(found[4]).Int64()}
			adds := evaluate(found[1]+" + "+found[3]).Cmp(evaluate(found[2])) == 0 && strings.HasSuffix(" "+found[3], " "+found[4])
			if !adds || !p.Legal(theirs) || !p.After(theirs).Legal(yours) || !p.After(theirs).After(yours).Safe() {
				t.Errorf("%s, pile %d: %s", rule, pile, found[0])
			}
		}
	}
	if shown < 300 {
		t.Errorf("only %d examples", shown)
	}
}

func TestWhySaysNothingOfNumbersOutOfPlay(t *testing.T) {
	pagetest.Open(t, Routes, "play/?race=10&take=3,4&show=answer").Sees(": 3, 8, 9 and 10")
	pagetest.Open(t, Routes, "play/?piles=9&take=1,10,100&show=answer").SeesNo("repeat every")
	pagetest.Open(t, Routes, "play/?piles=245&take=1,10,100&show=answer").Sees("repeat every 11")
}

func TestAPictureOfValuesOrRemaindersSaysSo(t *testing.T) {
	for query, said := range map[string][]string{
		"piles=11,15&take=squares": {"two equal values", "Value"},
		"piles=9,14&take=1-3":      {"two equal remainders", "Remainder"},
		"piles=9,14&take=any":      {"two equal piles"},
	} {
		r := pagetest.Open(t, Routes, "play/?show=answer&"+query)
		r.Wait()
		r.Sees(said...)
	}
	pagetest.Open(t, Routes, "play/?show=answer&piles=3,6&take=1-2").SeesNo("Remainder")
}

func TestAWhyNeverGivesTheReaderTheWinnersPart(t *testing.T) {
	for _, take := range address.NamedTakes() {
		r := pagetest.Open(t, Routes, "play/?show=answer&take="+take.String())
		r.Wait()
		_, reason, _ := strings.Cut(r.Hook("why"), "whatever they do.")
		if reason == "" || regexp.MustCompile(`(?i)\byou (play|win)|your opponent`).MatchString(reason) {
			t.Errorf("%s: %s", take, reason)
		}
	}
}

func TestTheWordsSuitTheCornersOfAGame(t *testing.T) {
	for query, said := range map[string]string{
		"race=20&take=double&said=12&after=2&last=loses": "7 = 5 + 2",
		"piles=9&take=double&after=1&last=loses":         "In a new game",
		"piles=6&take=odd":                               "you lose however you both play",
		"piles=6&take=odd&first=computer":                "The computer is to move, and loses however",
		"piles=1&last=loses&against=friend":              "loses however both play",
		"piles=3&take=2,5&moves=1:2":                     "the pile has only 1",
	} {
		r := pagetest.Open(t, Routes, "play/?show=answer&"+query)
		r.Sees(said)
	}
}
