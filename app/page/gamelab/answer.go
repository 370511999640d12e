package gamelab

import (
	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// answerView offers the verdict, the winning moves and the reason for them.
func (l *lab) answerView() *view.Node {
	if l.visit.PlayOnly() {
		return nil
	}
	label := words.Say("answer.show")
	if l.shown {
		label = words.Say("answer.hide")
	}
	toggle := ui.Button(label, func() {
		if l.shown || !l.setup.edited() || l.submit() {
			l.shown, l.justShown = !l.shown, !l.shown
		}
	})
	box := view.El("div.stack.answer", ui.Row(toggle.Bool("aria-expanded", l.shown)))
	if !l.shown {
		return box
	}
	if l.justShown {
		box.After(view.AfterPaint, &l.justShown, func() { l.justShown = false })
	}
	// While the fields say something else, the answer keeps its room but is not seen.
	edited := l.setup.edited()
	return box.Add(view.El("div.game-answer", view.If(edited, view.Say("p.reply", words.Say("edited"))),
		ui.Stack(l.verdict(), l.winningMoves(), l.whyView()).Class("stale", edited)))
}

// sayMover words an entry for whoever has the turn.
func (l *lab) sayMover(key string) text.Phrase {
	mover, role := l.board.Game().Turn(), ".computer"
	if l.board.TwoPeople() {
		role = ".friend"
	} else if l.board.Human(mover) {
		role = ".you"
	}
	return words.Say(key+role, "name", l.board.Name(mover), "opponent", l.board.Name(mover.Other()))
}

func (l *lab) verdict() *view.Node {
	p, fate := l.board.Game().Position(), "wins"
	if p.Safe() {
		fate = "loses"
	}
	key := "verdict." + fate
	if l.board.Over() {
		key = "over." + fate
	} else if p.Safe() && p.Settled() {
		key = "verdict.settled"
	}
	return view.Say("p.game-verdict", l.sayMover(key)).Hook("verdict").Set("data-mover", fate).CatchFocus()
}

// Several piles can have thousands of winning moves. One pile has at most 517, when taking primes.
const mostListed, mostUnscrolled = 520, 24

func (l *lab) winningMoves() *view.Node {
	position := l.board.Game().Position()
	moves := position.WinningMoves()
	if len(moves) == 0 {
		return nil
	}
	title := words.Say("winning", "n", len(moves))
	if position.Take.Name() == nim.Odds && len(moves) > 1 { // they would fill the page
		title, moves = words.Say("winning.any"), moves[:1]
	} else if len(moves) > mostListed {
		title, moves = words.Say("winning.first", "shown", mostListed, "n", len(moves)), moves[:mostListed]
	}
	group := ui.Group(title)
	for _, move := range moves {
		group.Add(ui.Button(sayWinning(position, move), func() { l.board.Take(move) }).Class("game-move", true).
			Hook("winning-move").Set("data-pile", address.MovePile(move)).Int("data-take", move.Take).Off(!l.board.CanMove()))
	}
	if len(moves) > mostUnscrolled {
		return ui.Scrolling(title, group)
	}
	return group
}

func sayWinning(p nim.Position, move nim.Move) text.Phrase {
	if p.Race > 0 {
		return words.Say("winning.race", "move", piles.SayMove(p, move), "said", p.After(move).Said())
	}
	return piles.SayMove(p, move)
}
