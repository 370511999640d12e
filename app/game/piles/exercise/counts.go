package exercise

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/solver/nim"
)

// countMoves asks how many moves win. No pile has more than one.
func countMoves(e *draft) {
	p := e.Position
	wins := p.WinningMoves()
	count := int64(len(wins))
	var moves []text.Phrase
	for _, move := range wins {
		moves = append(moves, e.say("wins.move", "move", piles.SayMove(p, move)))
	}
	e.Title, e.Ask, e.Nudge = e.say("wins.title"), e.say("wins.ask"), e.say(e.twin("wins.nudge"))
	e.Limit, e.Key = text.Limit{Field: words.Say("turns.field"), Max: 99}, game.Answer{count}
	e.Result, e.Solution = e.say("wins.result", "count", count), text.Join(" ", reason(p), text.Join(" ", moves...))
	e.Judge = func(a game.Answer) *game.Mistake {
		if a[0] == count {
			return nil
		} else if a[0] < count {
			picture := e.piles(p)
			picture.Marked, picture.Layout = wins[0], figure.LayoutFor(p)
			return game.Mistaken("misses-move", e.say(e.twin("wins.more"), "move", piles.SayMove(p, wins[0])), picture.Draw)
		}
		says := e.say(e.twin("wins.fewer"))
		for pile := range p.Piles {
			if !slices.ContainsFunc(wins, func(m nim.Move) bool { return m.Pile == pile }) {
				says = text.Join(" ", says, e.say("wins.none", "pile", pile+1))
				break
			}
		}
		if figure.HasQueen(p.Rules) { // the worked picture has an arrow for each win
			return game.Mistaken("extra-move", says, e.piles(p).Draw)
		}
		return game.Mistaken("extra-move", says, e.Worked)
	}
}

// countTurns asks how long a won game of one or two piles can last. Taking one at a time drags it out most.
func countTurns(e *draft) {
	p, turns := e.Position, int64(0)
	for position := p; !position.Over(); turns++ {
		move := nim.Move{Take: 1}
		if turns%2 == 0 {
			move = position.WinningMoves()[0]
		}
		position = position.After(move)
	}
	first := p.WinningMoves()[0]
	pairs, after := (turns-1)/2, sayPiles(p.After(first))
	e.Title, e.Ask, e.Nudge = e.say("turns.title"), e.say("turns.ask"), e.say("turns.nudge")
	e.Limit, e.Key = text.Limit{Field: words.Say("turns.field"), Min: 1, Max: 999}, game.Answer{turns}
	e.Method, e.Worked = e.say("turns."+family(p)), e.explained(p, first)
	e.Result = e.say("turns.result", "count", turns)
	e.Solution = e.say("turns.why", "move", piles.SayMove(p, first), "after", after, "method", e.Method, "pairs", pairs, "odd", turns-2*pairs, "count", turns)
	e.Judge = func(a game.Answer) *game.Mistake {
		slip, says := "wrong-length", e.say("turns.wrong-length", "after", after)
		switch a[0] {
		case turns:
			return nil
		case pairs, pairs + 1:
			slip, says = "one-player", e.say("turns.one-player")
		case 2 * pairs, turns - 1:
			slip, says = "only-pairs", e.say("turns.only-pairs")
		}
		return game.Mistaken(slip, says, e.Worked)
	}
}
