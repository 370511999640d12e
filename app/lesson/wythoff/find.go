package wythoff

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/solver/nim"
)

// The first game is lost for whoever starts, and the second is won.
var opening, rematch = figure.Pair{7, 4}, figure.Pair{6, 7}

func play(v *lesson.Visit) []lesson.Beat {
	const take, equal = 3, 6
	v.Fill(append(terms(opening), "take", take, "equal", equal)...)
	level, blank := rules.At(equal, equal), known(mapSize, 0)
	swept := pilestep.AfterTheirs(level, level.Reason().Move, figure.Rows())
	return []lesson.Beat{
		v.Tell("move", pilestep.AfterYours(at(opening), nim.Move{Pile: nim.Both, Take: take}, figure.Rows())),
		v.Choose("mirror", lesson.Choice{
			Options: []string{"yes", "no"}, Right: "no",
			Figure: pilestep.Laid(level, figure.Mirror()), Shows: map[string]game.Figure{"yes": swept, "no": swept},
		}),
		v.Tell("queen", standing(blank, opening)),
		v.Tell("slides", reaching(blank, opening)),
		pilestep.WhoWins(v, "guess", "play", standing(blank, opening)),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Exploring, Opening: at(opening)}),
	}
}

func chart(v *lesson.Visit) []lesson.Beat {
	corner, first := safePair(0), safePair(1)
	v.Fill(terms(first)...)
	return []lesson.Beat{
		v.Tell("corner", known(mapSize, 1)),
		v.Tell("cross", known(mapSize, 1).Crossing(corner)),
		v.Tell("first", reaching(known(mapSize, 1).Crossing(corner), first)),
		pilestep.MarkGrid(v, "mark", piles.Survey{Rules: rules, Size: mapSize, Given: []figure.Pair{corner, first}}),
		v.Tell("found", standing(whole(mapSize), opening), terms(opening)...).With(pilestep.Recall(v, "play", at(opening))),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Coached, Opening: at(rematch), Judged: true}).With(pilestep.Method(v.Say("game.method"))),
	}
}
