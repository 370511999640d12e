// Package lesson turns a list of steps into pages. Each lesson is a folder
// below this one, with its steps, words, styles and transcript.
//
// A step is told in beats. A beat is one screen: 30 words at most, a figure,
// and at most one thing to do. Its words are the entry STEP.BEAT, and an
// optional STEP.BEAT.onward labels the button that leads on from it.
package lesson

import (
	"embed"
	"slices"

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
// Its Words hold "title", "summary" and "learned", which says what a reader who
// has finished can do. For each step they hold STEP.title, the heading, and
// STEP.name, which stands in the list of steps and must give nothing away.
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
	// Mend, which Exercises need, names the step that mends a slip made in one of them.
	// Words hold slip.SLIP, the name of each slip that is the lesson's own.
	Mend func(p game.Puzzle, slip string) (step string)
}

// Part is a division of a lesson.
type Part int

// The first two parts are the core, which ends with the step named Challenge.
const (
	Find Part = iota
	Prove
	Further
)

// Challenge names the step that finishes a lesson once it is solved.
const Challenge = "challenge"

// Name is the part's name in words.
func (p Part) Name() text.Phrase {
	return [...]text.Phrase{words.Say("part.find"), words.Say("part.prove"), words.Say("part.further")}[p]
}

// Step is one idea, at one address.
type Step struct {
	// Name is the step's part of its address and of saved progress, so it never changes.
	Name string
	Part Part
	// Optional is for a step of the core that the reader is invited to skip.
	Optional bool
	// Beats is called for every drawing, so all that lasts must come from Keep or a guess.
	Beats func(*Visit) []Beat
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

// Index returns the index of the named step, or -1.
func (l *Lesson) Index(name string) int {
	return slices.IndexFunc(l.Steps, func(step Step) bool { return step.Name == name })
}

// Core returns how many steps the core has.
func (l *Lesson) Core() int { return l.Index(Challenge) + 1 }

// Owed returns the indexes of the steps that a pupil is expected to solve.
func (l *Lesson) Owed() (indexes []int) {
	for i := range l.Core() {
		if !l.Steps[i].Optional {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Finished reports whether the reader has solved the challenge.
func (l *Lesson) Finished(record *progress.Record) bool {
	return record.Steps[l.Key(l.Core()-1)] == progress.Solved
}

// Unfinished returns the index of the core step that the reader left unfinished:
// the one they were last on, or else the furthest they have opened, or the next
// after that which is not solved. A finished lesson starts again.
func (l *Lesson) Unfinished(record *progress.Record) int {
	if l.Finished(record) {
		return 0
	}
	index := 0
	for i := range l.Core() {
		if record.Steps[l.Key(i)] > progress.Unseen {
			index = i
		}
		if l.Key(i) == record.Last {
			break
		}
	}
	for record.Steps[l.Key(index)] == progress.Solved {
		index++
	}
	return index
}
