package circlelab

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/josephus"
)

var (
	equation = regexp.MustCompile(`^[0-9⁰¹²³⁴-⁹ +−·]+ = [0-9⁰¹²³⁴-⁹ +−·]+$`)
	binary   = regexp.MustCompile(`(\d+) \pL+ ([01]+)\. .* ([01]+), \D+(\d+)\.`)
)

// evaluate works out a sum of products, such as "3 + 10 − 2 · 5" or "2⁵ + 9".
func evaluate(sum string) *big.Int {
	total := new(big.Int)
	for term := range strings.SplitSeq(strings.ReplaceAll(sum, " − ", " + -"), " + ") {
		product := big.NewInt(1)
		for factor := range strings.SplitSeq(term, " · ") {
			digits, negative := strings.CutPrefix(factor, "-")
			value, err := text.Limit{Max: 2 * josephus.MaxN}.Read(digits)
			if err != nil {
				panic(err)
			}
			if negative {
				value = -value
			}
			product.Mul(product, big.NewInt(value))
		}
		total.Add(total, product)
	}
	return total
}

func randomCircle(random *rand.Rand) josephus.Circle {
	n := 1 + random.Int64N([]int64{4, 20, 150, 1e5, 1e12, josephus.MaxN}[random.IntN(6)])
	k := 1 + random.Int64N([]int64{2, 3, 12, 300}[random.IntN(4)])
	c := josephus.Must(n, k, 1+random.Int64N(n)*random.Int64N(2)).WithFrom(random.Int64N(2))
	if random.IntN(3) == 0 {
		c = c.WithFirstOut(c.Start())
	}
	counted, err := c.WithRhyme(strings.TrimSpace(strings.Repeat("la ", int(k))))
	switch random.IntN(5) {
	case 0:
		counted, err = c.WithCounts(k, 1+random.Int64N(9), 2)
	case 1:
		counted, err = c.WithGrowingCounts(k, 1+random.Int64N(3))
	case 2, 3:
		return c
	}
	if err != nil {
		return c
	}
	return counted
}

// Opening a page also checks that each of its sentences is whole, in each language.
func TestEveryExplanationIsTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	plain := strings.NewReplacer("\u202f", "", "\u00a0", " ")
	for i := range 800 {
		c := randomCircle(random)
		r := openLab(t, address.CirclePosition{Circle: c, At: random.Int64N(c.N()), Seat: 1 + random.Int64N(c.N())}.
			Address().With("show", "answer").Query.String())
		for r.Hook("survivor") == "" && r.Tick() {
		}
		survivor := fmt.Sprint(c.Number(c.Survivor()))
		wantHooks(t, r, "survivor", survivor)

		var last string
		for _, n := range r.Find(func(n *view.Node) bool { return n.Phrase != nil }) {
			said := plain.Replace(n.Phrase.Plain(text.Languages()[i%len(text.Languages())]))
			if left, right, _ := strings.Cut(said, " = "); equation.MatchString(said) {
				if evaluate(left).Cmp(evaluate(right)) != 0 {
					t.Fatalf("%v: %s is false", c, said)
				}
				last = right
			} else if m := binary.FindStringSubmatch(said); m != nil {
				digits, _ := new(big.Int).SetString(m[2], 2)
				rotated, _ := new(big.Int).SetString(m[3], 2)
				if digits.String() != m[1] || rotated.String() != m[4] {
					t.Fatalf("%v: %s is false", c, said)
				}
			}
		}
		if c.N() > 1 && c.K() != 1 && last != survivor {
			t.Fatalf("%v: the equations end in %q, not in %s", c, last, survivor)
		}
		if sizes := sizesAround(c); !slices.Contains(sizes, c.N()) || sizes[0] < c.Start() {
			t.Fatalf("%v: the plot has the sizes %v", c, sizes)
		}
	}
}

func TestOnlyTheWinnersSeatIsGoldInTheRotation(t *testing.T) {
	for query, gold := range map[string]int{"n=3": 1, "n=3&from=0": 1, "n=3&out=3": 0, "n=6&start=4": 0} {
		r := pagetest.Open(t, Routes, "circle/?show=answer&"+query)
		r.Wait()
		rotation := r.FindAll(func(n *view.Node) bool { return strings.Contains(n.Classes, "rotation") })[0]
		if got := strings.Count((view.Setting{Language: "en"}).HTML(rotation), "gold"); got != gold {
			t.Errorf("%s has %d numbers in gold", query, got)
		}
	}
}
