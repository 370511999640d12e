package claim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"corro/solver/claim"
	"corro/solver/josephus"
	"corro/solver/nim"
)

func Example() {
	seatOne := claim.Circle{K: 2, Sizes: claim.AllSizes, Winner: claim.GivenSeat, Seat: 1}
	fmt.Println(seatOne.Test().Example.N())

	sixes := claim.Piles{Rules: nim.Rules{Take: nim.Must(nim.UpTo(6))}, Count: 1, Plan: claim.LeaveMultiple, Divisor: 6}
	fmt.Println(sixes.Test().Example.Piles)
	sixes.Divisor = 7
	fmt.Println(sixes.Test().Proof)
	// Output:
	// 3
	// [6]
	// bundling
}

func fits(c claim.Circle, n int64) bool {
	circle := josephus.Must(n, c.K, 1)
	if c.OutFirst {
		circle = circle.WithFirstOut(1)
	}
	survivor := circle.Survivor()
	if c.FromZero {
		survivor--
	}
	if seat, single := c.Predicts(n); single {
		return seat == survivor
	}
	return survivor%2 == 1 == (c.Winner == claim.AnOddSeat)
}

func TestCircleClaimsAreRefutedAtTheFirstFailureOrHoldFarBeyondTheSearch(t *testing.T) {
	nth := map[claim.Sizes]func(i int64) int64{
		claim.AllSizes:   func(i int64) int64 { return i + 1 },
		claim.EvenSizes:  func(i int64) int64 { return 2 * i },
		claim.OddSizes:   func(i int64) int64 { return 2*i + 1 },
		claim.Powers:     func(i int64) int64 { return 1 << (1 + (i-1)%58) },
		claim.BelowPower: func(i int64) int64 { return 1<<(2+(i-1)%58) - 1 },
	}
	winners := []claim.Winner{
		claim.GivenSeat, claim.LastSeat, claim.LastOddSeat, claim.AnOddSeat, claim.AnEvenSeat,
		claim.SeatR, claim.Seat2R, claim.Seat2RPlus1, claim.Seat2ROrLast,
	}
	proved := 0
	for variant := range int64(4 * 12) {
		for sizes, size := range nth {
			for _, winner := range winners {
				c := claim.Circle{K: 1 + variant/4, Sizes: sizes, Winner: winner, Seat: 1 - variant%2, FromZero: variant%2 == 1, OutFirst: variant%4 > 1}
				result := c.Test()
				if result.Refuted {
					i := int64(1)
					for fits(c, size(i)) {
						i++
					}
					if size(i) != result.Example.N() {
						t.Errorf("%+v: refuted by %d, want %d", c, result.Example.N(), size(i))
					}
				} else if result.Proof != claim.Unproved {
					proved++
					for i := int64(1); i < 1e15; i += i/3 + 1 {
						if !fits(c, size(i)) {
							t.Errorf("%+v: proved by %s, but fails at %d", c, result.Proof, size(i))
						}
					}
				}
			}
		}
	}
	if proved < 45 {
		t.Errorf("only %d claims were proved", proved)
	}
}

func TestOnePileClaimsAgreeWithALongSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	proved := 0
	for range 3000 {
		take := []nim.Take{
			nim.Any(), nim.Must(nim.UpTo(1 + random.Int64N(7))),
			nim.Must(nim.Set(1+random.Int64N(3), 1+random.Int64N(7), 1+random.Int64N(9))),
		}[random.IntN(3)]
		c := claim.Piles{Rules: nim.Rules{Take: take, LastLoses: random.IntN(2) == 0}, Count: 1, Divisor: 2 + random.Int64N(7)}
		c.Remainders = []int64{random.Int64N(2)}
		c.Plan = []claim.Plan{claim.FirstWins, claim.SecondWins, claim.LeaveEven, claim.LeaveOdd, claim.LeaveMultiple}[random.IntN(5)]

		want, at := claim.Flawless, int64(0)
		for size := range int64(2000) {
			p := c.Rules.At(size)
			if named := c.Names(p.Piles); !p.Over() && named && !p.Safe() {
				want, at = claim.Loses, size
				break
			} else if !p.Over() && !named && p.Safe() && want == claim.Flawless {
				want, at = claim.Misses, size
			}
		}
		got := c.Test()
		if got.Flaw != want || want != claim.Flawless && got.Example.Piles[0] != at {
			t.Fatalf("%+v: flaw %d at %v, want %d at %d", c, got.Flaw, got.Example.Piles, want, at)
		}
		if (got.Proof != claim.Unproved) != (want == claim.Flawless) {
			t.Fatalf("%+v: proof %q with flaw %d", c, got.Proof, want)
		}
		if want == claim.Flawless {
			proved++
		}
	}
	if proved < 100 {
		t.Errorf("only %d claims were proved", proved)
	}
}

