package lastloses

import (
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
)

// openQuestions answers the article's two questions. A wrong claim about who
// should start puts the smallest game that breaks it on the board.
func openQuestions(visit *lesson.Visit) func() lesson.Scene {
	claims := []piles.Slip{piles.FirstAlwaysWins, piles.SecondAlwaysWins, piles.ParityDecides}
	var options []text.Phrase
	for _, claim := range claims {
		options = append(options, words.Say("questions."+string(claim)))
	}
	options = append(options, words.Say("questions.remainder"))
	board := widget.NewBoard(visit.Visit, classic)
	board.Counters = true
	choice := widget.Choice{Judge: func(option int) ui.Reply {
		if option == len(claims) {
			return visit.Right(say("questions.answer", classic))
		}
		mistake, _ := piles.RefuteClaim(classic.Rules, claims[option])
		return board.Pose(mistake)
	}}
	var answer ui.Reveal
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: ui.Stack(view.Text(say("questions.prose", classic)), choice.View(words.Say("questions.ask"), options...)),
			Stage: board.View(),
			Task:  view.If(!choice.Solved(), answer.Answer(visit.Visit, words.Say("reveal"), view.Say("p", say("questions.answer", classic)))),
			Lab:   board.Lab(),
		}
	}
}
