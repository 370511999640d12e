package exercise

import (
	"corro/app/game"
	"corro/app/text"
)

// proofs holds each level's, which serves any strategy.
var proofs = [...]game.Proof{
	{game.Line("safe"), game.Line("reply"), game.Line("always", 0, 1), game.Line("finish", 2)},
	{game.Line("fact"), game.Line("reach"), game.Line("open", 1), game.Line("only", 0, 1, 2), game.Line("finish", 3)},
	{game.Line("basis"), game.Line("therefore", 0), game.Line("reach"), game.Line("open", 2), game.Line("only", 1, 2, 3),
		game.Line("finish", 4), game.Line(game.StrayLine)},
}

func orderProof(e *draft) { e.AskOrder(proofs[e.Level-1], e.Shuffle, e.sayLine) }

func whySimple(e *draft) {
	e.Ask, e.Solution = e.say("why.safe"), text.Join(" ", e.sayLine("safe"), e.sayLine("reply"), e.sayLine("finish"))
}

func whyGeneral(e *draft) {
	findMove(e)
	e.Ask, e.Solution = e.say("why.move"), text.Join(" ", e.Result, e.Solution, e.sayLine("reply"))
	e.Myth = game.Why{Ask: e.sayLine("myth"), Because: e.sayLine("truth")}
}
