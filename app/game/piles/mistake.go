package piles

import (
	"slices"

	"corro/app/text"
	"corro/app/ui"
	"corro/solver/claim"
	"corro/solver/nim"
)

var mistakeWords = text.Open(files, "mistake")

// Slip is a way of going wrong with piles.
type Slip string

// The slips.
const (
	// Three claims about every game, which a reader states.

	FirstAlwaysWins  Slip = "first-always"
	SecondAlwaysWins Slip = "second-always"
	ParityDecides    Slip = "parity"

	// Three habits, which only a run of moves shows.

	ShortBundles   Slip = "short-bundles"   // multiples of 6, not of 7
	WrongEnding    Slip = "wrong-ending"    // multiples of 4 when the last one loses
	CompletesEarly Slip = "completes-early" // pairs of moves that make 7, from a number that is not safe

	// One position, misjudged.

	LeavesUnsafe Slip = "unsafe"
	DoubtsSafe   Slip = "doubts-safe"
	EqualPiles   Slip = "equal-piles" // leaves them where a move may take both
	FacesSafe    Slip = "faces-safe"  // starts from a position that is safe to leave
)

// Mistake is a losing move or a wrong claim, with a short reply. It is also the
// figure that bears the reply out.
type Mistake struct {
	Slip Slip
	Says text.Phrase
	// Move is the index of the move that lost a game, or -1 if no move did.
	Move int
	// Game is the one that Draw shows, in which ReaderSide loses. It can be played on.
	Game       nim.Game
	ReaderSide nim.Player

	// The caller may set these before drawing. Plain is for a reader who has not
	// met the strategy: it keeps to rows of ten, and marks no number as safe.
	Counters, Plain bool
}

// Reply is the mistake as the reply to an answer.
func (m Mistake) Reply() ui.Reply { return ui.TryAgain(m.Says) }

// FindGameMistake traces a game that player has lost, or is losing, to the move
// that gave away a win which never came back. If they never had one, it says so
// once the game is over.
func FindGameMistake(game nim.Game, player nim.Player) (Mistake, bool) {
	index, found := game.LosingMove(player)
	winner, over := game.Winner()
	if !found && over && winner != player {
		return FindStartMistake(game.Opening()), true
	}
	if !found {
		return Mistake{}, false
	}
	turns := game.Review()[index:]
	left := turns[0].After
	mistake := FindSafeMistake(left)
	if len(turns) > 1 {
		// The opponent has answered: tell what they really did.
		told := sayWinningMove("answer", left, turns[1].Move)
		mistake.Game = nim.MustGame(left, turns[1].Move)
		mistake.Says = mistakeWords.Say("slipped", "piles", sayPosition(left), "answer", told)
		if over {
			mistake.Says = mistakeWords.Say("lost", "piles", sayPosition(left), "answer", told)
			mistake.nameHabit(turns)
		}
	}
	mistake.Move = index
	return mistake, true
}

// sayWinningMove words a move of the opponent's from p, as an "answer" that they
// made or as a "threat". With more than two piles the figure shows what it leaves.
func sayWinningMove(tense string, p nim.Position, move nim.Move) text.Phrase {
	left, sequel := p.After(move), ".piles"
	switch {
	case left.Over():
		sequel = ".wins"
	case len(p.Piles) == 1:
		sequel = ".pile"
	case len(p.Piles) == 2 && slices.Max(p.Piles) <= longNumber:
		sequel = ".pair"
	}
	key := tense + sequel
	if tense == "threat" { // only the tester speaks of a race's mistakes
		key = Raced(p.Rules, key)
	}
	return mistakeWords.Say(key, "what", sayTaken(p, move), "left", SayPiles(left))
}

