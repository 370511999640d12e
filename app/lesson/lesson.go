// Package lesson turns a list of steps into pages. Each lesson is a folder
// below this one, with its steps and its words.
package lesson

import (
	"embed"

	"corro/app/address"
	"corro/app/game"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/view"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "lesson")

// Lesson is a named list of steps.
//
// Its Words hold "title" and "summary", and for each step STEP.title, the
// heading, and STEP.name, which stands in the list of steps and must give
// nothing away. An optional STEP.invite labels the link that leads to the step.
type Lesson struct {
	// Name is the lesson's part of its address.
	Name  string
	Words *text.Catalog
	// Cover draws the small decorative picture on the lesson's card.
	Cover func() *view.Node
	Steps []Step
	// Notes, if set, give the lesson a page for teachers.
	Notes *Notes
	// Exercises, if set, give it practice and worksheets.
	Exercises game.Recipe
}

// Step is one idea, on one page.
type Step struct {
	// Name is the step's part of its address and of saved progress, so it never changes.
	Name string
	// Further marks a step beyond the core of the lesson.
	Further bool
	// Open makes the step's state, and returns the function that draws it.
	Open func(*Visit) func() Scene
}

// Scene is a step at one moment. A wide screen sets Stage beside the rest; a
// narrow one stacks the parts in this order. Any but Stage may be nil.
type Scene struct {
	// Prose is the idea, in about 70 words at most.
	Prose *view.Node
	// Stage is the figure and its controls.
	Stage *view.Node
	// Task is the one thing to do, with its replies, hints and reveals.
	Task *view.Node
	// Lab, if set, is this position in a lab.
	Lab *address.Address
}

// Title is the lesson's name in words.
func (l *Lesson) Title() text.Phrase { return l.Words.Say("title") }

// Summary invites the reader to the lesson, and gives nothing away.
func (l *Lesson) Summary() text.Phrase { return l.Words.Say("summary") }

// StepName is the name of the step with this index.
func (l *Lesson) StepName(index int) text.Phrase { return l.Words.Say(l.Steps[index].Name + ".name") }

// Address is the address of the step with this index.
func (l *Lesson) Address(index int) address.Address {
	if index == 0 {
		return address.Lesson(l.Name, "")
	}
	return address.Lesson(l.Name, l.Steps[index].Name)
}

// Series is the lesson's puzzles for a level and a seed. It needs Exercises.
func (l *Lesson) Series(level int, seed int64) game.Series {
	return game.Series{Lesson: l.Name, Recipe: l.Exercises, Level: level, Seed: seed}
}

// Key is the name under which the step with this index is saved.
func (l *Lesson) Key(index int) string { return l.Name + "/" + l.Steps[index].Name }

// Covered returns how many of the core steps the reader has opened, and how many there are.
func (l *Lesson) Covered(record *progress.Record) (seen, core int) {
	for i, step := range l.Steps {
		if step.Further {
			continue
		}
		core++
		if record.Steps[l.Key(i)] > progress.Unseen {
			seen++
		}
	}
	return seen, core
}
