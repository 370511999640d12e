package widget

import (
	"strconv"

	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// role is the last part of the keys of the entries about a player.
func (b *Board) role(player nim.Player) string {
	switch {
	case b.ForRival && player == b.Reader:
		return "rival"
	case b.ForRival:
		return "plan"
	case b.TwoPeople():
		return [...]string{nim.First: "a", nim.Second: "b"}[player]
	case player == b.Reader:
		return "you"
	}
	return "computer"
}

// Name is what the board calls a player.
func (b *Board) Name(player nim.Player) text.Phrase { return boardWords.Say("name." + b.role(player)) }

// status says the last move and whose turn it is, or who has won.
func (b *Board) status() *view.Node {
	position := b.Game.Position()
	var played text.Phrase
	if last, ok := b.Game.Last(); ok {
		played = boardWords.Say("took."+b.role(last.Player), "what", piles.SayTaken(position, last.Move))
	}
	now := boardWords.Say("turn." + b.role(b.Game.Turn()))
	winner, over := b.Game.Winner()
	switch {
	case over:
		now = boardWords.Say("won." + b.role(winner))
		if !position.Equal(position.At(make([]int64, len(position.Piles))...)) {
			played = text.Join(" ", played, boardWords.Say("stuck"))
		}
	case b.Choosing():
		now = boardWords.Say("start")
	}
	return ui.Status("p.board-status", view.Say("span.note", played),
		view.Say("span.unseen", boardWords.Say("left", "piles", piles.SayPiles(position))),
		view.Say("b", now).Class("in", b.CanMove()).Class("won", over && b.Human(winner))).Bool("aria-atomic", true)
}

// refuse explains an illegal move.
func (b *Board) refuse(move nim.Move) error {
	position := b.Game.Position()
	if position.Take.Allows(move.Take) {
		return &text.Refusal{Reason: boardWords.Say("refuse.many", "n", move.Take,
			"pieces", figure.Pieces(position.Piles[move.Pile], b.Counters))}
	}
	return &text.Refusal{Reason: boardWords.Say("refuse.amount", "n", move.Take, "amounts", piles.SayAmounts(position.Take))}
}

// mostRows keeps the table of a very long game quick to draw.
const mostRows = 100

// table lists the moves, or the latest ones. It is empty while folded away.
func (b *Board) table() *view.Node {
	if !b.log.Open || b.Game.Played() == 0 {
		return view.Say("p.note", boardWords.Say("log.empty"))
	}
	var rows []*view.Node
	turns := b.Game.Review()
	for i := max(len(turns)-mostRows, 0); i < len(turns); i++ {
		turn := turns[i]
		rows = append(rows, ui.HeadedRow(text.Number(i+1), view.Say("td", b.Name(turn.Player)),
			view.Say("td.out", piles.SayTaken(turn.Before, turn.Move)), view.Say("td", text.JoinNumbers(", ", turn.After.Piles))))
	}
	return ui.Scrolling(boardWords.Say("log"), ui.Table(rows,
		boardWords.Say("log.number"), boardWords.Say("log.who"), boardWords.Say("log.takes"), boardWords.Say("log.leaves")))
}

// hintFolds offers three hints, folded again after each move.
func (b *Board) hintFolds() *view.Node {
	if b.NoHints || b.visit.PlayOnly() || !b.CanMove() && !b.Choosing() || b.Over() {
		return nil
	}
	position := b.Game.Position()
	hints := piles.Hints(position)
	if b.Choosing() {
		hints = piles.StartHints(position)
	}
	if b.Method != nil {
		hints[1] = b.Method(position)
	}
	return b.hints.View(b.visit, hints[0], hints[1], hints[2]).Key(strconv.Itoa(b.changes))
}
