package piles

import (
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

const (
	// playedBundles keeps the course of a game to a line or two. No lesson has more.
	playedBundles = 8
	// picturedTurns is how many of the last moves are told in full.
	picturedTurns = 4
)

// rivalAnswers is the game in which the rival makes the best move from p, if any is left.
func rivalAnswers(p nim.Position) nim.Game {
	if p.Over() {
		return nim.MustGame(p)
	}
	return nim.MustGame(p, nim.Perfect(p, 0))
}

// followPlan plays out a lone pile, or the last bundles of a large one. The rival
// starts and plays perfectly, and the reader completes each bundle.
func followPlan(p nim.Position) nim.Game {
	size := bundleSize(p)
	game := rivalAnswers(p.At(min(p.Piles[0]/size, playedBundles)*size + p.Piles[0]%size))
	for now := game.Position(); !now.Over(); now = game.Position() {
		move := nim.Perfect(now, 0)
		if last, _ := game.Last(); last.Player == nim.First {
			move.Take = min(size-last.Move.Take, now.Piles[0])
		}
		game = nim.Must(game.Play(move))
	}
	return game
}

// Draw tells the game that shows the mistake, with a picture for each of the
// rival's last moves, or of the opening if there is none. Use figure.Rows where
// the reader has not yet met the layout that explains the game.
func (m Mistake) Draw(layout figure.Layout, counters bool) *view.Node {
	frames, opening := view.El("ol.frames"), m.Game.Opening()
	frame := func(says text.Phrase, p nim.Position, marked nim.Move) {
		picture := figure.Piles{Sizes: p.Piles, Opening: opening.Piles, Marked: marked, Counters: counters, Layout: layout}
		frames.Add(view.El("li", view.Text(says), view.If(!p.Over(), picture.Draw())))
	}
	turns := m.Game.Review()
	if len(turns) > picturedTurns {
		frames.Add(view.Say("li", mistakeWords.Say("frame.course", "course", SayCourse(m.Game))))
		turns = turns[len(turns)-picturedTurns:]
		opening = turns[0].Before
	}
	for _, turn := range turns {
		if turn.Player != m.Reader {
			frame(mistakeWords.Say("frame", "piles", SayPiles(turn.Before),
				"what", SayTaken(turn.Before, turn.Move), "left", SayPiles(turn.After)), turn.Before, turn.Move)
		}
	}
	end := m.Game.Position()
	switch winner, over := m.Game.Winner(); {
	case over:
		key := "frame.lost"
		if winner == m.Reader {
			key = "frame.won"
		}
		if end.LastLoses {
			key += ".last"
		}
		frame(mistakeWords.Say(key), end, nim.Move{})
	case len(frames.Children) == 0:
		frame(nil, end, nim.Move{})
	}
	return frames
}
