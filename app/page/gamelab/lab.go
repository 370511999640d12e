// Package gamelab is the game lab: any game of piles, to play, replay, review and
// have explained.
package gamelab

import (
	"embed"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "play")

// Routes holds the lab's one page.
var Routes = page.Routes{
	Paths:  []string{address.PlayPath},
	Params: []string{"piles", "take", "last", "first", "against", "moves", "show"},
	Afresh: func(q address.Query) address.Query { return q.Only("piles", "take", "last", "first", "against") },
	Open:   open,
}

// tableID names the board, where the focus goes when a game is set from afar.
const tableID = "table"

type lab struct {
	visit *page.Visit
	board *widget.Board

	setup  setup
	replay replay
	review review
	rule   piles.Rule

	// shown is whether the reader has asked for the answer.
	shown bool
	// window is the page of a set's pattern that is on view.
	window int64
	// replaced is the last game that a new one cleared from the table.
	replaced *address.GamePosition
	badLink  error
}

func open(visit *page.Visit) page.Page {
	position, err := address.ReadGame(visit.Address.Query)
	l := &lab{visit: visit, board: widget.NewBoard(visit, position.Game.Opening())}
	// The answer to a stand-in game would pass for the answer to the link's.
	l.shown = err == nil && visit.Address.ShowsAnswer()
	l.board.NoSwitch, l.board.OnMove = true, l.moved
	l.load(position)
	if err != nil {
		l.badLink = &text.Refusal{Reason: words.Say("bad-link", "cause", text.Explain(err))}
	}
	return l.screen
}

// load puts a game on the table, and its rules in the form.
func (l *lab) load(position address.GamePosition) {
	l.board.GamePosition = position
	l.board.Load(position.Game)
	l.setup, l.review, l.window, l.badLink = setupFor(position), review{}, 0, nil
}

func (l *lab) moved(turn nim.Turn) {
	l.review = review{}
	// The computer may answer a link at once, before its error has been read.
	if l.board.Human(turn.Player) {
		l.badLink = nil
	}
}

func (l *lab) screen() page.Screen {
	query := l.board.Address().Query
	l.board.Layout = figure.Rows()
	if l.shown {
		query = query.With("show", "answer")
		l.board.Layout = figure.LayoutFor(l.board.Game.Position())
	}
	title := words.Say("title")
	return page.Screen{
		Title: title, Description: words.Say("description"), Query: query,
		Body: view.El("article.game", ui.Positioned(view.El("div.spread",
			view.El("div", view.Say("h1", title), view.Say("p.game-invite", words.Say("invite")), ui.Refusal(l.badLink)),
			ui.Stage(l.board.View(), l.replayView()).Set("id", tableID).Class("crowded", len(l.board.Game.Opening().Piles) > 3),
			view.El("div.task", l.reviewView(), l.answerView(), l.setupView())),
			view.El("div.game-more", l.presetsView(), l.testerView()))),
	}
}

func (l *lab) testerView() *view.Node {
	if l.visit.PlayOnly() {
		return nil
	}
	opening := l.board.Game.Opening()
	return section(words.Say("tester"),
		view.Say("p", words.Say("tester.scope", "n", len(opening.Piles), "rules", piles.SayRules(opening))),
		piles.Tester{State: &l.rule, Like: opening, Pairings: true}.View())
}

// section is a titled part of the page.
func section(title text.Phrase, content ...*view.Node) *view.Node {
	return view.El("section.stack", view.Say("h2", title)).Add(content...)
}
