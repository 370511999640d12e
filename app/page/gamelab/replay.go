package gamelab

import (
	"strconv"
	"time"

	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// replayPace leaves time to see which matches went.
const replayPace = 900 * time.Millisecond

type replay struct {
	running bool
	slider  string
}

// replayed keys the wait for the next move of a replay.
type replayed struct {
	lab   *lab
	moves int
}

// rewind shows the game after so many moves, and the latest of them in the review.
func (l *lab) rewind(moves int, running bool) {
	l.board.Rewind(moves)
	l.replay.running, l.review.page = running, max(moves-1, 0)/reviewRows
}

// playOn hands the game back to its players, from after so many moves.
func (l *lab) playOn(moves int) {
	l.board.Load(l.board.Game.Seek(moves))
	l.visit.Focus(tableID)
}

// replayView steps through the game one move at a time, whoever made it.
func (l *lab) replayView() *view.Node {
	at, rewound := l.board.Game.Played(), l.board.Rewound()
	total := at + l.board.Game.Undone()
	if total == 0 {
		return nil
	}
	running := l.replay.running && rewound
	run := ui.Button(words.Say("replay"), func() { l.rewind(0, true) })
	if running {
		run = ui.Button(words.Say("replay.pause"), func() { l.rewind(at, false) }).
			After(replayPace, replayed{l, at}, func() { l.rewind(at+1, true) })
	} else if rewound {
		run = ui.Button(words.Say("replay"), func() { l.rewind(at+1, true) })
	}
	step := func(symbol string, direction view.Direction, to int) *view.Node {
		return ui.Button(text.Literal(symbol), func() { l.rewind(to, false) }).
			Label(words.Say("replay." + string(direction))).Clicker(direction).Off(to < 0 || to > total)
	}
	place := words.Say("replay.place", "at", at, "total", total)
	l.replay.slider = strconv.Itoa(at)
	slider := ui.Slider("move", &l.replay.slider, int64(total), words.Say("replay.slider"), place).
		OnInput(func() {
			if to, err := strconv.Atoi(l.replay.slider); err == nil {
				l.rewind(to, false)
			}
		})
	return view.El("div.row.board-tools.game-replay", run, step("←", view.Backward, at-1), slider, step("→", view.Forward, at+1),
		view.Say("small", place),
		view.If(rewound, ui.Button(words.Say("play-on"), func() { l.playOn(at) }).Class("primary", true)))
}
