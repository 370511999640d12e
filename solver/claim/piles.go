package claim

import (
	"math"
	"slices"

	"corro/solver/nim"
)

// Plan says which positions a claim takes to be the safe ones.
type Plan string

// The kinds of Plan.
const (
	// FirstWins takes no position to be safe, and SecondWins takes all to be.
	FirstWins  Plan = "first"
	SecondWins Plan = "second"
	// These three are about the total of the piles.
	LeaveEven     Plan = "even"
	LeaveOdd      Plan = "odd"
	LeaveMultiple Plan = "multiple"
	LeaveEqual    Plan = "equal"
	// LeavePaired pairs off the piles' bundles of 1, 2, 4, 8, …
	LeavePaired Plan = "paired"
	// LeavePairedRemainders does so with each pile's remainder by the divisor.
	LeavePairedRemainders Plan = "remainders"
)

// MaxDivisor is the largest divisor that a claim can name.
const MaxDivisor = 1_000_000

// Piles claims that a plan names exactly the safe positions of a game.
type Piles struct {
	Rules nim.Rules
	// Count is the number of piles.
	Count int
	Plan  Plan
	// Divisor, from 2, and Plus, below it, complete the plans that need them.
	Divisor, Plus int64
}

// Flaw is how a Piles claim fails.
type Flaw int

// The flaws, the graver last.
const (
	Flawless Flaw = iota
	// Misses means that the plan passes over a safe position.
	Misses
	// Loses means that the plan leaves a position which is not safe.
	Loses
)

// PilesResult is the outcome of testing a Piles claim.
type PilesResult struct {
	Flaw Flaw
	// Example is the smallest position tried with the graver flaw. Without a
	// flaw it is a small game that the claim says how to win.
	Example nim.Position
	Proof   Proof
	// Largest is the largest pile tried.
	Largest int64
}

// multiple returns the plan as "a multiple of divisor, plus", if it is one.
func (c Piles) multiple() (divisor, plus int64, ok bool) {
	switch c.Plan {
	case LeaveEven:
		return 2, 0, true
	case LeaveOdd:
		return 2, 1, true
	case LeaveMultiple:
		return c.Divisor, c.Plus, true
	default:
		return 0, 0, false
	}
}

// Names reports whether the claim takes these piles to be safe.
func (c Piles) Names(piles []int64) bool {
	var total uint64 // twelve of the largest piles overflow an int64
	var unpaired int64
	for _, pile := range piles {
		total += uint64(pile)
		if c.Plan == LeavePairedRemainders {
			pile %= c.Divisor
		}
		unpaired ^= pile
	}
	if divisor, plus, ok := c.multiple(); ok {
		return total%uint64(divisor) == uint64(plus)
	}
	switch c.Plan {
	case FirstWins, SecondWins:
		return c.Plan == SecondWins
	case LeaveEqual:
		return slices.Min(piles) == slices.Max(piles)
	default:
		return unpaired == 0
	}
}

// Test looks for a flaw among the positions in which a move can be made.
func (c Piles) Test() PilesResult {
	cases, settled := c.cases()
	var result PilesResult
	var best int64
	for piles := range cases {
		p := nim.Position{Rules: c.Rules, Piles: piles}
		if p.Over() {
			continue
		}
		result.Largest = max(result.Largest, slices.Max(piles))
		flaw, cost := c.judge(p)
		if result.Example.Piles == nil || flaw > result.Flaw || flaw == result.Flaw && cost < best {
			result.Flaw, result.Example, best = flaw, p.At(piles...), cost
		}
	}
	if result.Flaw == Flawless {
		result.Proof = c.proof(settled)
	}
	return result
}

// judge returns the claim's flaw at p, and how poor an example p makes.
func (c Piles) judge(p nim.Position) (flaw Flaw, cost int64) {
	var total int64
	for _, pile := range p.Piles {
		total = min(total+pile, 2*nim.MaxPile)
	}
	switch named, safe := c.Names(p.Piles), p.Safe(); {
	case named && !safe:
		return Loses, total
	case safe && !named:
		return Misses, total
	case safe:
		return Flawless, math.MaxInt64
	}
	// A dozen moves' worth, evenly spread, is short but not trivial.
	ideal := 13 * c.Rules.Take.Least()
	return Flawless, max(total-ideal, ideal-total) + slices.Max(p.Piles)/2
}

// proof names the argument for a claim in which no flaw was found.
func (c Piles) proof(settled bool) Proof {
	lone := c.Rules.At(c.Rules.Take.Least()).Reason()
	switch {
	case settled:
		return loneProofs[lone.Strategy]
	case c.Rules.LastLoses || c.Count == 1:
		return Unproved
	case lone.Measure == nim.BySize && c.Plan == LeaveEqual && c.Count == 2:
		return Mirroring
	case lone.Measure == nim.BySize && c.Plan == LeavePaired:
		return Pairing
	case lone.Measure == nim.ByRemainder && c.Plan == LeavePairedRemainders && c.Divisor == lone.Bundled.Divisor:
		return PairingRemainders
	}
	return Unproved
}

// loneProofs are the arguments for a claim that one pile's strategy bears out.
var loneProofs = map[nim.Strategy]Proof{
	nim.TakeAll: TakeAll, nim.Bundles: Bundling, nim.BundlesAndOne: BundlingAndOne, nim.Table: Repeating,
}
