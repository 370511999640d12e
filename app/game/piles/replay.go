package piles

import (
	"slices"
	"strconv"
	"time"

	"corro/app/address"
	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// replayPace leaves time to see which pieces went.
const replayPace = 1100 * time.Millisecond

// Replay steps through a game one move at a time, whoever made it. Play.Done is
// set once its end has been shown. Bar needs only State.
type Replay struct {
	State *Play
	// Game is the game to go through.
	Game     nim.Game
	Counters bool
	// Tell, if set, words the game as far as it is shown, or returns nil to leave
	// it to the replay, which says the last move and whose turn it is, of players A and B.
	Tell func(shown nim.Game) text.Phrase
}

// Fresh is the state before the first move.
func (r Replay) Fresh() Play {
	return Play{Table: address.GamePosition{Game: r.Game.Seek(0), Against: address.Friend}}
}

// Fits reports whether the state is of this very game.
func (r Replay) Fits() bool {
	p := r.State
	return p.Table.Game.Opening().Equal(r.Game.Opening()) && p.Table.Against == address.Friend &&
		slices.Equal(p.Table.Game.Whole().Moves(), r.Game.Whole().Moves())
}

// Scene draws the game at the move on show.
func (r Replay) Scene() game.Scene {
	shown := r.State.Table.Game
	says := Board{State: r.State}.status()
	if r.Tell != nil {
		if told := r.Tell(shown); told != nil {
			says = told
		}
	}
	piles := onTable(shown, figure.Rows(), r.Counters)
	return game.Scene{
		Figure:  piles.Draw(),
		Caption: tally(r.place(), shown.Position(), len(piles.Sizes) > 1),
		Reply:   ui.Note(says),
		Controls: view.El("div.replay", r.back(), ui.Button(boardWords.Say("replay.next"), r.forward).
			Class("wide", true).Class("primary", shown.Undone() > 0).Clicker(view.Forward).Off(shown.Undone() == 0), r.run()),
		Lab: new(r.State.Table.Address()),
	}
}

// Bar is the keys and a slider, to go under a Board that shares the State. Until
// that is Finished, its own Undo is the key for going back.
func (r Replay) Bar(finished bool) *view.Node {
	s, shown := r.State, r.State.Table.Game
	s.slider = strconv.Itoa(shown.Played())
	slider := ui.Slider("move", &s.slider, int64(shown.Played()+shown.Undone()), boardWords.Say("replay.slider"), r.place()).
		OnInput(func() {
			if to, err := strconv.Atoi(s.slider); err == nil {
				s.Seek(to)
			}
		})
	return view.El("div.replay", r.run(), view.If(finished, r.back()), view.El("div.wide", slider, view.Say("small", r.place()).Bool("aria-hidden", true)),
		ui.Tool(ui.IconOnward, boardWords.Say("replay.forward"), r.forward).Clicker(view.Forward).Off(shown.Undone() == 0))
}

func (r Replay) place() text.Phrase {
	shown := r.State.Table.Game
	return boardWords.Say("replay.place", "at", shown.Played(), "total", shown.Played()+shown.Undone())
}

func (r Replay) back() *view.Node {
	at := r.State.Table.Game.Played()
	return ui.Tool(ui.IconBack, boardWords.Say("replay.back"), func() { r.seek(at - 1) }).Clicker(view.Backward).Off(at == 0)
}

func (r Replay) forward() { r.seek(r.State.Table.Game.Played() + 1) }

// run plays the moves by itself: those left or, at the end, all of them again.
func (r Replay) run() *view.Node {
	s, shown := r.State, r.State.Table.Game
	onward := func() {
		r.seek((shown.Played() + 1) % (shown.Played() + shown.Undone() + 1))
		s.running = s.Table.Game.Undone() > 0
	}
	if s.running {
		return ui.Tool(ui.IconPause, boardWords.Say("replay.pause"), func() { s.running = false }).After(replayPace, s.timerKey("replay"), onward)
	}
	return ui.Tool(ui.IconPlay, boardWords.Say("replay"), onward)
}

func (r Replay) seek(moves int) {
	r.State.Seek(moves)
	r.State.Done = r.State.Done || r.State.Table.Game.Undone() == 0
}
