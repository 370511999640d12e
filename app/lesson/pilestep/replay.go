package pilestep

import (
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// Replay steps through a game whose moves are kept, undone, in Game.
type Replay struct{ Game nim.Game }

// Turns returns every move of the game, shown yet or not.
func (r *Replay) Turns() []nim.Turn { return r.Game.Whole().Review() }

// View draws the pile, what has just happened, and keys that a clicker can press.
// The moment given to tell is "start", "end", or who moved: "first" or "second".
func (r *Replay) View(picture figure.Piles, tell func(moment string, terms ...any) text.Phrase, keys ...*view.Node) *view.Node {
	now := r.Game.Position()
	last, played := r.Game.Last()
	picture.Sizes, picture.Opening, picture.Taken = now.Piles, r.Game.Opening().Piles, last.Move
	moment := "start"
	switch {
	case now.Over():
		moment = "end"
	case played && last.Player == nim.First:
		moment = "first"
	case played:
		moment = "second"
	}
	return view.El("div.stack.paired", picture.Draw().Hook("figure"),
		ui.Status("p.board-status", view.Text(tell(moment, Terms(now, "took", last.Move.Take)...))),
		ui.Row(
			ui.Button(words.Say("replay.back"), func() { r.Game = r.Game.Undo() }).Off(!played).Clicker(view.Backward),
			ui.Button(words.Say("replay.next"), func() { r.Game = r.Game.Redo() }).Off(now.Over()).Clicker(view.Forward).
				Class("primary", true)).Add(keys...).Class("board-tools", true))
}
