package widget

import (
	"slices"

	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// mostButtons is the most amounts that get a button each; more are typed.
const mostButtons = 12

// pendingMove keys the computer's timer.
type pendingMove struct {
	board   *Board
	changes int
}

// View draws the board. Any extra nodes, such as a second figure, go between
// the piles and the controls.
func (b *Board) View(extra ...*view.Node) *view.Node {
	var coach ui.Reply
	if b.Coach != nil {
		coach = b.Coach(b.Game)
	}
	board := view.El("div.board.stack",
		view.El("div.board-head", b.status(), b.count()),
		view.El("div.stack", b.picture(), view.El("div.stack", extra...), b.controls()).OnHover(b.preview),
		ui.Refusal(b.refusal), coach.View(), b.tools(),
		view.If(!b.ForRival, view.El("div.board-folds", b.log.View(boardWords.Say("log"), b.table()), b.hintFolds())))
	board.Class("paired", len(extra) > 0)
	if b.computerToMove() {
		board.After(thinking, pendingMove{b, b.changes}, b.answer)
	}
	return board
}

func (b *Board) picture() *view.Node {
	position := b.Game.Position()
	piles := figure.Piles{
		Sizes: position.Piles, Opening: b.Game.Opening().Piles, Marked: b.hover, Counters: b.Counters, Layout: b.Layout,
	}
	if last, ok := b.Game.Last(); ok {
		piles.Taken = last.Move
	}
	if b.CanMove() {
		piles.Offer = &position.Take
	}
	return piles.Draw().Hook("figure").OnPick(b.pick)
}

func (b *Board) pick(pick string) {
	if b.Take(figure.PickedMove(pick)); b.CanMove() && b.refusal != nil {
		b.refusal = &text.Refusal{Reason: text.Join(" ", text.Explain(b.refusal), boardWords.Say("refuse.pick"))}
	}
}

func (b *Board) preview(pick string) {
	if b.hover = figure.PickedMove(pick); !b.CanMove() || !b.Game.Position().Legal(b.hover) {
		b.hover = nim.Move{}
	}
}

// Take plays a person's move. One made out of turn, as by a double click, is dropped.
func (b *Board) Take(move nim.Move) {
	if b.CanMove() {
		b.pile = move.Pile
		b.Play(move)
	}
}

// count shows a lone pile's size; several show theirs on their buttons.
func (b *Board) count() *view.Node {
	piles := b.Game.Position().Piles
	if len(piles) > 1 {
		return nil
	}
	return view.El("p.board-count",
		view.If(b.hover.Take > 0, view.Say("span.out", text.Number(-b.hover.Take)).Bool("aria-hidden", true)),
		view.Say("b", text.Number(piles[0])).Hook("pile")).Class("long", piles[0] >= 1e12)
}

func (b *Board) controls() *view.Node {
	position := b.Game.Position()
	var amounts *view.Node
	switch largest := slices.Max(b.Game.Opening().Piles); {
	case b.Choosing():
		amounts = ui.Row(
			ui.Button(boardWords.Say("start.me"), func() { b.choose(nim.First) }).Class("primary", true).CatchFocus(),
			ui.Button(boardWords.Say("start.computer"), func() { b.choose(nim.Second) }).Class("primary", true)).Class("board-start", true).Key("choice")
	case position.Take.Choices(largest) <= mostButtons:
		amounts = b.amountButtons(position.Take.Amounts(largest, mostButtons)).Key("buttons")
	default:
		amounts = b.amountField().Key("field")
	}
	return view.El("div.board-controls", b.pileButtons(), view.Say("p.label", piles.SayRules(position)), amounts)
}

func (b *Board) pileButtons() *view.Node {
	position := b.Game.Position()
	if len(position.Piles) == 1 {
		return nil
	}
	row := view.El("div.row.board-piles").Set("role", "group").Label(boardWords.Say("piles"))
	for pile, size := range position.Piles {
		row.Add(ui.Toggle(nil, pile == b.pile, func() { b.pile, b.refusal = pile, nil }).
			Add(view.Say("small", figure.PileName(pile)), view.Say("b", text.Number(size)).Hook("pile")).
			Off(position.Take.Choices(size) == 0))
	}
	return row
}

func (b *Board) amountButtons(amounts []int64) *view.Node {
	row := view.El("div.row.board-amounts")
	for _, amount := range amounts {
		move := nim.Move{Pile: b.pile, Take: amount}
		row.Add(ui.Button(text.Number(amount), func() { b.Take(move) }).
			Label(piles.SayMove(b.Game.Position(), move)).Set("data-pick", figure.MovePick(move)).CatchFocus().
			Off(!b.CanMove() || !b.Game.Position().Legal(move)))
	}
	return row
}

func (b *Board) amountField() *view.Node {
	position := b.Game.Position()
	limit := text.Limit{Field: boardWords.Say("amount"), Min: 1, Max: min(position.Piles[b.pile], position.Take.Most())}
	field := ui.Input("amount", &b.typed).Label(limit.Field).Bool("aria-invalid", b.refusal != nil).CatchFocus()
	if limit.Max < 10_000 {
		field.Set("inputmode", "numeric")
	}
	return ui.Form("form.row", func() {
		if !b.CanMove() {
			return
		}
		var amount int64
		if amount, b.refusal = limit.Read(b.typed); b.refusal == nil {
			b.Take(nim.Move{Pile: b.pile, Take: amount})
		}
	}, field, ui.Submit(boardWords.Say("take")).Off(!b.CanMove()))
}

func (b *Board) tools() *view.Node {
	fresh := b.Game.Played()+b.Game.Undone() == 0 && (!b.ChooseStart || !b.chosen)
	return view.El("div.row.board-tools",
		ui.Button(boardWords.Say("undo"), b.undo).Off(b.undone() < 0),
		ui.Button(boardWords.Say("redo"), b.redo).Off(b.Game.Undone() == 0),
		ui.Button(boardWords.Say("restart"), func() { b.Start(b.Game.Opening()) }).Off(fresh).Class("primary", b.Lost()),
		view.If(!b.NoSwitch, ui.Toggle(boardWords.Say("friend"), b.TwoPeople(), b.switchOpponent)))
}
