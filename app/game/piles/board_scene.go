package piles

import (
	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// Scene draws the board. A lesson may add to its Caption, or replace a hint.
func (b Board) Scene() game.Scene {
	s := b.State
	scene := game.Scene{Reply: b.reply(), Help: &s.Help, More: b.more(), Lab: new(s.Table.Address())}
	// A lone pile's count is in its figure. Several have theirs on their buttons, or else under it.
	counted := len(b.Game().Position().Piles) > 1
	switch {
	case s.naming.open && b.TwoPeople():
		scene.Controls = b.namesForm()
	case b.choosing():
		scene.Controls = b.sides()
	case b.Over() && b.Mode != Trying:
		scene.Controls = b.again()
	default:
		scene.Controls, counted = b.moves(), false
	}
	scene.Figure = b.figure().Draw().OnPick(b.pick).OnHover(b.preview)
	scene.Caption = tally(b.caption(), b.Game().Position(), counted)
	if mistake, found := b.traced(); found {
		scene.Figure = mistake.Draw()
		scene.Caption = tally(text.Join(" ", boardWords.Say("won.computer"), boardWords.Say("ended")), b.Game().Position(), true)
	}

	if b.TwoPeople() {
		scene.Tools = append(scene.Tools, b.namesTool())
	}
	if b.Mode != Trying && !b.Finished {
		undo := ui.Tool(ui.IconUndo, boardWords.Say("undo"), b.undo).Off(b.undoTarget() < 0 && (!s.Chosen || !b.choiceIsOpen()))
		if b.Mode == Lab { // in a lesson, the clicker goes back a beat
			undo.Clicker(view.Backward)
		}
		scene.Tools = append(scene.Tools, undo)
	}
	switch hinted := b.Mode == Coached || b.Mode == Unaided || b.Mode == Lab; {
	case !hinted || b.Finished || b.Visit.PlayOnly():
	case b.choosing():
		scene.Hints = StartHints(b.Game().Position())
	case b.CanMove():
		scene.Hints, scene.OnHint = b.hints(), b.followHint
		if b.TwoPeople() {
			scene.HintFor = boardWords.Say("hint.for", "name", b.Name(b.Game().Turn()))
		}
	default: // the tool keeps its place while the computer thinks
		scene.Tools = append(scene.Tools, new(ui.Help).Tool(1).Off(true))
	}
	if b.computerToMove() {
		scene.Timer = &view.Timer{Delay: thinking, Key: s.timerKey("answer"), Act: b.answer}
	}
	return scene
}

// caption words the rules. A lab has a sentence for them, and adds only what that leaves unsaid.
func (b Board) caption() text.Phrase {
	switch p := b.Game().Position(); {
	case b.Mode != Lab:
		return SayRules(p)
	case p.Last > 0 && !p.Over():
		return text.Join(" ", sayMoveRule(p), boardWords.Say("reach", "n", p.Reach(0)))
	case figure.HasQueen(p.Rules): // in one line, to leave the grid its room
		return boardWords.Say("queen")
	case len(p.Piles) > 1 || p.Take.Name() != "":
		return sayMoveRule(p)
	}
	return nil
}

// onTable is the game as it stands, with what has just been taken.
func onTable(game nim.Game, layout figure.Layout, counters bool) figure.Piles {
	last, _ := game.Last()
	return figure.Piles{
		Sizes: game.Position().Piles, Opening: game.Opening().Piles, Taken: last.Move, Count: true, Layout: layout, Counters: counters,
	}
}

// tally is the line under the figure: a note and, if asked, each pile's count.
func tally(note text.Phrase, p nim.Position, counted bool) *view.Node {
	line := view.El("p.tally", view.Say("span.note", note))
	for _, size := range p.Piles {
		line.Add(view.If(counted, view.Say("b", text.Number(size)).Hook("pile")))
	}
	return line
}

func (b Board) sides() *view.Node {
	side := func(label text.Phrase, reader nim.Player) *view.Node {
		return ui.Button(label, func() {
			b.State.Table.ReaderSide, b.State.Chosen = reader, true
			b.State.show(nim.MustGame(b.Game().Opening()))
		}).CatchFocus()
	}
	return view.El("div.moves", view.El("div.sides",
		side(boardWords.Say("start.me"), nim.First), side(boardWords.Say("start.computer"), nim.Second))).Key("sides")
}

// again offers the next game, as the main thing unless this one has done its job.
func (b Board) again() *view.Node {
	label, act := boardWords.Say("again"), b.restart
	switch {
	case b.TwoPeople():
		label = boardWords.Say("rematch.pair", "name", b.Name(nim.Second))
	case b.spent() || b.Won() && b.Another != nil:
		label, act = boardWords.Say("another"), b.Another
	case b.lost() && b.Mode != Demonstrating:
		label = boardWords.Say("rematch")
	}
	main := !b.State.Done || b.lost() && b.Mode != Demonstrating
	return view.El("div.moves", ui.Button(label, act).Class("primary", main).Off(b.Game().Played() == 0).CatchFocus()).Key("again")
}

func (b Board) more() []*view.Node {
	if b.Mode == Trying || b.Finished {
		return nil
	}
	game, restart := b.Game(), "restart"
	if b.spent() {
		restart = "another"
	}
	return []*view.Node{
		// The lab has its own replay, list of opponents and place for the log.
		view.If(b.Mode != Lab, ui.Button(boardWords.Say("redo"), b.redo).Off(game.Undone() == 0)),
		ui.Button(boardWords.Say(restart), b.restart).Off(game.Played()+game.Undone() == 0 && !b.State.Chosen),
		view.If(b.Mode != Lab, ui.Toggle(boardWords.Say("friend"), b.TwoPeople(), b.switchOpponent)),
		view.If(b.Mode != Lab, b.Log()),
	}
}

// Log is the fold that lists the moves.
func (b Board) Log() *view.Node { return b.State.log.View(boardWords.Say("log"), b.log()) }

// mostRows keeps the table of a very long game quick to draw.
const mostRows = 100

// log lists the moves, or the latest ones. It is empty while folded away.
func (b Board) log() *view.Node {
	if !b.State.log.Open || b.Game().Played() == 0 {
		return view.Say("p.note", boardWords.Say("log.empty"))
	}
	var rows []*view.Node
	turns := b.Game().Review()
	for i := max(len(turns)-mostRows, 0); i < len(turns); i++ {
		turn, left := turns[i], turns[i].After.Piles
		if turn.After.Race > 0 {
			left = []int64{turn.After.Said()}
		}
		rows = append(rows, ui.HeadedRow(text.Number(i+1), view.Say("td", b.Name(turn.Player)),
			view.Say("td.out", sayTaken(turn.Before, turn.Move)), view.Say("td", text.JoinNumbers(", ", left))))
	}
	return ui.Scrolling(boardWords.Say("log"), ui.Table(rows,
		boardWords.Say("log.number"), boardWords.Say("log.who"), b.say("log.takes"), b.say("log.leaves")))
}
