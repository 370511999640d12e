package lesson

import (
	"corro/app/page"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// Visit is a visit to one step.
type Visit struct {
	*page.Visit

	lesson *Lesson
	index  int
	hints  ui.Hints
}

// Solved saves that the reader has done what the step asks.
func (v *Visit) Solved() {
	if key := v.lesson.Key(v.index); v.Progress.Record().Steps[key] < progress.Solved {
		v.Progress.Update(func(r *progress.Record) { r.Raise(key, progress.Solved) })
	}
}

// Right saves the step as solved, and returns the reply that says so.
func (v *Visit) Right(says text.Phrase) ui.Reply {
	v.Solved()
	return ui.Reply{Tone: ui.Right, Says: says}
}

// Hints offers the step's entries STEP.nudge, STEP.method and STEP.answer, filled with the values.
func (v *Visit) Hints(values ...any) *view.Node {
	say := func(entry string) text.Phrase {
		return v.lesson.Words.Say(v.lesson.Steps[v.index].Name+entry, values...)
	}
	return v.hints.View(v.Visit, say(".nudge"), say(".method"), say(".answer"))
}

// FoldHints closes the hints, for a step that moves on to a new question.
func (v *Visit) FoldHints() { v.hints = ui.Hints{} }

// Guess returns a guess that the reader made in any step of this lesson. The
// device's storage may hold anything, so one outside least to most counts as not made.
func (v *Visit) Guess(name string, least, most int64) (guess int64, made bool) {
	guess, made = v.Progress.Record().Guesses[v.lesson.Name+"/"+name]
	if !made || guess < least || guess > most {
		return 0, false
	}
	return guess, true
}

// SaveGuess keeps a guess, to be shown beside the result in a later step.
func (v *Visit) SaveGuess(name string, guess int64) {
	v.Progress.Update(func(r *progress.Record) { r.Guesses[v.lesson.Name+"/"+name] = guess })
}
