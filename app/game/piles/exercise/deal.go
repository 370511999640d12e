package exercise

import (
	"slices"

	"corro/app/game"
	"corro/solver/nim"
)

// Opener draws a position of a level. A move takes any amount or from 1 to m,
// and some of each level's positions must have a strategy with a proof.
type Opener func(d *game.Dice, level int) nim.Position

var kinds = [game.SetSize + 2]Kind{
	ChooseStart, FindMove, MarkSafe, FindMove, SpotMistake, ChooseStart, FindMove, OrderProof, WhySimple, WhyGeneral,
}

// Recipe makes every kind of exercise from a lesson's openings, drawn with counters or with matches.
func Recipe(counters bool, open Opener) game.Recipe {
	return func(d *game.Dice, level int, earlier []game.Puzzle) game.Puzzle {
		p := Puzzle{Level: level, Kind: kinds[len(earlier)], Counters: counters}
		repeats := func(q game.Puzzle) bool { return p.Position.Equal(q.(Puzzle).Position) }
		if !open.deal(d, &p) || slices.ContainsFunc(earlier, repeats) {
			return nil
		}
		if p.Kind == OrderProof {
			p.Shuffle = proofs[level-1].Shuffle(d)
		}
		return p
	}
}

func (open Opener) deal(d *game.Dice, p *Puzzle) bool {
	safe := false
	switch p.Kind {
	case ChooseStart:
		safe = d.Coin()
	case SpotMistake:
		safe = d.Coin() && p.Level > 1
	case OrderProof:
		safe = p.Level == 1
	case WhySimple:
		safe = true
	default:
	}
	p.Position = open.until(d, p.Level, func(position nim.Position) bool { return position.Safe() == safe })

	switch p.Kind {
	case MarkSafe:
		if len(p.Position.Piles) > 1 || p.Level == 3 {
			p.Candidates = open.candidates(d, p)
		}
	case SpotMistake:
		p.Moves = playWithOneSlip(d, p.Position, [...]int{6, 6, 8}[p.Level-1])
		return p.Moves != nil
	case OrderProof, WhySimple, WhyGeneral:
		return strategy(p.Position) != ""
	default:
	}
	return true
}

func (open Opener) until(d *game.Dice, level int, fits func(nim.Position) bool) nim.Position {
	for {
		if position := open(d, level); fits(position) {
			return position
		}
	}
}

// candidates are six positions under the same rules: two or three safe ones,
// two that only look safe, and any others.
func (open Opener) candidates(d *game.Dice, p *Puzzle) []nim.Position {
	var found []nim.Position
	safe := d.Between(2, 3)
	for _, place := range d.Shuffled(6) {
		found = append(found, open.until(d, p.Level, func(position nim.Position) bool {
			return position.Rules == p.Position.Rules && position.Safe() == (place < safe) &&
				(place < 4 || tempting(position)) && !slices.ContainsFunc(found, position.Equal)
		}))
	}
	return found
}

// tempting reports whether one of the usual wrong rules calls a position safe.
func tempting(p nim.Position) bool {
	var total int64
	for _, pile := range p.Piles {
		total += pile
	}
	switch {
	case len(p.Piles) > 1:
		return total%2 == 0
	case p.LastLoses:
		return total%(p.Take.Most()+1) == 0
	}
	return total%p.Take.Most() == 0
}

// playWithOneSlip plays up to length moves, of which exactly one gives away a
// win. It returns nil if the game is too short or has no such move.
func playWithOneSlip(d *game.Dice, position nim.Position, length int) []nim.Move {
	var moves []nim.Move
	slipAt, slipped := d.Index(length), false
	for len(moves) < length && !position.Over() {
		// Small moves make a game last.
		pile := d.Index(len(position.Piles))
		move := nim.Move{Pile: pile, Take: d.Between(1, min(position.Take.Most(), position.Piles[pile]/2+1))}
		switch wins := position.WinningMoves(); {
		case !position.Legal(move):
			continue
		case len(wins) == 0:
		case len(moves) != slipAt:
			move = wins[d.Index(len(wins))]
		default:
			slipped = !slices.Contains(wins, move)
		}
		moves, position = append(moves, move), position.After(move)
	}
	if !slipped || len(moves) < 4 {
		return nil
	}
	return moves
}
