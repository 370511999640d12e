package matches

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/ui"
	"corro/solver/nim"
)

// question is one of the three that the reader guesses at first and answers at
// the end. A guess is saved under its name, as the index of an option.
type question struct {
	name    string
	options []string
	right   string
}

var (
	strategy = question{"strategy", []string{"plan", "luck"}, "plan"}
	starter  = question{
		"starter", []string{string(piles.FirstAlwaysWins), string(piles.SecondAlwaysWins), string(piles.ParityDecides), "other"}, "other",
	}
	numbers = question{"numbers", []string{"only-pile", "only-limit", "both"}, "both"}
)

// asGuess labels the options as the step that answers the questions words them.
func (q question) asGuess(picture game.Figure) lesson.OptionGuess {
	guess := lesson.OptionGuess{Name: q.name, Figure: picture}
	for _, option := range q.options {
		guess.Options = append(guess.Options, words.Say("answers."+q.name+"."+option))
	}
	return guess
}

func (q question) guess(v *lesson.Visit, picture game.Figure) lesson.Beat {
	return v.GuessOption(q.name, q.asGuess(picture))
}

// answer tells the answer, beside the reader's first guess.
func (q question) answer(v *lesson.Visit, picture game.Figure) lesson.Beat {
	guess := q.asGuess(picture)
	return v.Tell(q.name+"-answer", picture).With(v.Recall(guess, func(option int) ui.Reply {
		if q.options[option] == q.right {
			return ui.Confirm(words.Say("guess.same", "guess", guess.Options[option]))
		}
		return ui.Note(words.Say("guess.other", "guess", guess.Options[option]))
	}))
}

func guesses(v *lesson.Visit) []lesson.Beat {
	starting, other := classic.Rows(), heap(23, 4)
	starting.Marked = nim.Move{Take: classic.Take.Most()}
	v.Fill(other.Terms()...)
	return []lesson.Beat{strategy.guess(v, classic.Rows()), starter.guess(v, starting), numbers.guess(v, other.Rows())}
}

func answers(v *lesson.Visit) []lesson.Beat {
	whole := classic.Of(classic.Goal())
	tighter := heap(whole.Piles[0], classic.Take.Most()-1)
	v.Fill(classic.Terms("tighter", tighter.Take.Most(), "over", tighter.Reason().Move.Take)...)
	return []lesson.Beat{
		strategy.answer(v, classic.Moved(classic.Plan(3))),
		classic.ChooseAmongClaims(v, starter.name, lesson.Choice{
			Options: starter.options, Right: starter.right, Figure: classic.Rows(), Shows: map[string]game.Figure{starter.right: classic.Tied()},
		}),
		starter.answer(v, whole.Tied()),
		numbers.answer(v, tighter.Tied()).Captioned(equation(tighter)),
	}
}
