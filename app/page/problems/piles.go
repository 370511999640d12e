package problems

import (
	"slices"
	"sort"

	"corro/app/address"
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

// drawable is the largest pile that a picture helps with, and listed the most safe numbers that an argument names.
const drawable, listed = 60, 12

// readPiles reads the exercise's own link, which a test has found sound.
func readPiles(e *game.Exercise) nim.Position {
	link, _ := address.ReadGame(e.Lab.Query)
	e.Figure = func(game.Answer) *view.Node { return picture(link.Game).Draw() }
	return link.Game.Opening()
}

// picture shows a game as it stands, and nothing of its strategy.
func picture(g nim.Game) game.Drawing {
	switch p := g.Position(); {
	case p.Race > 0:
		last, _ := g.Last()
		return figure.Track{Position: p, Added: last.Move.Take}.Draw
	case g.Opening().Piles[0] > drawable:
		return noPicture
	}
	return figure.Piles{Opening: g.Opening().Piles, Counters: true}.Following(g, nim.First).Draw
}

func winningMove(e *game.Exercise, name string) {
	p := readPiles(e)
	e.Form, e.Limit = game.OptionAndNumber, text.Limit{Field: words.Say("field"), Min: 1, Max: slices.Max(p.Piles)}
	for _, pile := range p.Sources() {
		label := words.Say("both")
		if pile != nim.Both {
			label = figure.PileName(pile)
		}
		e.Options = append(e.Options, game.Option{Value: int64(pile), Label: label, Limit: e.Limit})
	}
	wins := p.WinningMoves()
	best := p.Reason().Move
	var amounts []int64
	for _, move := range wins {
		amounts = append(amounts, move.Take)
	}
	slices.Sort(amounts)
	e.Key = game.Answer{int64(best.Pile), best.Take}
	var safe []int64
	if len(p.Piles) == 1 {
		safe = piles.Spoken(p.Rules, p.SafeBelow(p.Piles[0], listed)...)
	}
	e.Solution = words.Say(name+".why", "answer", best.Take, "left", piles.SayPiles(p.After(best)),
		"all", text.Or(text.Numbers(amounts)...), "safe", text.AndNumbers(safe))
	e.Judge = func(a game.Answer) *game.Mistake {
		move := nim.Move{Pile: int(a[0]), Take: a[1]}
		if slices.Contains(wins, move) {
			return nil
		}
		if !p.Legal(move) {
			return wrong(sayIllegal(p, move), picture(nim.MustGame(p)))
		}
		left := p.After(move)
		reply := left.Reason().Move
		values := []any{"left", piles.SayPiles(left), "then", piles.SayPiles(left.After(reply))}
		says := words.Say("wrong.move", values...)
		if p.Race > 0 {
			says = words.Say("wrong.race", values...)
		} else if left.After(reply).Over() {
			says = words.Say("wrong.last", values...)
		}
		return wrong(says, picture(nim.MustGame(p, move, reply)))
	}
}

// sayIllegal says why a move is not allowed, in numbers alone, since each story has its own things to move.
func sayIllegal(p nim.Position, move nim.Move) text.Phrase {
	pile := move.Pile
	if pile == nim.Both {
		pile = slices.Index(p.Piles, slices.Min(p.Piles))
	}
	switch most := p.Reach(pile); {
	case move.Take > p.Piles[pile]:
		return words.Say("wrong.pile", "given", move.Take, "pile", pile+1, "size", p.Piles[pile])
	case p.Choices(pile) == most:
		return words.Say("wrong.most", "given", move.Take, "most", most)
	}
	return words.Say("wrong.rule", "given", move.Take, "amounts", text.Or(text.Numbers(p.Amounts(pile, listed))...))
}

// safeCount asks how many piles, from 1 to this one, the second player wins.
func safeCount(e *game.Exercise, name string) {
	p := readPiles(e)
	n := p.Piles[0]
	count := p.SafeCount(n)
	e.Key, e.Limit = game.Answer{count}, text.Limit{Field: words.Say("field"), Min: 1, Max: n}
	e.Solution = words.Say(name+".why", "answer", count)
	e.Judge = func(a game.Answer) *game.Mistake {
		if a[0] == count {
			return nil
		}
		reached := sort.Search(int(n*n), func(pile int) bool { return p.SafeCount(int64(pile)) >= a[0] })
		says := words.Say("wrong.few", "given", a[0], "pile", reached)
		if a[0] > count {
			says = words.Say("wrong.many", "given", a[0], "pile", reached)
		}
		return wrong(says, picture(nim.MustGame(p)))
	}
}
