package piles

import (
	"time"

	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/nim"
)

var boardWords = text.Open(files, "board")

// Mode is what a Board is for. It decides what the reader is told, and what
// sets Play.Done.
type Mode int

const (
	// Exploring is a first game, before any strategy: no hint and no blame.
	// Any finished game will do.
	Exploring Mode = iota
	// Coached has hints, and names each mistake as it is made. It takes a win
	// against the computer.
	Coached
	// Unaided has hints, and traces a game once it is lost. It takes a win with no help.
	Unaided
	// Demonstrating has the reader move for their opponent, while the computer
	// follows the plan in the reader's name, from the winning side. Any finished
	// game will do.
	Demonstrating
	// Trying has the reader try first moves, which nobody answers: each replaces
	// the last. Give it a Remark. Any move will do.
	Trying
	// Lab is any game against anyone, with hints and no blame. The computer
	// waits while there are undone moves.
	Lab
)

// Start is who makes the first move.
type Start int

// The ways to start.
const (
	ReaderStarts Start = iota
	ComputerStarts
	ReaderChooses
)

// Board is a game of piles that the reader plays against the computer or a
// friend. It needs State, Visit and, unless its Mode is Lab, Opening.
type Board struct {
	State   *Play
	Visit   *page.Visit
	Mode    Mode
	Opening nim.Position
	Start   Start

	Layout   figure.Layout
	Counters bool
	// Judged shows the safe numbers, on a figure that has numbers.
	Judged bool
	// Guessing is for a choice of who starts that tries out a guess. The coach lets it lose.
	Guessing bool
	// Finished leaves out the tools for playing, where a Replay's Bar takes their place.
	Finished bool
	// Script, if set, may choose the computer's move, which must be legal. One that slips needs hints of its own.
	Script func(nim.Game) (move nim.Move, ok bool)
	// Remark, if set, may reply to the reader's latest move in the coach's place,
	// until the game ends. The zero Reply leaves it to the board.
	Remark func(nim.Turn) ui.Reply
	// Another, if set, deals a new position. It takes the place of the same game again, which
	// its hints, or the tracing of a loss, would have given away.
	Another func()
}

// Fresh is the state before the first move.
func (b Board) Fresh() Play {
	table := address.GamePosition{Game: nim.MustGame(b.Opening), Against: address.Perfect}
	if b.Mode == Demonstrating && !b.Opening.Safe() || b.Mode != Demonstrating && b.Start == ComputerStarts {
		table.ReaderSide = nim.Second
	}
	return Play{Table: table}
}

// Fits reports whether the state is of this very game. Its moves were
// checked as they were read.
func (b Board) Fits() bool {
	p := b.State
	return p.Table.Game.Opening().Equal(b.Opening) && p.Table.Against != address.Learner &&
		(b.Start == ReaderChooses || b.TwoPeople() || p.Table.ReaderSide == b.Fresh().Table.ReaderSide)
}

// Game is the game as it stands.
func (b Board) Game() nim.Game { return b.State.Table.Game }

// Over reports whether the game has ended.
func (b Board) Over() bool { return b.Game().Position().Over() }

// TwoPeople reports whether both sides are played by people.
func (b Board) TwoPeople() bool { return b.State.Table.Against == address.Friend }

// Human reports whether a person plays this side.
func (b Board) Human(player nim.Player) bool {
	return b.TwoPeople() || player == b.State.Table.ReaderSide
}

// CanMove reports whether a person may move now.
func (b Board) CanMove() bool { return !b.Over() && !b.choosing() && b.Human(b.Game().Turn()) }

// Won reports whether the reader has beaten the computer, which made all its own moves.
func (b Board) Won() bool {
	winner, over := b.Game().Winner()
	return over && b.againstComputer() && winner == b.State.Table.ReaderSide
}

// lost reports whether the computer has beaten the reader.
func (b Board) lost() bool { return b.Over() && b.againstComputer() && !b.Won() }

// againstComputer reports whether the game has been between the reader and the computer throughout.
func (b Board) againstComputer() bool { return !b.TwoPeople() && !b.State.Table.Shared }

func (b Board) choosing() bool {
	return b.Start == ReaderChooses && !b.State.Chosen && !b.TwoPeople() && b.Game().Played() == 0
}

func (b Board) computerToMove() bool {
	waits := b.Mode == Trying || b.Mode == Lab && b.Game().Undone() > 0
	return !waits && !b.Over() && !b.choosing() && !b.Human(b.Game().Turn())
}

