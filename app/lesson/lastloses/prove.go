package lastloses

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// The steps that prove the rule and use it.

// divided shows a pile's remainder, with no counter set aside.
func divided(p pilestep.Pile) figure.Piles {
	picture := p.Tied()
	picture.Layout = figure.Bundles(p.BundleSize())
	return picture
}

func why(v *lesson.Visit) []lesson.Beat {
	v.Fill(classic.Terms()...)
	beats := append([]lesson.Beat{
		v.Tell("rows", classic.Rows()),
		v.Tell("bundles", divided(classic)).Captioned(v.Say("sum")),
		v.Tell("aside", classic.Tied()).Captioned(v.Say("sum")),
	}, classic.Why(v)...)
	return append(beats, v.Tell("winner", classic.Tied()).With(pilestep.Recall(v, winnerGuess, classic.Position)))
}

// withRemainder is the pile that stands for all those with its remainder.
func withRemainder(r int64) pilestep.Pile { return classic.Of(3*classic.BundleSize() + r) }

func cases(v *lesson.Visit) []lesson.Beat {
	v.Fill(classic.Terms()...)
	opening := func(name string, r int64) lesson.Beat {
		p := withRemainder(r)
		return v.Ask(name, p.AskMove(nim.MustGame(p.Position), divided(p).Layout), p.Terms()...)
	}
	safe := withRemainder(1)
	return []lesson.Beat{
		v.Tell("four", divided(withRemainder(3))).Captioned(v.Say("sum", withRemainder(3).Terms()...)),
		opening("three", 3), opening("two", 2), opening("none", 0),
		v.Choose("one", lesson.Choice{
			Options: []string{"start", "wait"}, Right: "wait", Figure: divided(safe),
			Shows: map[string]game.Figure{"start": safe.Escapes(true), "wait": safe.Tied()},
		}, safe.Terms()...),
		v.Tell("table", game.Drawing(func() *view.Node { return openingTable(v) })),
	}
}

func openingTable(v *lesson.Visit) *view.Node {
	var rows []*view.Node
	for r := range classic.BundleSize() {
		plan := v.Say("table.wait")
		if p := withRemainder(r); !p.Safe() {
			plan = v.Say("table.start", p.Terms()...)
		}
		rows = append(rows, view.El("tr", view.Say("td.out", text.Number(r)), view.Say("td", plan)))
	}
	return pilestep.TableFigure(rows, v.Say("table.remainder"), v.Say("table.plan"))
}

func win(v *lesson.Visit) []lesson.Beat {
	p := classic.Of(19)
	board := p.Board(piles.Coached)
	board.Start, board.Layout = piles.ReaderChooses, p.Tied().Layout
	return []lesson.Beat{pilestep.Play(v, "game", board, p.Terms()...)}
}

// questions answers the article's two.
func questions(v *lesson.Visit) []lesson.Beat {
	v.Fill(classic.Terms()...)
	// From a pile that is not safe, completing each move keeps the pile unsafe.
	unsafe := classic.Of(classic.Goal() + 1)
	early := nim.MustGame(unsafe.Position, nim.Move{Take: 1}, nim.Move{Take: classic.BundleSize() - 1})
	ending := nim.MustGame(classic.At(classic.BundleSize()), nim.Move{Take: classic.BundleSize() - 1}, nim.Move{Take: 1})
	near := classic.Strip(unsafe.Piles[0]-7, unsafe.Piles[0])
	return []lesson.Beat{
		v.Choose("how", lesson.Choice{
			Options: []string{"multiple", "complete", "more"}, Right: "more", Figure: classic.Rows(),
			Shows: map[string]game.Figure{
				"multiple": classic.Strip(0, 7).Following(ending, nim.Second), "complete": near.Following(early, nim.Second), "more": classic.Tied(),
			},
		}, "from", unsafe.Piles[0], "to", early.Position().Piles[0]),
		classic.ChooseAmongClaims(v, "who", lesson.Choice{
			Options: []string{string(piles.FirstAlwaysWins), string(piles.SecondAlwaysWins), string(piles.ParityDecides), "remainder"},
			Right:   "remainder", Figure: classic.Rows(), Shows: map[string]game.Figure{"remainder": divided(classic)},
		}),
		v.Tell("needed", classic.Descent()),
	}
}

// endings sets both endings on one strip, and hides the other's row until the reader has guessed at it.
func endings(v *lesson.Visit) []lesson.Beat {
	p := classic.Of(9)
	other := pilestep.Pile{Position: nim.Rules{Take: p.Take}.At(p.Piles[0] - 1), Counters: true}
	v.Fill(p.Terms("rest", other.Piles[0])...)
	both := func() figure.Strip { return figure.BothEndings(p.Take, 0, p.Piles[0]) }
	hidden, shifted := both(), both()
	hidden.Rows[0].Cell, shifted.Shift = func(int64) figure.Cell { return figure.Unknown }, true
	guess := lesson.OptionGuess{
		Name: "endings", Options: []text.Phrase{v.Say("guess.same"), v.Say("guess.swap"), v.Say("guess.shift")}, Figure: hidden,
	}
	replies := []ui.Reply{ui.Note(v.Say("both.same")), ui.Note(v.Say("both.swap")), ui.Confirm(v.Say("both.shift"))}
	return []lesson.Beat{
		v.GuessOption("guess", guess),
		v.Tell("both", both()).With(v.Recall(guess, func(option int) ui.Reply { return replies[option] })),
		v.Tell("shift", shifted),
		v.Tell("wins", other.Tied()),
		v.Tell("loses", p.Tied()),
	}
}

// No earlier step reaches these piles, and they leave every remainder. Their
// bundles take three lines at most, which a phone can show above a reply and its options.
var challenges = []nim.Position{classic.At(24), classic.At(21), classic.At(22), classic.At(23), classic.At(25), classic.At(20)}

func challenge(v *lesson.Visit) []lesson.Beat {
	p := pilestep.Pile{Position: pilestep.Opening(v, challenges...), Counters: true}
	return p.Challenge(v, v.Choose("aside", lesson.Choice{
		Options: []string{"odd", "mine", "theirs"}, Right: "theirs", Figure: p.Rows(),
		Shows: map[string]game.Figure{"odd": stuckWithLast(3), "mine": stuckWithLast(2), "theirs": p.Of(1).Rows()},
	}))
}

func limit(v *lesson.Visit) []lesson.Beat {
	p := heap(22, 5)
	v.Fill(p.Terms()...)
	board := p.Board(piles.Coached)
	board.Start = piles.ReaderChooses
	return []lesson.Beat{
		pilestep.Mark(v, "mark", piles.Marker{Rules: p.Rules, To: p.Piles[0]}),
		p.AskSize(v),
		pilestep.Play(v, "game", board),
		v.Tell("any", p.Moved(p.Plan())),
	}
}