func TestKnownPileClaims(t *testing.T) {
	upTo := func(most int64) nim.Rules { return nim.Rules{Take: nim.Must(nim.UpTo(most))} }
	large := nim.Rules{Take: nim.Must(nim.Set(40, 50))}
	for _, test := range []struct {
		claim claim.Piles
		flaw  claim.Flaw
		piles []int64
		proof claim.Proof
	}{
		{claim.Piles{Rules: upTo(6), Count: 1, Plan: claim.FirstWins}, claim.Misses, []int64{7}, ""},
		{claim.Piles{Rules: upTo(6), Count: 1, Plan: claim.LeaveMultiple, Divisor: 14}, claim.Misses, []int64{7}, ""},
		{claim.Piles{Rules: upTo(1e15), Count: 1, Plan: claim.FirstWins}, claim.Misses, []int64{1e15 + 1}, ""},
		{claim.Piles{Rules: upTo(1e18), Count: 1, Plan: claim.FirstWins}, claim.Flawless, nil, claim.Unproved},
		{claim.Piles{Count: 2, Plan: claim.LeaveEven}, claim.Loses, []int64{0, 2}, ""},
		{claim.Piles{Count: 2, Plan: claim.LeaveEqual}, claim.Flawless, nil, claim.Mirroring},
		{claim.Piles{Count: 3, Plan: claim.LeaveEqual}, claim.Loses, []int64{1, 1, 1}, ""},
		{claim.Piles{Count: 4, Plan: claim.LeaveEqual}, claim.Misses, []int64{0, 0, 1, 1}, ""},
		{claim.Piles{Count: 12, Plan: claim.LeavePaired}, claim.Flawless, nil, claim.Pairing},
		{claim.Piles{Rules: nim.Rules{LastLoses: true}, Count: 2, Plan: claim.LeavePaired}, claim.Loses, []int64{1, 1}, ""},
		{claim.Piles{Rules: upTo(3), Count: 3, Plan: claim.LeavePairedRemainders, Divisor: 4}, claim.Flawless, nil, claim.PairingRemainders},
		{claim.Piles{Rules: nim.Rules{LastLoses: true}, Count: 3, Plan: claim.LeavePaired}, claim.Loses, []int64{0, 1, 1}, ""},
		// True of every small game, and false of larger ones.
		{claim.Piles{Rules: upTo(500), Count: 2, Plan: claim.LeaveEqual}, claim.Misses, []int64{0, 501}, ""},
		{claim.Piles{Rules: large, Count: 4, Plan: claim.FirstWins}, claim.Misses, []int64{0, 0, 40, 40}, ""},
		{claim.Piles{Rules: large, Count: 4, Plan: claim.SecondWins}, claim.Loses, []int64{0, 0, 0, 40}, ""},
	} {
		got := test.claim.Test()
		if got.Flaw != test.flaw || got.Proof != test.proof || test.piles != nil && !slices.Equal(got.Example.Piles, test.piles) {
			t.Errorf("%+v: got %+v", test.claim, got)
		}
	}
}

func TestAClaimAboutSeveralPilesThatHoldsSurvivesRandomPositions(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	plans := []claim.Plan{
		claim.FirstWins, claim.SecondWins, claim.LeaveEven, claim.LeaveOdd, claim.LeaveMultiple,
		claim.LeaveEqual, claim.LeavePaired, claim.LeavePairedRemainders,
	}
	held := 0
	for range 150 {
		most := 1 + random.Int64N([]int64{4, 50, 1e5, 1e17}[random.IntN(4)])
		take := []nim.Take{
			nim.Any(), nim.Must(nim.UpTo(most)), nim.Must(nim.Set(1, 1+most%50)),
			nim.Must(nim.Set(1+random.Int64N(50), 1+random.Int64N(50), 1+random.Int64N(50))),
		}[random.IntN(4)]
		c := claim.Piles{Rules: nim.Rules{Take: take, LastLoses: random.IntN(3) == 0}, Count: []int{2, 3, 4, 12}[random.IntN(4)]}
		c.Divisor = min(most+1, claim.MaxDivisor)
		for _, c.Plan = range plans {
			result := c.Test()
			p := result.Example
			if len(p.Piles) != c.Count || p.Check() != nil || p.Over() || (c.Names(p.Piles) == p.Safe()) != (result.Flaw == claim.Flawless) {
				t.Fatalf("%+v: flaw %d at %v", c, result.Flaw, p.Piles)
			}
			if result.Flaw != claim.Flawless {
				continue
			}
			held++
			for range 500 {
				for i := range p.Piles {
					p.Piles[i] = random.Int64N(take.LargestPile()) >> random.IntN(60)
				}
				if wins := p.WinningMoves(); len(wins) > 0 && random.IntN(2) == 0 {
					p = p.After(wins[0])
				}
				if !p.Over() && c.Names(p.Piles) != p.Safe() {
					t.Fatalf("%+v is said to hold, but fails at %v", c, p.Piles)
				}
			}
		}
	}
	if held < 40 {
		t.Errorf("only %d claims held", held)
	}
}

func BenchmarkPiles(b *testing.B) {
	for _, take := range []nim.Take{nim.Any(), nim.Must(nim.Set(40, 50)), nim.Must(nim.Set(3, 24, 26, 47, 50))} {
		for _, count := range []int{1, 3, 12} {
			b.Run(fmt.Sprint(count, " of ", take), func(b *testing.B) {
				for b.Loop() {
					claim.Piles{Rules: nim.Rules{Take: take}, Count: count, Plan: claim.LeaveEven}.Test()
				}
			})
		}
	}
}
