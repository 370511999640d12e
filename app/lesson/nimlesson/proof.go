package nimlesson

import (
	"slices"

	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// openBreak is the first half: no move keeps a position paired.
func openBreak(visit *lesson.Visit) func() lesson.Scene {
	paired := evidence[len(evidence)-1]
	game := pilestep.NewGame(visit, paired, pilestep.Exploring)
	count := pilestep.NewGuess(visit, "break", words.Say("noted"), sayEach("break.none", "break.one", "break.several")...)
	var fold ui.Reveal
	// Nobody answers the rival's move: that is the other half.
	game.Layout, game.ForRival, game.Paused, game.NoSwitch = figure.Binary(), true, true, true
	game.OnMove = func(nim.Turn) { visit.Solved() }
	game.Coach = func(g nim.Game) ui.Reply {
		turn, played := g.Last()
		if !played {
			return ui.Reply{}
		}
		pile := turn.Move.Pile
		return ui.Reply{Tone: ui.Noted, Says: say("break.tried", turn.After,
			"changed", pile+1, "before", piles.SaySplit(turn.Before.Piles[pile]), "after", piles.SaySplit(turn.After.Piles[pile]))}
	}
	return func() lesson.Scene {
		return playing(game, say("break.prose", paired), count.View(say("break.ask", paired)),
			finding(&fold, visit, "break", nil, count.Recall()))
	}
}

// unpaired is mended by a move that both removes a smaller bundle and adds one.
var unpaired = plain.At(3, 9, 13)

// openMend is the second half: from any other position, some move pairs it.
func openMend(visit *lesson.Visit) func() lesson.Scene {
	shown := unpaired
	mending := widget.Proof{Blanks: mendLines(unpaired), Conclusion: say("mend.done", unpaired)}
	mending.OnLine = func(int) {
		if mending.Solved() {
			shown = unpaired.After(unpaired.WinningMoves()[0])
			visit.Solved()
		}
	}
	values := terms(unpaired, "top", oddColumns(unpaired)[0])
	return func() lesson.Scene {
		scene := showing(shown, figure.Binary(), mending.View(), words.Say("mend.prose"), visit.Hints(values...))
		scene.Stage.Class("paired", true) // whose smaller figure leaves room for the lines
		scene.Prose = view.El("div", scene.Prose).Hook("why")
		return scene
	}
}

// line is a blank of a proof about p. Its help picks the ending of the entry
// that answers a wrong number.
func line(p nim.Position, key string, answer int64, help func(given int64) string) widget.Blank {
	return widget.Blank{Before: say(key, p), Answer: answer, Help: func(given int64) text.Phrase {
		return say(key+help(given), p, "given", given, "givenSplit", piles.SaySplit(given))
	}}
}

func sameHelp(int64) string { return ".help" }

// mendLines finds the winning move of a position that has just one.
func mendLines(p nim.Position) []widget.Blank {
	move, odd := p.WinningMoves()[0], oddColumns(p)
	from := p.Piles[move.Pile]
	target := line(p, "mend.target", from-move.Take, sameHelp)
	tooMany := target.Help
	target.Help = func(given int64) text.Phrase {
		if given >= from {
			return tooMany(given)
		}
		return say("mend.target.odd", p.After(nim.Move{Pile: move.Pile, Take: from - given}), "given", given)
	}
	return []widget.Blank{
		line(p, "mend.column", odd[0], func(given int64) string {
			switch {
			case slices.Contains(odd, given):
				return ".small"
			case len(nim.Split(given)) == 1 && given <= slices.Max(p.Piles):
				return ".even"
			}
			return ".help"
		}),
		line(p, "mend.pile", from, func(given int64) string {
			if slices.Contains(p.Piles, given) {
				return ".lacks"
			}
			return ".help"
		}),
		target,
		line(p, "mend.take", move.Take, sameHelp),
	}
}

func openWin(visit *lesson.Visit) func() lesson.Scene {
	game, winner := pilestep.NewGame(visit, classic, pilestep.Coached), pilestep.GuessWinner(visit, "play")
	var fold ui.Reveal
	game.Layout, game.Method = figure.Binary(), method("win.method")
	remark(visit, game, either("win.paired", "win.unpaired"))
	return func() lesson.Scene {
		return playing(game, words.Say("win.prose"), nil, finding(&fold, visit, "win", terms(classic), winner.Recall()))
	}
}
