package nimlesson

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/solver/nim"
)

func rule(v *lesson.Visit) []lesson.Beat {
	equal := plain.At(2, 2, 2)
	return []lesson.Beat{
		pilestep.TryRule(v, "test", piles.Tester{Like: classic, Pairings: true}),
		v.Tell("even", punished(evenButUnsafe, rows), terms(evenButUnsafe)...),
		v.Tell("equal", punished(equal, rows), terms(equal)...),
		show(v, "only", equal, columns),
	}
}

var lastLoses = nim.Rules{LastLoses: true}

// ending has just one pile above 1, and beforeEnding has two.
var ending, beforeEnding = lastLoses.At(1, 1, 5), lastLoses.At(1, 4, 5)

func last(v *lesson.Visit) []lesson.Beat {
	const oneMove = 1
	guess := lesson.OptionGuess{
		Name: "last", Options: []text.Phrase{v.Say("nothing"), v.Say("one"), v.Say("all")}, Figure: pilestep.Laid(classic, rows),
	}
	pairing := plain.At(ending.Piles...).Reason().Move
	v.Fill(terms(ending)...)
	return []lesson.Beat{
		v.GuessOption("guess", guess),
		v.Tell("trap", pilestep.AfterYours(ending, pairing, columns)),
		v.Ask("take", pilestep.HowMany(ending, rows)),
		v.Tell("ones", pilestep.Solved(ending, rows)),
		show(v, "yours", ending, columns.OnColumn(oddColumns(ending)[0])),
		show(v, "before", beforeEnding, columns).With(pilestep.RecallOption(v, guess, oneMove)),
		pilestep.Play(v, "game", piles.Board{Mode: piles.Coached, Opening: lastLoses.At(classic.Piles...), Layout: columns}),
	}
}

var upToFour = nim.Limited(4)

// remainders is the game of Nim that a game with a limit amounts to.
func remainders(p nim.Position) nim.Position { return plain.At(p.Reason().Values...) }

// laidRemainders draws that game.
func laidRemainders(p nim.Position, layout figure.Layout) figure.Piles {
	return figure.Piles{Sizes: remainders(p).Piles, Layout: layout, Measure: nim.ByRemainder}
}

func sayRemainders(p nim.Position) text.Phrase { return words.Say("remainders", terms(p)...) }

// playLimited is a coached game with its remainders under it.
func playLimited(v *lesson.Visit, board piles.Board) lesson.Beat {
	board.Mode, board.Layout = piles.Coached, figure.LayoutFor(board.Opening)
	board = pilestep.Kept(v, "game", board)
	beat := pilestep.Play(v, "game", board)
	if board.Over() {
		return beat
	}
	return beat.Captioned(sayRemainders(board.Game().Position()))
}

var limited = upToFour.At(7, 8, 9)

func limit(v *lesson.Visit) []lesson.Beat {
	p, tied := limited, figure.LayoutFor(limited)
	whole, theirs := upToFour.At(10), nim.Move{Take: 2}
	finished := pilestep.Solved(whole.After(theirs), tied)
	finished.Opening, finished.Theirs = whole.Piles, theirs
	take, mended := pilestep.HowMany(p, tied), pilestep.Solved(remainders(p), columns)
	take.Figure, mended.Measure = laidRemainders(p, columns), nim.ByRemainder
	v.Fill(terms(p)...)
	return []lesson.Beat{
		show(v, "rules", p, rows),
		v.Tell("bundle", finished, "theirs", finished.Theirs.Take, "yours", finished.Yours.Take),
		show(v, "over", p, tied).Captioned(sayRemainders(p)),
		v.Tell("nim", laidRemainders(p, split)),
		v.Ask("take", take),
		v.Tell("paired", mended),
	}
}

// raise returns a move that makes a remainder larger, from a safe position that has one.
func raise(g nim.Game) (nim.Move, bool) {
	p := g.Position()
	for pile, division := range p.Reason().Divisions {
		if move := (nim.Move{Pile: pile, Take: division.Remainder + 1}); p.Legal(move) {
			return move, p.Safe()
		}
	}
	return nim.Move{}, false
}

var restored = upToFour.At(6, 7, 8)

func restore(v *lesson.Visit) []lesson.Beat {
	p, tied := restored, figure.LayoutFor(restored)
	move, _ := raise(nim.MustGame(p))
	duel := pilestep.NewDuel(p, tied, move)
	raised, back := duel.Turns[0].After, duel.Turns[1]
	answer := pilestep.HowMany(raised, tied)
	answer.Figure, answer.Solved = duel.After(0), duel.After(1)
	v.Fill(terms(p, "take", move.Take, "pile", move.Pile+1, "back", back.Move.Take,
		"was", p.Reason().Values[move.Pile], "now", raised.Reason().Values[move.Pile])...)
	return []lesson.Beat{
		show(v, "paired", p, tied).Captioned(sayRemainders(p)),
		v.Tell("raised", duel.After(0)).Captioned(sayRemainders(raised)),
		v.Ask("take", answer),
		v.Tell("restored", duel.After(1)).Captioned(sayRemainders(back.After)),
		v.Tell("always", laidRemainders(p, columns)),
		playLimited(v, piles.Board{Opening: upToFour.At(11, 7, 9), Script: raise}),
	}
}

// The safe positions of the earlier lessons, and one that none of them covers.
var (
	onePile    = nim.Limited(6).At(35)
	twoPiles   = plain.At(6, 6)
	lastOfPile = nim.Rules{Take: nim.Limited(3).Take, LastLoses: true}.At(17)
	unseen     = nim.Limited(6).At(37, 23)
)

func oneIdea(v *lesson.Visit) []lesson.Beat {
	counters, tied := pilestep.Laid(lastOfPile, figure.LayoutFor(lastOfPile)), pilestep.Laid(unseen, figure.LayoutFor(unseen))
	counters.Counters = true
	return []lesson.Beat{
		show(v, "idea", paired, columns),
		show(v, "matches", onePile, figure.LayoutFor(onePile)),
		show(v, "two-piles", twoPiles, columns),
		v.Tell("last-loses", counters, terms(lastOfPile)...),
		v.Choose("new", lesson.Choice{
			Options: []string{"first", "second"}, Right: "second", Figure: pilestep.Laid(unseen, rows),
			Shows: map[string]game.Figure{"first": tied, "second": tied},
		}, terms(unseen)...),
		v.Tell("mirror", laidRemainders(unseen, figure.Mirror()), terms(unseen)...),
	}
}
