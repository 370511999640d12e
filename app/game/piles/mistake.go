package piles

import (
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/claim"
	"corro/solver/nim"
)

var mistakeWords = text.Open(files, "mistake")

// Slip is a way of going wrong with piles. Its value names its reply.
type Slip string

// Three claims about every game, then slips of play, then two that show no method.
const (
	FirstAlwaysWins  Slip = "first-always"
	SecondAlwaysWins Slip = "second-always"
	ParityDecides    Slip = "parity"
	ShortBundles     Slip = "short-bundles" // multiples of 6, not of 7
	MissesRepeat     Slip = "misses-repeat" // finds 7 but not 14
	WrongEnding      Slip = "wrong-ending"  // multiples of 4 when the last one loses
	CompletesEarly   Slip = "completes-early"
	FacesSafe        Slip = "faces-safe" // confuses facing a number with leaving it
	LeavesUnsafe     Slip = "unsafe"
	DoubtsSafe       Slip = "doubts-safe"
)

// Mistake is a losing move or a wrong claim, recognised.
type Mistake struct {
	Slip Slip
	Says text.Phrase
	// Game shows the mistake: Draw tells it, and Board.Pose sets it up.
	Game nim.Game
	// Reader is the reader's side in Game.
	Reader nim.Player
}

// Reply is the mistake as the reply to a Question, or as a coach's line.
func (m Mistake) Reply() ui.Reply { return ui.TryAgain(m.Says) }

// bundleSize is m + 1 for one pile from which a move takes 1 to m, and
// otherwise 0: the slips about bundles belong to that game.
func bundleSize(p nim.Position) int64 {
	if len(p.Piles) > 1 || p.Take.Kind() != nim.OneToMost {
		return 0
	}
	return p.Take.Most() + 1
}

// FindMoveMistake recognises a mistake in a game's last move: it gave away the
// win, or completed a bundle with none to win by.
func FindMoveMistake(game nim.Game) (Mistake, bool) {
	turn, played := game.Last()
	previous, _ := game.Undo().Last()
	size := bundleSize(turn.After)
	switch {
	case !played || turn.Outcome == nim.Kept:
		return Mistake{}, false
	case previous.Move.Take+turn.Move.Take == size && !turn.After.Over() && !wrongEnding(turn.After):
		rest := previous.Before.WinningMoves()[0].Take
		says := mistakeWords.Say(string(CompletesEarly), "size", size, "rest", rest,
			"theirs", previous.Move.Take, "yours", turn.Move.Take, "from", previous.Before.Piles[0])
		return Mistake{CompletesEarly, says, followPlan(previous.Before), nim.Second}, true
	case turn.Outcome == nim.GaveAway:
		return FindSafeMistake(turn.After), true
	}
	return Mistake{}, false
}

// wrongEnding reports whether p, which is not safe, would be if the last move won.
func wrongEnding(p nim.Position) bool { return p.LastLoses && p.Reason().Sum == 0 }

// FindSafeMistake answers a reader who has the safety of p wrong: who left it
// or called it safe when it is not, or called it unsafe when it is.
func FindSafeMistake(p nim.Position) Mistake {
	size, pile := bundleSize(p), p.Piles[0]
	mistake := func(slip Slip, form string, game nim.Game, values ...any) Mistake {
		says := mistakeWords.Say(string(slip)+form, append(values, "piles", SayPiles(p), "size", size, "most", size-1)...)
		return Mistake{slip, says, game, nim.Second}
	}
	switch {
	case p.Over() && p.Safe():
		return mistake(FacesSafe, ".end", rivalAnswers(p))
	case p.Over():
		return mistake(WrongEnding, ".end", rivalAnswers(p))
	case p.Safe() && size > 0 && pile > size+1:
		return mistake(MissesRepeat, "", followPlan(p), "below", pile-size)
	case p.Safe():
		return mistake(DoubtsSafe, "", rivalAnswers(p))
	case wrongEnding(p) && size > 0:
		return mistake(WrongEnding, ".bundles", followPlan(p))
	case wrongEnding(p):
		return mistake(WrongEnding, "", rivalAnswers(p))
	case size > 2 && !p.LastLoses && pile%(size-1) == 0:
		return mistake(ShortBundles, "", rivalAnswers(p.At(size-1)))
	}
	game := rivalAnswers(p)
	answer, _ := game.Last()
	if answer.After.Over() {
		return mistake(FacesSafe, ".wins", game)
	}
	return mistake(LeavesUnsafe, "", game, "what", SayTaken(p, answer.Move), "left", SayPiles(answer.After))
}

// FindStartMistake answers a reader who chose the losing side of p: to start
// when it is safe, or to let the rival start when it is not.
func FindStartMistake(p nim.Position) Mistake {
	if !p.Safe() {
		return FindSafeMistake(p)
	}
	game := nim.MustGame(p)
	for game.Played() < 2 && !game.Position().Over() {
		game = nim.Must(game.Play(nim.Perfect(game.Position(), 0)))
	}
	return Mistake{FacesSafe, mistakeWords.Say(string(FacesSafe), "piles", SayPiles(p)), game, nim.First}
}

// RefuteClaim answers FirstAlwaysWins, SecondAlwaysWins or ParityDecides, said
// of one pile and moves of 1 to m, with the smallest game in which it fails, if
// any does. The reader gets the side that the claim would have win.
func RefuteClaim(rules nim.Rules, slip Slip) (Mistake, bool) {
	plan := claim.LeaveEven
	switch {
	case slip == FirstAlwaysWins:
		plan = claim.FirstWins
	case slip == SecondAlwaysWins:
		plan = claim.SecondWins
	case rules.At(1).Safe():
		plan = claim.LeaveOdd
	}
	result := claim.Piles{Rules: rules, Count: 1, Plan: plan}.Test()
	if result.Flaw == claim.Flawless {
		return Mistake{}, false
	}
	pile, reader := result.Example.Piles[0], nim.Second
	if result.Example.Safe() {
		reader = nim.First
	}
	says := mistakeWords.Say(string(slip), "n", pile, "below", pile-1)
	return Mistake{slip, says, nim.MustGame(result.Example), reader}, true
}
