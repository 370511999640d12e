package lesson

import (
	"slices"

	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
)

// Visit is a visit to one step. Its methods make the step's beats.
type Visit struct {
	*page.Visit

	lesson *Lesson
	index  int
	values []any
	work   work
	hints  ui.Hints
}

// Fill gives names and values to the entries of every beat made after it.
func (v *Visit) Fill(namesAndValues ...any) { v.values = namesAndValues }

// Say returns the entry STEP.KEY. Values given here come before those of Fill.
func (v *Visit) Say(key string, namesAndValues ...any) text.Phrase {
	return v.lesson.Words.Say(v.entry(key), slices.Concat(namesAndValues, v.values)...)
}

// sayIfAny is Say for an entry that a step may leave out.
func (v *Visit) sayIfAny(key string, namesAndValues ...any) text.Phrase {
	if !v.lesson.Words.Has(v.entry(key)) {
		return nil
	}
	return v.Say(key, namesAndValues...)
}

func (v *Visit) entry(key string) string { return v.lesson.Steps[v.index].Name + "." + key }

// Round is how many times the reader has asked for Another.
func (v *Visit) Round() int { return *v.round() }

func (v *Visit) round() *int {
	return Keep(v, "/round", 0, func(n *int) bool { return *n >= 0 && *n < 1e9 })
}

// Another starts the step again, in the next round: a challenge with new numbers.
func (v *Visit) Another() {
	next := v.Round() + 1
	v.work.clear()
	*v.round() = next
}
