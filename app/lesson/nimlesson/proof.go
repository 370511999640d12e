package nimlesson

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/nim"
)

// spoiling is a move from paired whose pile loses one size of bundle and gains another.
var spoiling = nim.Move{Pile: 2, Take: 1}

// retying names the bundles of a pile before and after a move.
func retying(before nim.Position, move nim.Move) []any {
	from := before.Piles[move.Pile]
	to := from - move.Take
	return terms(before.After(move), "take", move.Take, "pile", move.Pile+1,
		"from", from, "fromSplit", piles.SaySplit(from), "to", to, "toSplit", piles.SaySplit(to))
}

// spoil is the first half: no move keeps a position paired.
func spoil(v *lesson.Visit) []lesson.Beat {
	const none = 0
	guess := lesson.OptionGuess{
		Name: "break", Options: []text.Phrase{v.Say("none"), v.Say("one"), v.Say("several")}, Figure: pilestep.Laid(paired, columns),
	}
	board := piles.Board{Mode: piles.Trying, Opening: paired, Layout: columns, Remark: func(turn nim.Turn) ui.Reply {
		return ui.Note(v.Say("tried", terms(turn.After)...))
	}}
	from, to := paired.Piles[spoiling.Pile], paired.After(spoiling).Piles[spoiling.Pile]
	return []lesson.Beat{
		v.GuessOption("guess", guess, terms(paired)...),
		pilestep.Play(v, "try", board),
		v.Tell("retied", pilestep.AfterTheirs(paired, spoiling, split.OnPile(spoiling.Pile)), retying(paired, spoiling)...),
		v.Tell("lost", pilestep.AfterTheirs(paired, spoiling, columns.OnPile(spoiling.Pile)), "lost", from&^to, "gained", to&^from),
		v.Tell("always", pilestep.AfterTheirs(paired, nim.Move{Pile: 1, Take: 4}, columns)).With(pilestep.RecallOption(v, guess, none)),
	}
}

// unpaired is mended by a move that both removes a smaller bundle and adds one. The method is then tried on another.
var unpaired, another = plain.At(3, 9, 13), plain.At(5, 6, 9)

// mend is the second half: from any other position, some move pairs it.
func mend(v *lesson.Visit) []lesson.Beat {
	pile, top := unpaired.Reason().Move.Pile, oddColumns(unpaired)[0]
	from := unpaired.Piles[pile]
	holding := func(n int64) nim.Position { return unpaired.After(nim.Move{Pile: pile, Take: from - n}) }
	target, covered := holding(0).Reason().Sum, pilestep.Laid(holding(0), columns.OnPile(pile))
	covered.Opening = unpaired.Piles
	v.Fill(terms(unpaired, "smaller", piles.SaySplit(top-1))...)
	return []lesson.Beat{
		v.Ask("column", largestOdd(unpaired)),
		v.Tell("pile", pilestep.Laid(unpaired, columns.OnColumn(top).OnPile(pile))),
		v.Ask("target", lesson.Number{
			Answer: target, Max: from, Figure: covered, Solved: pilestep.Laid(holding(target), columns.OnPile(pile)),
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				return v.Say("target.odd", terms(holding(given), "given", given)...), pilestep.Laid(holding(given), columns.OnPile(pile))
			},
		}),
		v.Tell("move", pilestep.Solved(unpaired, columns.OnPile(pile))),
		v.Tell("shrinks", pilestep.Solved(unpaired, columns.OnColumn(top).OnPile(pile))).Captioned(v.Say("balance")),
		v.Tell("always", pilestep.Solved(another, columns), terms(another)...),
	}
}

// largestOdd asks for the largest odd column of a position that has one.
func largestOdd(p nim.Position) lesson.Number {
	odd := oddColumns(p)
	return lesson.Number{
		Answer: odd[0], Min: 1, Figure: pilestep.Laid(p, columns), Solved: pilestep.Laid(p, columns.OnColumn(odd[0])),
		Wrong: func(given int64) (text.Phrase, game.Figure) {
			shown := pilestep.Laid(p, columns.OnColumn(given))
			switch {
			case slices.Contains(odd, given):
				return words.Say("column.small", "given", given), shown
			case len(nim.Split(given)) == 1 && given <= slices.Max(p.Piles):
				return words.Say("column.even", "given", given), shown
			}
			return words.Say("column.none", "given", given), nil
		},
	}
}

// wholeGame puts the two halves together, down to the empty table.
var wholeGame = pilestep.NewDuel(paired, columns, nim.Move{Pile: 2, Take: 6}, nim.Move{Take: 3})

func win(v *lesson.Visit) []lesson.Beat {
	v.Fill("opening", piles.SayPiles(paired))
	var beats []lesson.Beat
	for i, name := range []string{"break", "mend", "forced", "last"} {
		turn := wholeGame.Turns[i]
		shown := wholeGame.After(i)
		if turn.Player == nim.Second { // one retying at a time
			shown.Theirs = nim.Move{}
		}
		beats = append(beats, v.Tell(name, shown, retying(turn.Before, turn.Move)...))
	}
	board := piles.Board{Mode: piles.Coached, Opening: classic, Layout: columns, Remark: func(turn nim.Turn) ui.Reply {
		if turn.Outcome != nim.Kept {
			return ui.Reply{}
		}
		return ui.Confirm(v.Say("kept", terms(turn.After)...))
	}}
	return append(beats,
		show(v, "theorem", paired, columns),
		pilestep.Play(v, "game", board, terms(classic)...),
		v.Tell("first", pilestep.Solved(classic, columns), terms(classic)...).With(pilestep.Recall(v, "play", classic)),
	)
}
