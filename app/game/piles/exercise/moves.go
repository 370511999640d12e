package exercise

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

func chooseStart(e *draft) {
	p := e.Position
	e.Form, e.Ask, e.Nudge = game.OneOption, e.say("start.ask"), e.say("start.nudge")
	e.Title = e.say("start.title")
	e.Offer(int64(nim.First), e.say("start.me"))
	e.Offer(int64(nim.Second), e.say("start.opponent"))
	side := "opponent"
	e.Key, e.Solution = game.Answer{int64(nim.Second)}, e.say("start.why.opponent")
	if win := p.Reason().Move; !p.Safe() {
		side, e.Key = "me", game.Answer{int64(nim.First)}
		e.Solution = e.say("start.why.me", "move", piles.SayMove(p, win), "after", sayPiles(p.After(win)))
	}
	e.Result, e.Solution = e.say("start.result."+side), text.Join(" ", reason(p), e.Solution)
	e.Judge = func(a game.Answer) *game.Mistake {
		if a[0] == e.Key[0] {
			return nil
		}
		mistake := e.shown(piles.FindStartMistake(p))
		mistake.Says = text.Join(" ", e.say("start.wrong."+side), mistake.Says)
		return mistake
	}
}

func findMove(e *draft) {
	p := e.Position
	wins := p.WinningMoves()
	e.Form, e.Ask, e.Nudge = game.OptionAndNumber, e.say("move.ask"), e.say("move.nudge")
	e.Title, e.Prompt = e.say("move.title"), e.say("move.prompt")
	for pile, size := range p.Piles {
		limit := text.Limit{Field: words.Say("move.field"), Min: 1, Max: min(size, p.Take.Most())}
		e.Options = append(e.Options, game.Option{Value: int64(pile), Label: figure.PileName(pile), Limit: limit})
	}
	if figure.HasQueen(p.Rules) {
		limit := text.Limit{Field: words.Say("move.field"), Min: 1, Max: p.Size(nim.Both)}
		e.Options = append(e.Options, game.Option{Value: int64(len(p.Piles)), Label: words.Say("pairs.both"), Limit: limit})
	}
	e.Pick = func(pick string) game.Answer { return e.answerOf(figure.PickedMove(pick)) }
	e.Figure = func(a game.Answer) *view.Node {
		piles := e.piles(p)
		piles.Offer = &p
		if a != nil {
			piles.Marked = e.moveOf(a)
		}
		return piles.Draw()
	}
	e.Key, e.Solution = e.answerOf(wins[0]), reason(p)
	if len(p.Piles) > 1 {
		e.Solution = text.Join(" ", e.say("move.from"), e.Solution)
	}
	// Whichever the reader found, it stands level with the others.
	if len(wins) > 1 {
		e.Result = e.say("move.several", "count", len(wins))
	}
	for _, win := range wins {
		e.Result = text.Join(" ", e.Result, e.say("move.result", "move", piles.SayMove(p, win), "after", sayPiles(p.After(win))))
	}
	e.Judge = func(a game.Answer) *game.Mistake {
		if slices.Contains(wins, e.moveOf(a)) {
			return nil
		}
		return e.misjudged(p.After(e.moveOf(a)))
	}
}

// answerOf numbers "both piles" after the last pile, since an answer has no negative numbers.
func (e *draft) answerOf(m nim.Move) game.Answer {
	if m.Pile == nim.Both {
		m.Pile = len(e.Position.Piles)
	}
	return game.Answer{int64(m.Pile), m.Take}
}

func (e *draft) moveOf(a game.Answer) nim.Move {
	return nim.Move{Pile: e.Position.Sources()[a[0]], Take: a[1]}
}

func spotMistake(e *draft) {
	turns := nim.MustGame(e.Position, e.Moves...).Review()
	say := func(key string, index int, more ...any) text.Phrase {
		turn := turns[index]
		return words.Say(key, append(more, "number", index+1, "player", "AB"[turn.Player:turn.Player+1],
			"before", sayPiles(turn.Before), "after", sayPiles(turn.After))...)
	}
	e.Form, e.Title, e.Ask = game.OneOption, e.say("mistake.title"), e.say("mistake.ask")
	e.Nudge, e.Method = text.Join(" ", e.say("mistake.nudge"), e.Method), e.say("mistake.method")
	for i, turn := range turns {
		e.Offer(int64(i), say("mistake.move", i))
		if turn.Outcome == nim.GaveAway {
			e.Key, e.Result, e.Worked = game.Answer{int64(i)}, say("mistake.result", i), e.explained(turn.Before, nim.Move{})
			e.Solution = say("mistake.why", i, "reason", reason(turn.Before), "better", sayPiles(turn.Before.After(turn.Better)))
		}
	}
	e.Judge = func(a game.Answer) *game.Mistake {
		switch turn := turns[a[0]]; turn.Outcome {
		case nim.Kept:
			return game.Mistaken("kept", say("mistake.kept", int(a[0])), e.explained(turn.Before, turn.Move))
		case nim.NoWin:
			return game.Mistaken("facing", say("mistake.no-win", int(a[0])), e.explained(turn.Before, nim.Move{}))
		default:
			return nil
		}
	}
}
