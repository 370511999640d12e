package quick

import (
	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

var matchesAnswer = answer{
	lesson: "matches",
	numbers: []number{
		{"pile", text.Limit{Field: words.Say("matches.pile"), Min: 2, Max: 100}, 37, nim.MaxPile},
		{"limit", text.Limit{Field: words.Say("matches.limit"), Min: 2, Max: 12}, 6, nim.MaxPile},
	},
	tell: func(numbers []int64) story { return tellMatches(pileOf(numbers)) },
	lab:  func(numbers []int64) address.Address { return winningSide(pileOf(numbers)) },
}

func pileOf(numbers []int64) nim.Position { return nim.Limited(numbers[1]).At(numbers[0]) }

// winningSide opens the lab with the start that the answer advises.
func winningSide(p nim.Position) address.Address {
	table := address.GamePosition{Game: nim.MustGame(p), Against: address.Perfect}
	if p.Safe() {
		table.ReaderSide = nim.Second
	}
	return table.Address()
}

// exchange is the opponent's move, if they have had one, and the winning answer.
type exchange struct {
	theirs, yours nim.Move
	left          nim.Position
}

// playOut wins p against an opponent who varies their moves.
func playOut(p nim.Position) []exchange {
	var game []exchange
	for i := int64(0); !p.Over(); i++ {
		var theirs nim.Move
		if p.Safe() {
			theirs.Take = (2*i+i/3)%p.Take.Most() + 1
		}
		yours := p.After(theirs).Reason().Move
		p = p.After(theirs).After(yours)
		game = append(game, exchange{theirs, yours, p})
	}
	return game
}

func tellMatches(p nim.Position) story {
	d, game := p.Reason().Bundled, playOut(p)
	values := []any{"n", p.Piles[0], "most", p.Take.Most(), "size", d.Divisor, "q", d.Quotient, "r", d.Remainder}
	bundled := func(e exchange) figure.Piles {
		return figure.Piles{Sizes: e.left.Piles, Opening: p.Piles, Theirs: e.theirs, Yours: e.yours, Layout: figure.LayoutFor(p), Still: true}
	}
	of := func(e exchange) []any {
		return append([]any{"theirs", e.theirs.Take, "yours", e.yours.Take, "left", e.left.Piles[0]}, values...)
	}
	one, theirs := p.At(d.Divisor), nim.Move{Take: d.Divisor / 3}
	panels, answered := []panel{{words.Say("matches.small", values...), figure.Piles{
		Sizes: []int64{0}, Opening: one.Piles, Theirs: theirs, Yours: one.After(theirs).Reason().Move, Layout: figure.LayoutFor(one),
	}}}, game
	switch {
	case d.Quotient == 0:
		panels, answered = append(panels[:0], panel{words.Say("matches.all", values...), figure.Piles{
			Sizes: game[0].left.Piles, Opening: p.Piles, Yours: game[0].yours,
		}}), nil
	case p.Safe():
		panels = append(panels, panel{words.Say("matches.exact", values...), bundled(exchange{left: p})})
	default:
		panels, answered = append(panels, panel{words.Say("matches.bundles", values...), bundled(exchange{left: p})},
			panel{words.Say("matches.open", of(game[0])...), bundled(game[0])}), game[1:]
	}
	if len(answered) > 1 {
		panels = append(panels, panel{words.Say("matches.answer", of(answered[0])...), bundled(answered[0])})
	}
	if last := game[len(game)-1]; len(answered) > 0 {
		panels = append(panels, panel{words.Say("matches.last", of(last)...), bundled(last)})
	}
	return story{
		title: words.Say("matches.title", values...), rule: words.Say("matches.rule", values...), panels: panels,
		record: words.Say("matches.record"), moral: words.Say("matches.moral"),
		table: func() *view.Node { return movesTable(game) },
	}
}

func movesTable(game []exchange) *view.Node {
	var rows []*view.Node
	for _, e := range game {
		theirs := text.Literal("—")
		if e.theirs.Take > 0 {
			theirs = text.Number(e.theirs.Take)
		}
		rows = append(rows, view.El("tr", view.Say("td.out", theirs), view.Say("td", text.Number(e.yours.Take)),
			view.El("td", view.Say("b.in", text.Number(e.left.Piles[0])))))
	}
	return ui.Table(rows, words.Say("matches.theirs"), words.Say("matches.yours"), words.Say("matches.left")).Class("whole-game", true)
}
