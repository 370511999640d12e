// Package gamelab is the game lab: any game of piles, to play, replay, review and
// have explained.
package gamelab

import (
	"embed"
	"strconv"

	"corro/app/address"
	"corro/app/course"
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "play")

// Routes holds the lab's one page.
var Routes = page.Routes{
	ForPupils: true,
	Paths:     []string{address.PlayPath},
	Params:    append([]string{"show"}, address.GameParams...),
	Afresh:    func(q address.Query) address.Query { return q.Only(address.OpeningParams...) },
	Open:      open,
}

// The focus goes to the board when a game is set from afar, and to the sentence when a rule is.
const tableID, sentenceID = "table", "sentence"

type lab struct {
	visit *page.Visit
	board piles.Board

	setup  setup
	review review
	rule   piles.Rule
	folds  struct{ rules, games, players, tester ui.Reveal }

	// solved waits for a large table, and explained keeps "Why" between drawings.
	backlog   game.Backlog
	solved    game.Memo[bool]
	explained game.Memo[*view.Node]

	// shown is whether the reader has asked for the answer.
	shown bool
	// justShown holds the pieces still until the answer is painted. They are slow to set sliding.
	justShown bool
	// window is the page of a set's pattern that is on view.
	window int64
	// replaced is the last game that a new one cleared from the table.
	replaced *piles.Play
	// dealt counts the games that the reader has set, so that each can be announced.
	dealt int

	// badLink is on show until a person moves on from the linked game, of so many moves.
	badLink error
	linked  int
}

func open(visit *page.Visit) page.Page {
	position, err := address.ReadGame(visit.Address.Query)
	l := &lab{visit: visit, board: piles.Board{State: new(piles.Play), Visit: visit, Mode: piles.Lab}}
	// The answer to a stand-in game would pass for the answer to the link's.
	l.shown = err == nil && visit.Address.ShowsAnswer()
	l.load(piles.Play{Table: position})
	l.folds.players.Open = position.Against != address.Perfect || position.ReaderSide != nim.First
	if err != nil {
		l.badLink = &text.Refusal{Reason: words.Say("bad-link", "cause", text.Explain(err))}
		// The computer may answer a link at once, before its error has been read.
		if l.linked = position.Game.Played(); !l.board.Human(position.Game.Turn()) {
			l.linked++
		}
	}
	return l.screen
}

// load puts a game on the table, and its rules in the form.
func (l *lab) load(play piles.Play) {
	*l.board.State = play
	l.setup, l.review, l.window, l.badLink = setupFor(play.Table, l.visit.Language()), review{}, 0, nil
}

func (l *lab) screen() page.Screen {
	state := l.board.State
	query := state.Table.Address().Query
	if l.board.TwoPeople() { // each rematch changes who starts
		l.setup.first = [...]string{nim.First: "me", nim.Second: "computer"}[state.Table.ReaderSide]
	}
	if l.board.Game().Played() > l.linked {
		l.badLink = nil
	}
	if l.shown {
		query = query.With("show", "answer")
		state.Helped = state.Helped || !l.board.Over()
	}
	l.backlog = game.Backlog{}
	stage, results := ui.Stage(ui.Status("div", ui.Waiting())), ui.Stack()
	if o := l.board.Game().Opening(); l.solved.Find(&l.backlog, [3]any{o.Take, o.LastLoses, typeSize(o)}, o.Work(), o.Safe) {
		stage, results = l.tableView(), ui.Stack(l.reviewView(), l.answerView())
	}
	stage.Await(l.backlog.Next)
	resume := ui.Button(words.Say("resume"), func() {
		l.load(*l.replaced)
		l.replaced = nil
	})
	title := words.Say("title")
	return page.Screen{
		Title: title, Description: words.Say("description"), Query: query,
		Body: view.El("article.game", ui.Positioned(course.Coming(l.visit, words.Say("coming"), "matches"), view.El("div.spread",
			view.El("div", view.Say("h1", title), l.sentenceView().Set("id", sentenceID), ui.Refusal(l.badLink), l.announcement()), stage.Set("id", tableID),
			view.El("div.task", view.If(l.replaced != nil, ui.Row(resume)), results, l.foldsView())))),
	}
}

// announcement tells a screen reader of each new game, which the eye sees on the table.
func (l *lab) announcement() *view.Node {
	fresh := l.dealt > 0 && l.board.Game().Whole().Played() == 0
	return ui.Status("div.unseen", view.If(fresh, view.Say("p", words.Say("new")).Key(strconv.Itoa(l.dealt))))
}

func (l *lab) foldsView() *view.Node {
	f := &l.folds
	return view.El("div.folds",
		f.rules.Lazy(words.Say("rules"), l.rulesView),
		f.games.Lazy(words.Say("games"), l.gamesView),
		f.players.Lazy(words.Say("players"), l.playersView),
		view.If(!l.visit.PlayOnly(), f.tester.Lazy(words.Say("tester"), l.testerView)))
}

// tableView is the board and, once there are moves, their replay.
func (l *lab) tableView() *view.Node {
	l.board.Layout, l.board.Judged = figure.Rows(), l.shown
	if l.shown && !l.justShown {
		l.board.Layout = figure.LayoutFor(l.board.Game().Position())
	}
	state, game := l.board.State, l.board.Game()
	moved := game.Played()+game.Undone() > 0
	l.board.Finished = moved && game.Whole().Position().Over()
	scene := l.board.Scene()
	scene.Controls.Hook("primary")
	playOn := ui.Button(words.Say("play-on"), func() {
		state.Table.Game = nim.MustGame(game.Opening(), game.Moves()...)
		state.Seek(game.Played())
	}).Class("primary", !l.board.CanMove())
	beside := piles.FewPiles(game.Opening())
	reviewed := l.board.Finished && !l.visit.PlayOnly() // the review lists the moves
	return ui.Stage(
		scene.View(l.visit).Class("piles-beside", beside), view.If(moved, piles.Replay{State: state}.Bar(l.board.Finished)),
		view.If(game.Undone() > 0, playOn), view.If(moved && !reviewed, l.board.Log()),
		ui.Status("div", view.If(state.Table.TooLong(), view.Say("p.reply", words.Say("too-long")))),
	)
}

func (l *lab) testerView() *view.Node {
	opening := l.board.Game().Opening()
	opening.Last = 0
	scope := piles.Raced(opening.Rules, "tester.scope")
	if opening.Race > 0 && opening.Take.Kind() == nim.ByLastMove {
		scope = "tester.scope.goals"
	}
	return ui.Stack(view.Say("p", words.Say(scope, "n", len(opening.Piles), "rules", piles.SayRules(opening))),
		piles.Tester{State: &l.rule, Like: opening, Pairings: true, Play: l.playExample, Tested: func() { l.visit.Show(game.VerdictID) }}.View())
}

// playExample brings the table into view even if that game is already on it.
func (l *lab) playExample(position address.GamePosition) {
	l.deal(position)
	l.visit.Focus(tableID)
}
