// Package claim tests a reader's conjecture about a game. It finds the smallest
// counterexample, or names the argument that proves the claim, or else says
// how far it looked.
package claim

// Proof names an argument that settles a claim for every case.
type Proof string

// The arguments that the package knows.
const (
	// Unproved means only that no case up to the bound fails.
	Unproved Proof = ""

	// InOrder: with k = 1 the seats leave in order.
	InOrder Proof = "in-order"
	// EvensLeave: with k = 2 the first lap removes every second seat.
	EvensLeave Proof = "evens-leave"
	// Halving: with k = 2 a power of two halves and the turn returns.
	Halving Proof = "halving"
	// Reducing: with k = 2, r exits leave a power of two and the turn at 2r + 1.
	Reducing Proof = "reducing"
	// AllButOne: n = 2^m − 1 has the largest r there can be, and 2r + 1 = n.
	AllButOne Proof = "all-but-one"
	// Dealing: if seat 1 leaves first, r exits leave the turn at 2r. With r = 0, each lap spares seat n.
	Dealing Proof = "dealing"

	// TakeAll: one pile, any amount.
	TakeAll Proof = "take-all"
	// Bundling: under 1 to m, x is answered with m + 1 − x.
	Bundling Proof = "bundling"
	// BundlingAndOne: the same, with one piece set aside for the opponent.
	BundlingAndOne Proof = "bundling-and-one"
	// Repeating: the claim and the safe numbers both repeat, and agree for a whole cycle.
	Repeating Proof = "repeating"
	// WholeRace: a race has an end, so the cases settle every number said in it.
	WholeRace Proof = "whole-race"
	// LargestMove: the largest even amount leaves no move.
	LargestMove Proof = "largest-move"
	// Threes: no power of two is a multiple of 3, and 1 and 2 are powers.
	Threes Proof = "threes"
	// Parity: every amount is odd, so every move changes the total's parity.
	Parity Proof = "parity"
	// OddDivisors: an odd pile has only odd divisors, and 1 divides an even one.
	OddDivisors Proof = "odd-divisors"
	// OddDivisorsAndTwo: the same from 5 up, when the last move loses.
	OddDivisorsAndTwo Proof = "odd-divisors-and-two"
	// Doubling: taking at most half, 2s + 1 is the least pile that cannot reach s.
	Doubling Proof = "doubling"
	// SmallestPower: taking the smallest term of a binary sum puts the next out of reach.
	SmallestPower Proof = "smallest-power"
	// SmallestFibonacci: likewise with Zeckendorf's sum (Whinihan).
	SmallestFibonacci Proof = "smallest-fibonacci"
	// LeaveOne: the first move can take all but the last piece, which loses.
	LeaveOne Proof = "leave-one"
	// Golden: Wythoff's pairs use each number once, and each difference once.
	Golden Proof = "golden"
	// Mirroring: two equal piles.
	Mirroring Proof = "mirroring"
	// Pairing: Bouton's theorem.
	Pairing Proof = "pairing"
	// PairingRemainders: Bouton's theorem on each pile's remainder.
	PairingRemainders Proof = "pairing-remainders"
)
