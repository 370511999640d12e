package piles

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// This file is all that the board knows of the shape of a move: an amount from one pile, or from both.

// rowOfButtons is how many targets of 44 px fit across a phone.
const rowOfButtons = 7

// entry is a move that a person is still putting together.
type entry struct {
	pile    int
	typed   string
	hover   nim.Move
	refusal error
}

// followHint selects the pile that the last hint names.
func (b Board) followHint() {
	if p := b.Game().Position(); b.State.Help.Shown == answerHint && !p.Safe() {
		b.State.entry.pile = p.Reason().Move.Pile
	}
}

// acceptsMove reports whether a person's move would be taken now.
func (b Board) acceptsMove() bool { return b.CanMove() || b.Mode == Trying }

// pile is the one that the amounts are taken from: the last one used, or the
// next that has a move left.
func (b Board) pile() int {
	position, pile := b.facing().Position(), b.State.entry.pile
	for range position.Piles {
		if !position.Playable(pile) {
			pile = (pile + 1) % len(position.Piles)
		}
	}
	return pile
}

// marked is the move under the pointer, or in the field, if it can be made.
func (b Board) marked() (marked nim.Move) {
	typed, _ := b.typed()
	for _, move := range []nim.Move{typed, b.State.entry.hover} {
		if b.CanMove() && b.Game().Position().Legal(move) {
			marked = move
		}
	}
	return marked
}

// figure is the game as it stands, with the marked move about to be made.
func (b Board) figure() game.Figure {
	position := b.Game().Position()
	if position.Race > 0 {
		last, _ := b.Game().Last()
		return figure.Track{Position: position, Added: last.Move.Take, Marked: b.marked().Take, InPlay: b.CanMove(), Judged: b.Judged}
	}
	if grid, fits := figure.Queen(position, b.Game().Opening()); fits {
		return b.queen(grid)
	}
	piles := onTable(b.Game(), b.Layout, b.Counters)
	if b.Mode == Demonstrating && !b.TwoPeople() {
		piles = piles.Following(b.Game(), b.State.Table.ReaderSide.Other())
	}
	if piles.InPlay = true; b.CanMove() {
		piles.Offer, piles.Marked = &position, b.marked()
	}
	return piles
}

func (b Board) pick(pick string) { b.Take(figure.PickedMove(pick)) }

func (b Board) preview(pick string) { b.State.entry.hover = figure.PickedMove(pick) }

// say words an entry that has a twin for a race.
func (b Board) say(key string, namesAndValues ...any) text.Phrase {
	return boardWords.Say(Raced(b.Game().Position().Rules, key), namesAndValues...)
}

// refuse explains an amount that the rule does not allow.
func (b Board) refuse(move nim.Move) error {
	position := b.Game().Position()
	amounts := SayAmounts(position.Take)
	if position.Take.Kind() == nim.ByLastMove {
		amounts = boardWords.Say("at-most", "n", position.Reach(0))
	}
	return &text.Refusal{Reason: b.say("refuse", "n", move.Take, "amounts", amounts)}
}

// moves is two rows at most: the piles if there are several, and the amounts.
func (b Board) moves() *view.Node {
	// The buttons of the opening stay in their places, unless the rule deals new ones at each move.
	from, room := b.Game().Opening(), rowOfButtons
	if len(from.Piles) == 1 {
		room *= 2
	}
	if kind := from.Take.Kind(); kind == nim.ByPile || kind == nim.ByLastMove || kind == nim.FromSequence && len(from.Piles) == 1 {
		from = b.facing().Position()
	}
	box := view.El("div.moves", b.pileButtons()).Key("moves")
	if amounts := from.Amounts(slices.Index(from.Piles, slices.Max(from.Piles)), room+1); len(amounts) <= room {
		return box.Add(b.amountButtons(amounts))
	}
	return box.Add(b.amountField())
}

// FewPiles reports whether there are two or three piles, with short numbers for their buttons.
func FewPiles(p nim.Position) bool {
	return len(p.Piles) > 1 && len(p.Piles) <= 3 && slices.Max(p.Piles) <= 999
}

func (b Board) pileButtons() *view.Node {
	position := b.facing().Position()
	if len(position.Piles) == 1 {
		return nil
	}
	row := view.El("div.from").Set("role", "group").Label(boardWords.Say("piles")).
		Class("many", !FewPiles(position)).Class("long", len(position.Piles) <= 3 && slices.Max(position.Piles) > 999_999_999)
	for _, pile := range position.Sources() {
		button := ui.Toggle(nil, pile == b.pile(), func() { b.State.entry = entry{pile: pile} }).Off(!position.Playable(pile))
		if pile == nim.Both {
			row.Add(button.Add(view.Text(boardWords.Say("both"))))
		} else {
			row.Add(button.Add(view.Say("small", figure.PileName(pile)), view.Say("b", text.Number(b.Game().Position().Piles[pile])).Hook("pile")))
		}
	}
	return row
}

func (b Board) amountButtons(amounts []int64) *view.Node {
	position := b.facing().Position()
	row := view.El("div.amounts").Class("two-rows", len(amounts) >= rowOfButtons).
		Class("long", len(amounts) > 0 && (slices.Max(amounts) > 999 || position.Race > 0 && slices.Max(amounts) > 99)).OnHover(b.preview)
	for _, amount := range amounts {
		move := nim.Move{Pile: b.pile(), Take: amount}
		label := text.Number(amount)
		if position.Race > 0 { // or it would pass for a number on the track
			label = text.Literal("+" + text.Digits(amount))
		}
		row.Add(ui.Button(label, func() { b.Take(move) }).Label(SayMove(position, move)).
			Set("data-pick", figure.MovePick(move)).CatchFocus().Off(!b.acceptsMove() || !position.Legal(move)))
	}
	return row
}

func (b Board) limit() text.Limit {
	return text.Limit{Field: b.say("amount"), Min: 1, Max: b.facing().Position().Reach(b.pile())}
}

// typed is the move in the field.
func (b Board) typed() (nim.Move, error) {
	amount, err := b.limit().Read(b.State.entry.typed)
	return nim.Move{Pile: b.pile(), Take: amount}, err
}

// amountField is for more amounts than fit a row. Its keys spare a phone its keyboard.
func (b Board) amountField() *view.Node {
	entry, limit, position := &b.State.entry, b.limit(), b.facing().Position()
	typed, _ := b.typed()
	step := func(symbol string, label text.Phrase, by int64) *view.Node {
		to := typed.Take + by
		for to >= 1 && to <= limit.Max && !position.Legal(nim.Move{Pile: typed.Pile, Take: to}) {
			to += by
		}
		return ui.Button(text.Literal(symbol), func() { entry.typed, entry.refusal = text.Digits(to), nil }).
			Label(label).Off(!b.acceptsMove() || to < 1 || to > limit.Max)
	}
	field := ui.Input("amount", &entry.typed).Label(limit.Field).Words("placeholder", b.say("amount.ask")).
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
	}, step("−", b.say("amount.fewer"), -1), field, step("+", b.say("amount.more"), 1).CatchFocus(),
		ui.Submit(b.say("take")).Off(!b.acceptsMove()))
}
