package piles

import (
	"slices"

	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// This file is all that the board knows of the shape of a move: an amount from one pile.

// rowOfButtons is how many targets of 44 px fit across a phone.
const rowOfButtons = 7

// entry is a move that a person is still putting together.
type entry struct {
	pile    int
	typed   string
	hover   nim.Move
	refusal error
}

// acceptsMove reports whether a person's move would be taken now.
func (b Board) acceptsMove() bool { return b.CanMove() || b.Mode == Trying }

// pile is the one that the amounts are taken from: the last one used, or the
// next that has a move left.
func (b Board) pile() int {
	position, pile := b.facing().Position(), b.State.entry.pile
	for range position.Piles {
		if position.Take.Choices(position.Piles[pile]) == 0 {
			pile = (pile + 1) % len(position.Piles)
		}
	}
	return pile
}

// picture lifts the pieces that the move under the pointer, or in the field, would take.
func (b Board) picture() figure.Piles {
	piles, position := onTable(b.Game(), b.Layout, b.Counters), b.Game().Position()
	if b.Mode == Demonstrating && !b.TwoPeople() {
		piles = piles.Following(b.Game(), b.State.Table.ReaderSide.Other())
	}
	if !b.CanMove() {
		return piles
	}
	piles.Offer = &position.Take
	typed, _ := b.typed()
	for _, move := range []nim.Move{typed, b.State.entry.hover} {
		if position.Legal(move) {
			piles.Marked = move
		}
	}
	return piles
}

func (b Board) pick(pick string) { b.Take(figure.PickedMove(pick)) }

func (b Board) preview(pick string) { b.State.entry.hover = figure.PickedMove(pick) }

// refuse explains a piece picked from too far along its pile.
func (b Board) refuse(move nim.Move) error {
	return &text.Refusal{Reason: boardWords.Say("refuse", "n", move.Take, "amounts", SayAmounts(b.Game().Position().Take))}
}

// moves is two rows at most: the piles if there are several, and the amounts.
func (b Board) moves() *view.Node {
	opening, room := b.Game().Opening(), int64(rowOfButtons)
	if len(opening.Piles) == 1 {
		room *= 2
	}
	box := view.El("div.moves", b.pileButtons()).Key("moves")
	if largest := slices.Max(opening.Piles); opening.Take.Choices(largest) <= room {
		return box.Add(b.amountButtons(opening.Take.Amounts(largest, int(room))))
	}
	return box.Add(b.amountField())
}

func (b Board) pileButtons() *view.Node {
	position := b.facing().Position()
	if len(position.Piles) == 1 {
		return nil
	}
	row := view.El("div.from").Set("role", "group").Label(boardWords.Say("piles")).
		Class("many", len(position.Piles) > 3 || slices.Max(position.Piles) > 999)
	for pile, size := range b.Game().Position().Piles {
		row.Add(ui.Toggle(nil, pile == b.pile(), func() { b.State.entry = entry{pile: pile} }).
			Add(view.Say("small", figure.PileName(pile)), view.Say("b", text.Number(size)).Hook("pile")).
			Off(position.Take.Choices(position.Piles[pile]) == 0))
	}
	return row
}

func (b Board) amountButtons(amounts []int64) *view.Node {
	position := b.facing().Position()
	row := view.El("div.amounts").Class("two-rows", len(amounts) > rowOfButtons).OnHover(b.preview)
	for _, amount := range amounts {
		move := nim.Move{Pile: b.pile(), Take: amount}
		row.Add(ui.Button(text.Number(amount), func() { b.Take(move) }).Label(SayMove(position, move)).
			Set("data-pick", figure.MovePick(move)).CatchFocus().Off(!b.acceptsMove() || !position.Legal(move)))
	}
	return row
}

func (b Board) limit() text.Limit {
	position := b.facing().Position()
	return text.Limit{Field: boardWords.Say("amount"), Min: 1, Max: min(position.Piles[b.pile()], position.Take.Most())}
}

// typed is the move in the field.
func (b Board) typed() (nim.Move, error) {
	amount, err := b.limit().Read(b.State.entry.typed)
	return nim.Move{Pile: b.pile(), Take: amount}, err
}

// amountField is for more amounts than fit a row. Its keys spare a phone its keyboard.
func (b Board) amountField() *view.Node {
	entry, limit, take := &b.State.entry, b.limit(), b.Game().Position().Take
	typed, _ := b.typed()
	step := func(symbol string, label text.Phrase, by int64) *view.Node {
		to := typed.Take + by
		for to >= 1 && to <= limit.Max && !take.Allows(to) {
			to += by
		}
		return ui.Button(text.Literal(symbol), func() { entry.typed, entry.refusal = text.Digits(to), nil }).
			Label(label).Off(!b.acceptsMove() || to < 1 || to > limit.Max)
	}
	field := ui.Input("amount", &entry.typed).Label(limit.Field).Words("placeholder", boardWords.Say("amount.ask")).
		Bool("aria-invalid", entry.refusal != nil).OnInput(func() { entry.refusal = nil })
	if limit.Max < 10_000 {
		field.Set("inputmode", "numeric")
	}
	return ui.Form("form.amount", func() {
		if move, err := b.typed(); b.acceptsMove() && err == nil {
			b.Take(move)
		} else if b.acceptsMove() {
			entry.refusal, b.State.Help.Shown = err, 0
		}
	}, step("−", boardWords.Say("amount.fewer"), -1), field, step("+", boardWords.Say("amount.more"), 1).CatchFocus(),
		ui.Submit(boardWords.Say("take")).Off(!b.acceptsMove()))
}
