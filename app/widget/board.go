package widget

import (
	"time"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/nim"
)

var boardWords = text.Open(files, "board")

// thinking is long enough to see one's own move before the computer answers.
const thinking = 750 * time.Millisecond

// Board is a game of piles that the reader plays. Make one with NewBoard; its
// exported fields may be changed at any time, except that Start and Load
// replace the game.
type Board struct {
	// GamePosition holds the Game, the Reader's side and whom they play Against.
	address.GamePosition

	Layout   figure.Layout
	Counters bool
	// ChooseStart makes the reader say who starts, before each game.
	ChooseStart bool
	// NoHints offers none. NoSwitch hides the button that switches to two people.
	NoHints, NoSwitch bool
	// ForRival makes the board a demonstration: the reader moves for their rival,
	// and the computer, or a second person, answers in the reader's name.
	ForRival bool
	// Paused keeps the computer from moving, as during a replay.
	Paused bool

	// Method, if set, words the second hint: what to look at.
	Method func(nim.Position) text.Phrase
	// Script, if set, may choose the computer's move, which must be legal.
	Script func(nim.Game) (move nim.Move, ok bool)
	// Coach, if set, comments under the controls on the game as it stands.
	Coach func(nim.Game) ui.Reply
	// OnMove, if set, is told of each new move, by either side.
	OnMove func(nim.Turn)

	visit *page.Visit
	// computer is the opponent to go back to after playing a friend.
	computer address.Against
	chosen   bool
	rewound  bool
	// changes counts changes of position, so that nothing pending outlives one.
	changes int
	aided   bool
	hints   ui.Hints
	log     ui.Reveal

	pile    int
	typed   string
	hover   nim.Move
	refusal error
}

// NewBoard returns a board on which the reader opens against the perfect computer.
func NewBoard(visit *page.Visit, opening nim.Position) *Board {
	b := &Board{visit: visit, computer: address.Perfect}
	b.Against = address.Perfect
	b.Start(opening)
	return b
}

// Start begins a new game, with the same sides. The opening must pass Check.
func (b *Board) Start(opening nim.Position) { b.Load(nim.MustGame(opening)) }

// Load replaces the game with one that may be under way.
func (b *Board) Load(game nim.Game) {
	b.pile = 0
	b.show(game)
	b.chosen, b.aided = game.Played() > 0, false
}

// show changes the position, and drops whatever belonged to the last one.
func (b *Board) show(game nim.Game) {
	b.Game, b.aided, b.rewound = game, b.Aided(), false
	b.hints, b.typed, b.hover, b.refusal = ui.Hints{}, "", nim.Move{}, nil
	b.changes++
	position := game.Position()
	for range position.Piles {
		if position.Take.Choices(position.Piles[b.pile]) == 0 {
			b.pile = (b.pile + 1) % len(position.Piles)
		}
	}
}

// Rewind shows the game after its first n moves. The computer waits there until
// the position changes in some other way.
func (b *Board) Rewind(n int) {
	b.show(b.Game.Seek(n))
	b.rewound = b.Game.Undone() > 0
}

// Rewound reports whether the board waits where Rewind left it, short of the last move.
func (b *Board) Rewound() bool { return b.rewound }

// Play moves for whoever has the turn, or shows why the move is refused.
func (b *Board) Play(move nim.Move) {
	game, err := b.Game.Play(move)
	if err != nil {
		b.refusal = b.refuse(move)
		return
	}
	b.show(game)
	if turn, _ := game.Last(); b.OnMove != nil {
		b.OnMove(turn)
	}
}

// Aided reports whether the reader has had help since this game began: a hint,
// a reply taken back, or a spell of playing both sides.
func (b *Board) Aided() bool { return b.aided || b.hints.Used > 0 }

// Aid notes that the reader has had help from outside the board.
func (b *Board) Aid() { b.aided = true }

// TwoPeople reports whether both sides are played by people.
func (b *Board) TwoPeople() bool { return b.Against == address.Friend }

// Over reports whether the game has ended.
func (b *Board) Over() bool { return b.Game.Position().Over() }

// Won reports whether the reader has beaten the computer.
func (b *Board) Won() bool {
	winner, over := b.Game.Winner()
	return over && winner == b.Reader && !b.TwoPeople()
}

// Lost reports whether the computer has beaten the reader.
func (b *Board) Lost() bool {
	winner, over := b.Game.Winner()
	return over && !b.Human(winner)
}

// Lab is the address of this very game in the game lab.
func (b *Board) Lab() *address.Address { return new(b.Address()) }

// Choosing reports whether the reader has yet to say who starts.
func (b *Board) Choosing() bool { return b.ChooseStart && !b.chosen && !b.TwoPeople() }

// Human reports whether a person plays this side.
func (b *Board) Human(player nim.Player) bool {
	return b.TwoPeople() || player == b.Reader
}

// CanMove reports whether a person may move now.
func (b *Board) CanMove() bool { return !b.Over() && !b.Choosing() && b.Human(b.Game.Turn()) }

func (b *Board) computerToMove() bool {
	return !b.Over() && !b.Choosing() && !b.Paused && !b.rewound && !b.Human(b.Game.Turn())
}

func (b *Board) answer() {
	if b.Script != nil {
		if move, ok := b.Script(b.Game); ok {
			b.Play(move)
			return
		}
	}
	player := nim.Perfect
	if b.Against == address.Learner {
		player = nim.Learner
	}
	b.Play(player(b.Game.Position(), b.visit.Random.Uint64()))
}

func (b *Board) choose(reader nim.Player) { b.Reader, b.chosen = reader, true }

// undone is the number of moves left by an undo, which goes back to a person's
// turn. It is negative if there is no such turn.
func (b *Board) undone() int {
	if b.Human(b.Game.Turn().Other()) {
		return b.Game.Played() - 1
	}
	return b.Game.Played() - 2
}

func (b *Board) undo() {
	// Mending a slip of the finger is free; going back after seeing the reply is not.
	b.aided = b.aided || b.Game.Played()-b.undone() > 1
	b.show(b.Game.Seek(b.undone()))
}

func (b *Board) redo() {
	game := b.Game.Redo()
	if !b.Human(game.Turn()) {
		game = game.Redo()
	}
	b.show(game)
}

func (b *Board) switchOpponent() {
	b.aided = b.aided || b.Game.Played() > 0
	if b.TwoPeople() {
		b.Against, b.chosen = b.computer, b.Game.Played() > 0
	} else {
		b.computer, b.Against = b.Against, address.Friend
	}
}

// Pose sets up the mistake's game for the reader to play, and returns its reply.
func (b *Board) Pose(m piles.Mistake) ui.Reply {
	b.Reader = m.Reader
	b.Load(m.Game)
	return m.Reply()
}

// Mistake returns the mistake by which a person is losing, if any.
func (b *Board) Mistake() (piles.Mistake, bool) {
	for _, player := range []nim.Player{nim.First, nim.Second} {
		if mistake, found := piles.FindGameMistake(b.Game, player); found && b.Human(player) {
			return mistake, true
		}
	}
	return piles.Mistake{}, false
}
