package matches

import (
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/widget"
)

// openSmall asks for the first pile that the starter loses. Each answer goes on
// the board, to be tried.
func openSmall(visit *lesson.Visit) func() lesson.Scene {
	smallest := pilestep.Division(classic).Divisor
	board := widget.NewBoard(visit.Visit, classic.At(4))
	board.NoHints = true
	question := widget.Question{
		Limit: text.Limit{Field: words.Say("field.matches"), Min: 1, Max: classic.Piles[0]},
		Judge: func(given int64) ui.Reply {
			p := classic.At(given)
			board.Start(p)
			switch {
			case given == smallest:
				return visit.Right(say("small.answer", p))
			case given < smallest:
				return ui.TryAgain(say("small.fits", p))
			case p.Safe():
				return ui.Reply{Tone: ui.Noted, Says: say("small.later", p)}
			}
			return ui.TryAgain(say("small.wins", p))
		},
	}
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: prose("small", classic),
			Stage: board.View(),
			Task:  ui.Stack(question.View(words.Say("small.ask")), visit.Hints(pilestep.Terms(classic)...)),
			Lab:   board.Lab(),
		}
	}
}

var backwards = pilestep.Backwards{
	Top: classic, Given: 1, Prose: say("backwards.prose", classic), Nudge: say("backwards.nudge", classic),
	Method: say("backwards.method", classic), Finding: say("backwards.answer", classic),
}