// facing is the game that a person's next move continues.
func (b Board) facing() nim.Game {
	if b.Mode == Trying {
		return b.Game().Seek(0)
	}
	return b.Game()
}

// Take plays a person's move, or says why it is refused. One made out of turn,
// as by a double click, is dropped.
func (b Board) Take(move nim.Move) {
	if !b.CanMove() && b.Mode != Trying {
		return
	}
	game, err := b.facing().Play(move)
	if err != nil {
		b.State.entry.refusal, b.State.Help.Shown = b.refuse(move), 0
		return
	}
	// Mending a slip of the finger is free; going back after the answer, or the coach's word, is not.
	undone := b.Game().Undone()
	b.State.Helped = b.State.Helped || undone > 1 || undone == 1 && b.Mode == Coached
	b.State.entry.pile = move.Pile
	b.advance(game, b.facing().Turn() != b.State.Table.ReaderSide)
}

// advance shows a game with one new move, which a person may have made for the other side.
func (b Board) advance(game nim.Game, shared bool) {
	s := b.State
	b.score(game)
	s.show(game)
	s.Table.Shared = shared || s.Table.Shared && s.Table.Answered(game.Played()-1)
	switch b.Mode {
	case Coached, Unaided:
		s.Done = s.Done || b.Won() && (b.Mode == Coached || !s.Aided())
		// A loss is traced, and an undo does not make the reader forget that.
		s.Helped = s.Helped || b.spent() && b.lost()
	default:
		s.Done = s.Done || b.Over() || b.Mode == Trying
	}
}

// thinking is long enough to see one's own move before the computer answers.
const thinking = 750 * time.Millisecond

func (b Board) answer() {
	if !b.computerToMove() {
		return
	}
	player := nim.Perfect
	if b.State.Table.Against == address.Learner {
		player = nim.Learner
	}
	move := player(b.Game().Position(), b.Visit.Random.Uint64())
	if b.Script != nil {
		if scripted, ok := b.Script(b.Game()); ok {
			move = scripted
		}
	}
	b.advance(nim.Must(b.Game().Play(move)), false)
}

// undoTarget is the number of moves left by an undo, which goes back to a person's
// turn. It is negative if there is no such turn.
func (b Board) undoTarget() int {
	if b.Human(b.Game().Turn().Other()) {
		return b.Game().Played() - 1
	}
	return b.Game().Played() - 2
}

// choiceIsOpen reports whether undoing leads back to the choice of who starts.
func (b Board) choiceIsOpen() bool { return b.Start == ReaderChooses && !b.TwoPeople() && !b.spent() }

// undo goes back to a person's turn or, before the first, to the choice of who starts.
func (b Board) undo() {
	s := b.State
	if target := b.undoTarget(); target >= 0 {
		s.Seek(target)
		return
	}
	s.Helped = s.Helped || b.answered()
	b.clear()
}

// answered reports whether the other side has moved in this game, even if that was undone.
func (b Board) answered() bool {
	played := b.Game().Whole().Played()
	return played > 1 || played == 1 && b.State.Table.ReaderSide == nim.Second
}

func (b Board) redo() {
	if b.State.show(b.Game().Redo()); !b.Human(b.Game().Turn()) {
		b.State.show(b.Game().Redo())
	}
}

// spent reports whether the computer has shown its hand in a game that has not counted, on a position that has another to follow it.
func (b Board) spent() bool {
	return b.Another != nil && (b.Over() || b.answered()) && !b.State.Done && !b.TwoPeople()
}

// restart clears the table. Help is forgotten only once the game that had it is over, and never in a challenge.
func (b Board) restart() {
	s := b.State
	if b.spent() {
		b.Another()
		return
	}
	if b.Over() && b.Another == nil {
		s.Help, s.Helped = ui.Help{}, false
	}
	b.clear()
}

func (b Board) clear() {
	s := b.State
	s.Table.ReaderSide, s.Credit = b.NextSide(), uncredited
	s.show(nim.MustGame(b.Game().Opening()))
	s.Chosen, s.Table.Shared = false, false
}

func (b Board) switchOpponent() {
	s := b.State
	s.show(b.Game())
	if !b.TwoPeople() {
		s.Helped, s.Table.Against = s.Helped || b.spent(), address.Friend // two people may start again for nothing
		return
	}
	s.Table.Against = address.Perfect
	// A rematch may have changed the sides, and the step needs its own.
	if side := b.Fresh().Table.ReaderSide; b.Start != ReaderChooses && side != s.Table.ReaderSide {
		s.Table.ReaderSide = side
		s.Table.Shared = s.Table.Answered(b.Game().Whole().Played())
	}
}
