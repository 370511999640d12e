package practice

import (
	"slices"

	"corro/app/exercise"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/ui/svg"
	"corro/app/view"
)

// pick takes a tap on the figure: a seat, or the pieces to take.
func (a *attempt) pick(pick string) {
	seat := svg.PickedNumber(pick)
	switch a.Form {
	case exercise.Move:
		move := figure.PickedMove(pick)
		a.pile, a.typed = move.Pile, text.Digits(move.Take)
		a.readMove()
	case exercise.Number:
		a.question.Answer(seat)
	default:
		if slices.ContainsFunc(a.Options, func(option exercise.Option) bool { return option.Value == seat }) {
			a.toggle(seat)
		}
	}
}

func (a *attempt) toggle(value int64) {
	if place := slices.Index(a.answer, value); place >= 0 {
		a.edit(slices.Delete(a.answer, place, place+1)...)
	} else {
		a.edit(append(a.answer, value)...)
	}
}

func (a *attempt) checkButton() *view.Node {
	return ui.Button(words.Say("check"), func() { a.submit(a.answer...) }).
		Class("primary", !a.solved).Off(len(a.answer) == 0).Hook("check")
}

func (a *attempt) controls() *view.Node {
	switch a.Form {
	case exercise.Number:
		return a.question.View(a.Ask)
	case exercise.Move:
		return a.moveForm()
	default:
	}
	options := view.El("div.row.choose-" + string(a.Kind))
	for _, option := range a.Options {
		options.Add(ui.Toggle(option.Label, slices.Contains(a.answer, option.Value), func() {
			if a.Form == exercise.One {
				a.submit(option.Value)
			} else {
				a.toggle(option.Value)
			}
		}).Hook("option"))
	}
	return view.El("div.question", view.El("fieldset", view.Say("legend.asks", a.Ask), options),
		view.If(a.Form == exercise.Some, ui.Row(a.checkButton())))
}

// readMove makes the fields the answer, or refuses them.
func (a *attempt) readMove() {
	a.edit()
	var amount int64
	if amount, a.refusal = a.MoveLimit(a.pile).Read(a.typed); a.refusal == nil {
		a.edit(int64(a.pile), amount)
	}
}

func (a *attempt) moveForm() *view.Node {
	preview := func() {
		a.readMove()
		a.refusal = nil
	}
	piles := view.El("div.row.choose-pile")
	for pile := range a.Position.Piles {
		piles.Add(ui.Toggle(figure.PileName(pile), pile == a.pile, func() {
			a.pile = pile
			preview()
		}))
	}
	field := ui.Input("answer", &a.typed).Set("inputmode", "numeric").
		Bool("aria-invalid", a.refusal != nil).OnInput(preview)
	check := func() {
		if a.readMove(); a.refusal == nil {
			a.submit(a.answer...)
		}
	}
	return view.El("div.question",
		ui.Form("form", check, view.El("fieldset", view.Say("legend.asks", a.Ask), ui.Stack(
			view.If(len(a.Position.Piles) > 1, piles),
			ui.Row(view.El("label.row", view.Text(words.Say("take")), field), ui.Submit(words.Say("check")))))),
		ui.Refusal(a.refusal))
}

// lines lists a proof's lines: those chosen so far in their order, then the
// rest. Pressing one moves it to the end of the first group, or back out of it.
func (a *attempt) lines() *view.Node {
	list := view.El("div.lines")
	var waiting []*view.Node
	placed := make([]*view.Node, len(a.answer))
	for _, option := range a.Options {
		id, place := "line-"+text.Digits(option.Value), slices.Index(a.answer, option.Value)
		var number text.Phrase
		if place >= 0 {
			number = text.Number(place + 1)
		}
		line := ui.Toggle(nil, place >= 0, func() {
			a.toggle(option.Value)
			a.visit.Focus(id)
		}).Set("id", id).Add(view.Say("span.box", number), view.Text(option.Label))
		if place >= 0 {
			placed[place] = line
		} else {
			waiting = append(waiting, line)
		}
	}
	return ui.Stack(view.Say("p.note", words.Say("lines")), list.Add(placed...).Add(waiting...),
		ui.Status("p.unseen", view.Text(words.Say("lines.placed", "n", len(a.answer)))),
		ui.Row(a.checkButton(), ui.Button(words.Say("clear"), func() { a.edit() }).Off(len(a.answer) == 0)))
}
