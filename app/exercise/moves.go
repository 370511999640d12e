package exercise

import (
	"slices"

	"corro/app/game/piles"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

func chooseStart(e *Exercise) {
	p := e.Position
	e.Form, e.Ask, e.Nudge = One, e.say("start.ask"), e.say("start.nudge")
	e.Options = []Option{{int64(nim.First), e.say("start.me")}, {int64(nim.Second), e.say("start.rival")}}
	side := "rival"
	e.Key, e.Solution = Answer{int64(nim.Second)}, e.say("start.why.rival")
	if wins := p.WinningMoves(); len(wins) > 0 {
		side, e.Key = "me", Answer{int64(nim.First)}
		e.Solution = e.say("start.why.me", "move", piles.SayMove(p, wins[0]), "after", sayPiles(p.After(wins[0])))
	}
	e.Result, e.Solution = e.say("start.result."+side), sentences(reason(p), e.Solution)
	e.Judge = func(a Answer) *Mistake {
		if a[0] == e.Key[0] {
			return nil
		}
		mistake := e.shown(piles.FindStartMistake(p))
		mistake.Says = sentences(e.say("start.wrong."+side), mistake.Says)
		return mistake
	}
}

// MoveLimit bounds the amount that an answer may take from a pile.
func (e *Exercise) MoveLimit(pile int) text.Limit {
	return text.Limit{Field: words.Say("move.field"), Min: 1, Max: min(e.Position.Piles[pile], e.Position.Take.Most())}
}

func findMove(e *Exercise) {
	p := e.Position
	wins := p.WinningMoves()
	e.Form, e.Ask, e.Nudge = Move, e.say("move.ask"), e.say("move.nudge")
	e.Figure = func(a Answer) *view.Node {
		piles := e.piles(p)
		piles.Offer = &p.Take
		if a != nil {
			piles.Marked = a.move()
		}
		return piles.Draw()
	}
	e.Key, e.Solution = Answer{int64(wins[0].Pile), wins[0].Take}, reason(p)
	if len(p.Piles) > 1 {
		e.Solution = sentences(e.say("move.from"), e.Solution)
	}
	e.Result = e.say("move.result", "move", piles.SayMove(p, wins[0]), "after", sayPiles(p.After(wins[0])))
	for _, other := range wins[1:] {
		e.Result = sentences(e.Result, e.say("move.other", "move", piles.SayMove(p, other)))
	}
	e.Judge = func(a Answer) *Mistake {
		if slices.Contains(wins, a.move()) {
			return nil
		}
		return e.shown(piles.FindSafeMistake(p.After(a.move())))
	}
}

func (a Answer) move() nim.Move { return nim.Move{Pile: int(a[0]), Take: a[1]} }

func spotMistake(e *Exercise) {
	turns := nim.MustGame(e.Position, e.Moves...).Review()
	say := func(key string, index int, more ...any) text.Phrase {
		turn := turns[index]
		return words.Say(key, append(more, "number", index+1, "player", "AB"[turn.Player:turn.Player+1],
			"before", sayPiles(turn.Before), "after", sayPiles(turn.After))...)
	}
	e.Form, e.Ask = One, e.say("mistake.ask")
	e.Nudge, e.Method = sentences(e.say("mistake.nudge"), e.Method), e.say("mistake.method")
	for i, turn := range turns {
		e.Options = append(e.Options, Option{int64(i), say("mistake.move", i)})
		if turn.Outcome == nim.GaveAway {
			e.Key, e.Result, e.Worked = Answer{int64(i)}, say("mistake.result", i), e.explained(turn.Before, nim.Move{})
			e.Solution = say("mistake.why", i, "reason", reason(turn.Before), "better", sayPiles(turn.Before.After(turn.Better)))
		}
	}
	e.Judge = func(a Answer) *Mistake {
		switch turn := turns[a[0]]; turn.Outcome {
		case nim.Kept:
			return &Mistake{"kept", say("mistake.kept", int(a[0])), e.explained(turn.Before, turn.Move)}
		case nim.NoWin:
			return &Mistake{"facing", say("mistake.no-win", int(a[0])), e.explained(turn.Before, nim.Move{})}
		default:
			return nil
		}
	}
}