// nameHabit names a misconception if every move of the loser's shows it, in a
// game of bundles played to its end. The turns start with the losing move.
func (m *Mistake) nameHabit(turns []nim.Turn) {
	const run = 3 // fewer moves could agree by chance
	left := turns[0].After
	size := left.Reason().Bundled.Divisor
	if size < 3 || len(left.Piles) > 1 {
		return
	}
	var leaves []int64
	var moves []nim.Move
	completes := true
	for i, turn := range turns {
		// The last move of all is no choice, for its loser.
		if i%2 == 0 && !turn.After.Over() {
			leaves = append(leaves, turn.After.Piles[0])
			completes = completes && (i == 0 || turns[i-1].Move.Take+turn.Move.Take == size)
		}
		moves = append(moves, turn.Move)
	}
	multiples := func(of int64) bool { return !slices.ContainsFunc(leaves, func(n int64) bool { return n%of != 0 }) }
	switch {
	case len(leaves) < run:
		return
	case left.LastLoses && multiples(size):
		m.Slip = WrongEnding
	case !left.LastLoses && multiples(size-1):
		m.Slip = ShortBundles
	case completes:
		m.Slip = CompletesEarly
	default:
		return
	}
	m.Game = nim.MustGame(left, moves[1:]...)
	m.Says = mistakeWords.Say(string(m.Slip), "first", leaves[0], "next", text.JoinNumbers(", ", leaves[1:run]),
		"size", size, "most", size-1, "over", turns[1].Move.Take)
}

// FindSafeMistake answers a reader who has the safety of p wrong: who left it
// or called it safe when it is not, or called it unsafe when it is.
func FindSafeMistake(p nim.Position) Mistake {
	reason := p.Reason()
	m := Mistake{Slip: LeavesUnsafe, Move: -1, Game: nim.MustGame(p), ReaderSide: nim.Second}
	piles := sayPosition(p)
	if reason.Safe {
		m.Slip = DoubtsSafe
	}
	switch {
	case p.Over() && reason.Safe:
		m.Says = mistakeWords.Say("safe.end", "piles", piles)
	case p.Over():
		m.Says = mistakeWords.Say("unsafe.end", "piles", piles)
	case !reason.Safe:
		m.Game = nim.MustGame(p, reason.Move)
		m.Says = mistakeWords.Say("unsafe", "piles", piles, "threat", sayWinningMove("threat", p, reason.Move))
	case len(p.Piles) == 1 && reason.Bundled.Quotient > 0:
		m.Says = mistakeWords.Say("safe.bundles", "piles", piles, "below", p.Piles[0]-reason.Bundled.Divisor)
	default:
		m.Says = mistakeWords.Say("safe", "piles", piles)
	}
	return m
}

// FindStartMistake answers a reader who has the losing side of p: who starts
// when it is safe, or goes second when it is not.
func FindStartMistake(p nim.Position) Mistake {
	m := FindSafeMistake(p)
	switch {
	case p.Safe():
		m.Slip, m.ReaderSide, m.Says = FacesSafe, nim.First, mistakeWords.Say("start.safe", "piles", sayPosition(p))
	case p.Over():
		m.Says = mistakeWords.Say("start.end", "piles", sayPosition(p))
	default:
		m.Says = mistakeWords.Say("start.unsafe", "piles", sayPosition(p), "threat", sayWinningMove("threat", p, m.Game.Moves()[0]))
	}
	return m
}

// RefuteClaim answers FirstAlwaysWins, SecondAlwaysWins or ParityDecides, said
// of one pile, with the smallest game in which it fails, if any does. The game
// is at its start, and the reader has the side that loses it.
func RefuteClaim(rules nim.Rules, slip Slip) (Mistake, bool) {
	p, found := counterexample(rules, slip)
	if !found {
		return Mistake{}, false
	}
	m := Mistake{Slip: slip, Move: -1, Game: nim.MustGame(p), ReaderSide: nim.Second}
	fate := mistakeWords.Say("starter.wins")
	if p.Safe() {
		m.ReaderSide, fate = nim.First, mistakeWords.Say("starter.loses")
	}
	m.Says = mistakeWords.Say(string(slip), "n", p.Piles[0], "below", p.Piles[0]-1, "fate", fate)
	return m, true
}

func counterexample(rules nim.Rules, slip Slip) (nim.Position, bool) {
	test := func(plan claim.Plan) (nim.Position, bool) {
		result := claim.Piles{Rules: rules, Count: 1, Plan: plan}.Test()
		return result.Example, result.Flaw != claim.Flawless
	}
	if slip == FirstAlwaysWins {
		return test(claim.FirstWins)
	}
	if slip == SecondAlwaysWins {
		return test(claim.SecondWins)
	}
	_, evenFails := test(claim.LeaveEven)
	if _, oddFails := test(claim.LeaveOdd); !evenFails || !oddFails {
		return nim.Position{}, false
	}
	// Then some two neighbours have the same winner.
	n := rules.Take.Least() + 1
	for rules.At(n).Safe() != rules.At(n-1).Safe() {
		n++
	}
	return rules.At(n), true
}
