package twopiles

import (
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

// level is the game that the lesson opens with.
var level = plain.At(6, 6)

func openPlay(visit *lesson.Visit) func() lesson.Scene {
	return pilestep.NewGame(visit, level, pilestep.Exploring).FirstGame(say("play.prose", level))
}

// unfoldOnWin opens a step's finding when the reader wins its game.
func unfoldOnWin(game *pilestep.Game, finding *ui.Reveal) {
	solve := game.OnMove
	game.OnMove = func(turn nim.Turn) {
		solve(turn)
		finding.Open = finding.Open || game.Won()
	}
}

// openTrick sets out a game that the computer won, for the reader to take its place.
func openTrick(visit *lesson.Visit) func() lesson.Scene {
	turns := pilestep.Against(level, nim.Move{Take: 2}, nim.Move{Pile: 1, Take: 1}, nim.Move{Pile: 1, Take: 3}).Review()
	var rows []*view.Node
	for i := 0; i < len(turns); i += 2 {
		rows = append(rows, view.El("tr",
			view.Say("td.out", text.AndNumbers(turns[i].After.Piles)),
			view.Say("td.in", text.AndNumbers(turns[i+1].After.Piles))))
	}
	game, winner := pilestep.NewGame(visit, level, pilestep.Coached), pilestep.GuessWinner(visit, "play")
	game.ChooseStart = true
	var finding ui.Reveal
	unfoldOnWin(game, &finding)
	return func() lesson.Scene {
		return game.Scene(
			ui.Stack(view.Text(say("trick.prose", level)), ui.Table(rows, words.Say("trick.theirs"), words.Say("trick.computer"))),
			finding.Answer(visit.Visit, words.Say("trick.reveal"), view.Say("p", words.Say("trick.finding")), winner.Recall()))
	}
}

func openWhy(visit *lesson.Visit) func() lesson.Scene {
	board := pilestep.NewRival(visit, level)
	// A plan that can win once: always take 1 from the other pile.
	const uncovered = 3
	broken := nim.MustGame(level, nim.Move{Take: uncovered}, nim.Move{Pile: 1, Take: 1})
	left := broken.Position()
	broken = nim.Must(broken.Play(nim.Perfect(left, 0)))
	enough := widget.Choice{Judge: func(option int) ui.Reply {
		if option == 0 {
			return ui.TryAgain(say("why.uncovered", left, "take", uncovered))
		}
		return visit.Right(say("why.covered", level))
	}}
	var answer ui.Reveal
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: view.El("div", view.Text(words.Say("why.prose"))).Hook("why"),
			Stage: board.View(),
			Task: ui.Stack(enough.View(words.Say("why.ask"), words.Say("why.yes"), words.Say("why.no")),
				view.If(enough.Reply.Tone == ui.NotYet, pilestep.Show(piles.Mistake{Game: broken, Reader: nim.Second}, false)),
				view.If(enough.Reply.Says == nil, answer.Answer(visit.Visit, words.Say("reveal"), view.Say("p", say("why.covered", level))))),
			Lab: board.Lab(),
		}
	}
}

func openOneMore(visit *lesson.Visit) func() lesson.Scene {
	p := plain.At(8, 9)
	game, winner := pilestep.NewGame(visit, p, pilestep.Coached), pilestep.GuessWinner(visit, "one-more")
	var finding ui.Reveal
	unfoldOnWin(game, &finding)
	return func() lesson.Scene {
		return game.Scene(ui.Stack(view.Text(say("one-more.prose", p)), winner.View(words.Say("one-more.ask"))),
			finding.Answer(visit.Visit, words.Say("one-more.reveal"), view.Text(say("one-more.finding", p)),
				figure.Piles{Sizes: p.Piles, Layout: figure.Mirror()}.Draw(), winner.Recall()))
	}
}

// The piles 1 and 3 have an even total, as two equal piles do.
var rule = pilestep.Rule{
	Like: plain.At(3, 8), Early: true, Prose: words.Say("rule.prose"),
	Tempting: words.Say("rule.reveal"), Refutation: say("rule.finding", plain.At(1, 3)),
}
