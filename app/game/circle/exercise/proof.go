package exercise

import (
	"corro/app/game"
	"corro/app/text"
)

// proofs holds each level's.
var proofs = [...]game.Proof{
	{game.Line("halves"), game.Line("even"), game.Line("returns", 0, 1), game.Line("first", 2)},
	{game.Line("split"), game.Line("exits"), game.Line("left", 0, 1), game.Line("lemma"), game.Line("wins", 2, 3)},
	{game.Line("write"), game.Line("less", 0), game.Line("lap", 1), game.Line("turn", 2), game.Line("lemma"),
		game.Line("formula", 3, 4), game.Line(game.StrayLine)},
}

func orderProof(e *draft) {
	e.AskOrder(proofs[e.Level-1], e.Shuffle, func(key string) text.Phrase { return e.say("ring." + key) })
}

func whySimple(e *draft) {
	e.Ask = e.say("why.survivor")
	e.Solution = text.Join(" ", e.say("ring.halves"), e.say("ring.even"), e.say("ring.returns"), e.say("ring.first"))
}

func whyGeneral(e *draft) {
	e.Ask, e.Solution = e.say("why.survivor"), whySurvivor(e.Circle)
	e.Myth = game.Why{Ask: e.say("ring.myth"), Because: e.say("ring.truth")}
}
