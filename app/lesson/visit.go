package lesson

import (
	"slices"

	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// Visit is a visit to one step. Its methods make the step's beats.
type Visit struct {
	*page.Visit

	lesson *Lesson
	index  int
	values []any
	work   work
	// borrowed, if set, holds the entries in place of the lesson's words.
	borrowed *text.Catalog
}

// Borrowing returns the visit for making beats that several lessons share. Their
// entries stand in a catalog of their own, with no step's name before them.
func (v *Visit) Borrowing(words *text.Catalog) *Visit {
	shared := *v
	shared.borrowed = words
	return &shared
}

// Fill gives names and values to the entries of every beat made after it.
func (v *Visit) Fill(namesAndValues ...any) { v.values = namesAndValues }

// Say returns the entry STEP.KEY. Values given here come before those of Fill.
func (v *Visit) Say(key string, namesAndValues ...any) text.Phrase {
	catalog, entry := v.entry(key)
	return catalog.Say(entry, slices.Concat(namesAndValues, v.values)...)
}

// sayIfAny is Say for an entry that a step may leave out.
func (v *Visit) sayIfAny(key string, namesAndValues ...any) text.Phrase {
	if catalog, entry := v.entry(key); !catalog.Has(entry) {
		return nil
	}
	return v.Say(key, namesAndValues...)
}

func (v *Visit) entry(key string) (*text.Catalog, string) {
	if v.borrowed != nil {
		return v.borrowed, key
	}
	return v.lesson.Words, v.lesson.Steps[v.index].Name + "." + key
}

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

func (v *Visit) anotherButton() *view.Node {
	return ui.Button(words.Say("another"), v.Another).Class("primary", true).CatchFocus()
}
