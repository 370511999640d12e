package matches

import (
	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/widget"
	"corro/solver/nim"
)

// wholeGame ends the proof: the pile shrinks, so the safe numbers lead to 0.
type wholeGame struct {
	pilestep.Replay

	visit    *lesson.Visit
	rivals   uint64 // how many have been asked for; seeds the rival's moves
	question widget.Question
	table    ui.Reveal
}

func openWholeGame(visit *lesson.Visit) func() lesson.Scene {
	w := &wholeGame{visit: visit}
	w.question = widget.Question{Limit: text.Limit{Field: words.Say("field.moves"), Min: 1, Max: classic.Piles[0]}, Judge: w.judge}
	w.newRival()
	return w.scene
}

func (w *wholeGame) newRival() {
	w.rivals++
	game := nim.MustGame(classic)
	for !game.Position().Over() {
		game = nim.Must(game.Play(nim.Perfect(game.Position(), w.rivals)))
	}
	w.Game = game.Seek(0)
}

// yours is how many moves the winner makes, whatever the rival does.
func (w *wholeGame) yours() int64 { return int64(len(w.Turns())+1) / 2 }

func (w *wholeGame) judge(given int64) ui.Reply {
	key := "whole-game.count"
	switch given {
	case w.yours():
		w.table.Open = true
		return w.visit.Right(say("whole-game.right", classic, "moves", given))
	case pilestep.Division(classic).Quotient:
		key = "whole-game.bundles"
	case int64(len(w.Turns())):
		key = "whole-game.both"
	}
	return ui.TryAgain(say(key, classic, "given", given))
}

func (w *wholeGame) tell(moment string, terms ...any) text.Phrase {
	if moment == "start" && w.rivals > 1 {
		moment = "restart"
	}
	return words.Say("whole-game."+moment, append(terms, "rival", int64(w.rivals))...)
}

func (w *wholeGame) scene() lesson.Scene {
	return lesson.Scene{
		// The question comes before the game that answers it.
		Prose: ui.Stack(prose("whole-game", classic), w.question.View(words.Say("whole-game.ask"))),
		Stage: w.View(figure.Piles{Layout: figure.LayoutFor(classic)}, w.tell, ui.Button(words.Say("whole-game.another"), w.newRival)).
			Add(w.table.Answer(w.visit.Visit, words.Say("whole-game.reveal"), w.Course())),
		Lab: new(address.GamePosition{Game: w.Game, Against: address.Perfect}.Address()),
	}
}
