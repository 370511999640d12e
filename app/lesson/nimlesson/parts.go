package nimlesson

import (
	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// playing is the scene of a game, with a guess or a choice to make first. Unlike
// the game's own, it adds no picture of a mistake, whose columns would give the
// rule away or repeat the board's.
func playing(game *pilestep.Game, prose text.Phrase, first, task *view.Node) lesson.Scene {
	return lesson.Scene{Prose: ui.Stack(view.Text(prose), first), Stage: game.View(), Task: task, Lab: game.Lab()}
}

// showing is the scene of a still picture, with something under it.
func showing(p nim.Position, layout figure.Layout, under *view.Node, prose text.Phrase, task ...*view.Node) lesson.Scene {
	return lesson.Scene{
		Prose: view.Text(prose),
		Stage: ui.Stack(figure.Piles{Sizes: p.Piles, Layout: layout}.Draw().Hook("figure"), under),
		Task:  ui.Stack(task...),
		Lab:   new(address.Game(p)),
	}
}

// remark lets a step speak of the reader's latest move, where it has more to
// say than the usual coach. The key function names the entry, or returns "".
func remark(visit *lesson.Visit, game *pilestep.Game, key func(nim.Turn) string) {
	usual := game.Coach
	game.Coach = func(g nim.Game) ui.Reply {
		turn, played := g.Last()
		if played && !game.Human(turn.Player) {
			turn, played = g.Undo().Last()
		}
		if !played || visit.PlayOnly() || game.Over() || turn.Outcome == nim.NoWin || key(turn) == "" {
			return usual(g)
		}
		tone := ui.NotYet
		if turn.Outcome == nim.Kept {
			tone = ui.Right
		}
		return ui.Reply{Tone: tone, Says: say(key(turn), turn.After)}
	}
}

// either remarks with one entry on a move that keeps the win, and with another on one that does not.
func either(kept, lost string) func(nim.Turn) string {
	return func(turn nim.Turn) string {
		if turn.Outcome == nim.Kept {
			return kept
		}
		return lost
	}
}

// follow starts a game in which the computer has just made this move.
func follow(game *pilestep.Game, opening nim.Position, move nim.Move) {
	game.Reader = nim.Second
	game.Load(nim.MustGame(opening, move))
}

// method makes an entry the board's second hint.
func method(key string) func(nim.Position) text.Phrase {
	return func(nim.Position) text.Phrase { return words.Say(key) }
}

// tab shows one of a step's few cases. A clicker goes through them in order.
func tab(label text.Phrase, i, chosen int, choose func(int)) *view.Node {
	button := ui.Toggle(label, i == chosen, func() { choose(i) })
	switch i {
	case chosen + 1:
		button.Clicker(view.Forward)
	case chosen - 1:
		button.Clicker(view.Backward)
	}
	return button
}

// tabs is a row with a tab for each label.
func tabs(step string, chosen int, choose func(int), labels ...text.Phrase) *view.Node {
	row := ui.Group(words.Say(step + ".cases"))
	for i, label := range labels {
		row.Add(tab(label, i, chosen, choose))
	}
	return row
}

func sayEach(keys ...string) []text.Phrase {
	phrases := make([]text.Phrase, len(keys))
	for i, key := range keys {
		phrases[i] = words.Say(key)
	}
	return phrases
}

// finding folds away a step's entry STEP.finding, and whatever goes with it.
func finding(fold *ui.Reveal, visit *lesson.Visit, step string, values []any, more ...*view.Node) *view.Node {
	return fold.Answer(visit.Visit, words.Say(step+".reveal"), view.Text(words.Say(step+".finding", values...)), ui.Stack(more...))
}
