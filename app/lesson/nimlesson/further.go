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

func openLast(visit *lesson.Visit) func() lesson.Scene {
	rules := nim.Rules{LastLoses: true}
	openings, chosen := []nim.Position{rules.At(1, 1, 5), rules.At(classic.Piles...)}, 0
	game := pilestep.NewGame(visit, openings[0], pilestep.Coached)
	change := pilestep.NewGuess(visit, "last", words.Say("noted"), sayEach("last.nothing", "last.one", "last.all")...)
	var fold ui.Reveal
	game.Layout = figure.Binary()
	remark(visit, game, func(turn nim.Turn) string {
		switch turn.After.Reason().Large {
		case 0:
			return either("last.odd", "last.even")(turn)
		case 1:
			return "last.large"
		default:
			return either("win.paired", "")(turn)
		}
	})
	choose := func(i int) {
		chosen = i
		game.Start(openings[i])
	}
	return func() lesson.Scene {
		return playing(game, say("last.prose", openings[0]), change.View(words.Say("last.ask")), ui.Stack(
			tabs("last", chosen, choose, sayEach("last.ending", "last.whole")...), finding(&fold, visit, "last", nil, change.Recall())))
	}
}

// sayRemainders lists them, each with its bundles if it has several.
func sayRemainders(p nim.Position) text.Phrase {
	var each []text.Phrase
	for _, n := range p.Reason().Values {
		said := text.Number(n)
		if len(nim.Split(n)) > 1 {
			said = words.Say("limit.split", "n", n, "split", piles.SaySplit(n))
		}
		each = append(each, said)
	}
	return words.Say("limit.remainders", "each", text.And(each...))
}

// limited is a step about a game of 1 to m, which shows its remainders.
func limited(visit *lesson.Visit, game *pilestep.Game, step string, values []any) func() lesson.Scene {
	game.Layout = figure.LayoutFor(game.Game.Opening())
	var fold ui.Reveal
	return func() lesson.Scene {
		scene := playing(game, words.Say(step+".prose", values...), nil, finding(&fold, visit, step, values))
		scene.Stage = game.View(view.Say("p", sayRemainders(game.Game.Position())))
		return scene
	}
}

func openLimit(visit *lesson.Visit) func() lesson.Scene {
	opening := nim.Limited(4).At(7, 8, 9)
	game := pilestep.NewGame(visit, opening, pilestep.Coached)
	remark(visit, game, either("limit.paired", "limit.unpaired"))
	return limited(visit, game, "limit", terms(opening))
}

// raise returns a move that makes a remainder larger, if there is one.
func raise(g nim.Game) (nim.Move, bool) {
	p := g.Position()
	for pile, division := range p.Reason().Divisions {
		if move := (nim.Move{Pile: pile, Take: division.Remainder + 1}); p.Legal(move) {
			return move, p.Safe()
		}
	}
	return nim.Move{}, false
}

func openRestore(visit *lesson.Visit) func() lesson.Scene {
	opening := nim.Limited(4).At(6, 7, 8)
	game := pilestep.NewGame(visit, opening, pilestep.Coached)
	move, _ := raise(game.Game)
	follow(game, opening, move)
	game.Script, game.Method = raise, method("restore.method")
	remark(visit, game, func(turn nim.Turn) string {
		if slices.Equal(turn.After.Reason().Values, opening.Reason().Values) {
			return "restore.restored"
		}
		return either("limit.paired", "limit.unpaired")(turn)
	})
	raised := opening.After(move)
	return limited(visit, game, "restore", terms(opening, "take", move.Take, "back", raised.WinningMoves()[0].Take,
		"was", opening.Reason().Values[move.Pile], "now", raised.Reason().Values[move.Pile]))
}

func openOneIdea(visit *lesson.Visit) func() lesson.Scene {
	lastLoses := nim.Limited(3)
	lastLoses.LastLoses = true
	earlier := []nim.Position{nim.Limited(6).At(35), plain.At(6, 6), lastLoses.At(17)}
	names := []string{"one-idea.matches", "one-idea.two-piles", "one-idea.last-loses"}
	unseen := nim.Limited(6).At(37, 23)
	var (
		shown  int
		winner widget.Choice
	)
	winner.Judge = func(option int) ui.Reply {
		if unseen.Safe() != (nim.Player(option) == nim.Second) {
			return ui.TryAgain(say("one-idea.wrong", unseen))
		}
		return visit.Right(say("one-idea.right", unseen))
	}
	return func() lesson.Scene {
		// All three reasons are in the page, so that they can be read without the program.
		reasons := ui.Stack(tabs("one-idea", shown, func(i int) { shown = i }, sayEach(names...)...))
		for i, name := range names {
			reasons.Add(view.Say("p", say(name+".why", earlier[i])).Class("note", i != shown))
		}
		return showing(earlier[shown], figure.LayoutFor(earlier[shown]), reasons, words.Say("one-idea.prose"),
			winner.View(say("one-idea.ask", unseen), sayEach("first", "second")...), visit.Hints(terms(unseen)...))
	}
}
