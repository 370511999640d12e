package pilestep

import (
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

var words = text.Open(files, "pilestep")

// Help is how much a Game tells the reader.
type Help int

const (
	// Exploring is for a first game, before any strategy: no hint and no
	// verdict. Finishing a game solves the step.
	Exploring Help = iota
	// Coached names each mistake as it is made. Winning solves the step.
	Coached
	// Unaided names the mistake once the game is lost. Winning with no hint
	// solves the step.
	Unaided
)

// Game is a step's board, with a coach. It uses the board's Coach and OnMove.
type Game struct {
	*widget.Board

	visit *lesson.Visit
	help  Help
}

// NewGame returns a game that the reader opens against the perfect computer.
func NewGame(visit *lesson.Visit, opening nim.Position, help Help) *Game {
	g := &Game{Board: widget.NewBoard(visit.Visit, opening), visit: visit, help: help}
	g.NoHints, g.Coach = help == Exploring, g.coach
	g.OnMove = func(nim.Turn) {
		if g.passed() {
			visit.Solved()
		}
	}
	return g
}

func (g *Game) passed() bool {
	if g.help == Exploring {
		return g.Over()
	}
	return g.Won() && (g.help == Coached || !g.Aided())
}

// mistake returns the mistake to speak of now, if any.
func (g *Game) mistake() (piles.Mistake, bool) {
	if g.help == Exploring || g.help == Unaided && !g.Lost() || g.visit.PlayOnly() || g.Choosing() || g.Won() {
		return piles.Mistake{}, false
	}
	if opening := g.Game.Opening(); g.ChooseStart && !g.TwoPeople() && opening.Safe() == (g.Reader == nim.First) {
		return piles.FindStartMistake(opening), true
	}
	return g.Mistake()
}

func (g *Game) coach(nim.Game) ui.Reply {
	if mistake, found := g.mistake(); found {
		return mistake.Reply()
	}
	switch {
	case g.help == Exploring && g.Lost():
		return ui.Reply{Tone: ui.Noted, Says: words.Say("lost.exploring")}
	case !g.Won():
		return ui.Reply{}
	case g.help == Exploring:
		return ui.Reply{Tone: ui.Right, Says: words.Say("won.exploring")}
	case g.help == Coached:
		return ui.Reply{Tone: ui.Right, Says: words.Say("won.coached")}
	case g.Aided():
		return ui.Reply{Tone: ui.Noted, Says: words.Say("won.aided")}
	}
	return ui.Reply{Tone: ui.Right, Says: words.Say("won.unaided")}
}

// Scene sets the board beside the prose. After the task comes the game that
// shows the reader's mistake, if they have made one.
func (g *Game) Scene(prose *view.Node, task ...*view.Node) lesson.Scene {
	var shown *view.Node
	if mistake, found := g.mistake(); found {
		shown = Show(mistake, g.Counters)
	}
	return lesson.Scene{Prose: prose, Stage: g.View(), Task: ui.Stack(task...).Add(shown), Lab: g.Lab()}
}

// Show draws the game that shows a mistake, in the layout that explains it.
func Show(mistake piles.Mistake, counters bool) *view.Node {
	mistake.Counters = counters
	return view.El("div", view.Say("p.asks", words.Say("shown")), mistake.Draw())
}
