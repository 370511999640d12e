package exercise

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/text"
	"corro/solver/nim"
)

// proofs holds each level's. They hold for any of these games, because the lesson's
// own proof would answer the rest of the sheet, and is what the exit ticket asks for.
var proofs = [...]game.Proof{
	{game.Line("step"), game.Line("meaning"), game.Line("both", 0, 1), game.Line("neighbours", 2)},
	{game.Line("apart"), game.Line("suppose"), game.Line("difference", 1), game.Line("absurd", 0, 1, 2), game.Line("single", 3)},
	{game.Line("shrinks"), game.Line("ends", 0), game.Line("test"), game.Line("settled", 0, 2), game.Line("all", 1, 2, 3),
		game.Line("luck", 4), game.Line(game.StrayLine)},
}

// ShuffleProof deals the order in which the lines of a level's proof are shown.
func ShuffleProof(d *game.Dice, level int) []int64 { return proofs[level-1].Shuffle(d) }

func oneMore(p nim.Position) nim.Position {
	p.Piles = slices.Clone(p.Piles)
	p.Piles[0]++
	return p
}

func orderProof(e *draft) {
	if e.Level == 2 { // its proof names no position
		e.Setting = piles.SayRules(e.Position)
	}
	e.Worked = e.piles(e.Position).Draw
	e.AskOrder(proofs[e.Level-1], e.Shuffle, func(key string) text.Phrase { return e.say("proof."+key, "more", sayPiles(oneMore(e.Position))) })
}

func whySimple(e *draft) {
	finish := e.say("why.nothing")
	if e.Position.LastLoses {
		finish = e.say("why.one")
	}
	e.Ask, e.Solution = e.say("why.safe"), text.Join(" ", e.say("why.goal", "goal", e.sayLine("goal")), e.sayLine("reply"), finish)
}

func whyGeneral(e *draft) {
	findMove(e)
	e.Ask, e.Solution = e.say("why.move"), text.Join(" ", e.Result, e.Solution, e.sayLine("reply"))
	e.Myth = game.Why{Ask: e.sayLine("myth"), Because: e.sayLine("truth")}
}
