package matches

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// anyPile states the rule, and applies it to a pile and a limit that the reader types.
type anyPile struct {
	visit         *lesson.Visit
	position      nim.Position
	matches, most string
	refusal       error
	winner        widget.Choice
	answer        ui.Reveal
}

func openAnyPile(visit *lesson.Visit) func() lesson.Scene {
	a := &anyPile{visit: visit, position: pile(45, 8)}
	a.matches, a.most = text.Digits(a.position.Piles[0]), text.Digits(a.position.Take.Most())
	a.winner.Judge = a.judge
	return a.scene
}

func (a *anyPile) apply() {
	var matches, most int64
	if matches, a.refusal = (text.Limit{Field: words.Say("field.N"), Min: 1, Max: nim.MaxPile}).Read(a.matches); a.refusal != nil {
		return
	}
	if most, a.refusal = (text.Limit{Field: words.Say("field.n"), Min: 1, Max: nim.MaxPile}).Read(a.most); a.refusal != nil {
		return
	}
	a.position, a.answer.Open = pile(matches, most), false
	a.winner.Clear()
}

func (a *anyPile) verdict() text.Phrase {
	if a.position.Safe() {
		return say("any-pile.second-wins", a.position)
	}
	return say("any-pile.first-wins", a.position)
}

func (a *anyPile) judge(option int) ui.Reply {
	if a.position.Safe() == (nim.Player(option) == nim.First) {
		return piles.FindStartMistake(a.position).Reply()
	}
	return a.visit.Right(a.verdict())
}

func (a *anyPile) scene() lesson.Scene {
	picture, ask := figure.Piles{Sizes: a.position.Piles}, say("any-pile.ask", a.position)
	_, picked := a.winner.Picked()
	if picked || a.answer.Open {
		picture.Layout = figure.LayoutFor(a.position)
	}
	return lesson.Scene{
		Prose: view.Text(words.Say("any-pile.prose")),
		Stage: view.El("div.stack.paired", picture.Draw().Hook("figure"),
			ui.Form("form.fields", a.apply,
				ui.Labelled(words.Say("field.N"), ui.Input("pile", &a.matches)),
				ui.Labelled(words.Say("field.n"), ui.Input("limit", &a.most)),
				ui.Submit(words.Say("any-pile.apply"))),
			ui.Refusal(a.refusal), ui.Status("p.unseen", view.Text(ask)),
			a.winner.View(ask, words.Say("any-pile.first"), words.Say("any-pile.second"))),
		Task: ui.Stack(view.If(picked, equation(a.position)),
			view.If(!a.winner.Solved(), a.answer.Answer(a.visit.Visit, words.Say("reveal"), view.If(!picked, equation(a.position)), view.Text(a.verdict())))),
		Lab: lab(a.position),
	}
}
