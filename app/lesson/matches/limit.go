package matches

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

// openLimit asks for the bundle that suits another limit. The matches take the
// reader's bundles, and the move that spoils them is lifted.
func openLimit(visit *lesson.Visit) func() lesson.Scene {
	p := pile(23, 4)
	size := pilestep.Division(p).Divisor
	picture := figure.Piles{Sizes: p.Piles}
	question := widget.Question{
		Limit: text.Limit{Field: words.Say("field.bundle"), Min: 2, Max: p.Piles[0]},
		Judge: func(given int64) ui.Reply {
			over := nim.Divide(p.Piles[0], given).Remainder
			picture = figure.Piles{Sizes: []int64{p.Piles[0] - over}, Opening: p.Piles, Layout: figure.Bundles(given)}
			switch {
			case given < size:
				picture.Marked.Take = given
				return ui.TryAgain(say("limit.small", p, "given", given))
			case given > size:
				picture.Marked.Take = 1
				return ui.TryAgain(say("limit.large", p, "given", given, "rest", given-1))
			}
			picture.Taken.Take = over
			return visit.Right(say("limit.answer", p))
		},
	}
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: prose("limit", p, "before", classic.Take.Most(), "bundle", pilestep.Division(classic).Divisor),
			Stage: ui.Stack(picture.Draw().Hook("figure"), view.Say("p.label", piles.SayRules(p))),
			Task:  ui.Stack(question.View(words.Say("limit.ask")), visit.Hints(pilestep.Terms(p)...)),
			Lab:   lab(p),
		}
	}
}
