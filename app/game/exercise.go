package game

import (
	"slices"

	"corro/app/address"
	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
)

var exerciseWords = text.Open(files, "exercise")

// AnswerForm is the shape of an answer. Pages know these, and no game.
type AnswerForm int

// The forms of answer.
const (
	// OneNumber is a number within Limit.
	OneNumber AnswerForm = iota
	// SomeNumbers is any numbers within Limit, marked on the figure.
	SomeNumbers
	// OptionAndNumber is an option's value, then a number within its Limit: where to take from, and how many.
	OptionAndNumber
	// OneOption is an option's value.
	OneOption
	// SomeOptions is the values of any options.
	SomeOptions
	// OrderedOptions is the values of any options, in the order chosen.
	OrderedOptions
)

// Answer is what a reader gives: a few small numbers, which keep their meaning for a given puzzle.
type Answer []int64

// Option is one of the things among which a reader chooses.
type Option struct {
	Value int64
	Label text.Phrase
	Limit text.Limit
}

// Mistake is a wrong answer, recognised.
type Mistake struct {
	// Slip names what went wrong.
	Slip   string
	Says   text.Phrase
	Figure Drawing
}

// Mistaken returns a Mistake.
func Mistaken(slip string, says text.Phrase, figure Drawing) *Mistake {
	return &Mistake{slip, says, figure}
}

// Exercise is a puzzle made ready for a screen or for paper.
type Exercise struct {
	// Setting states the game, and Ask the question. Prompt labels the field of an answer with several numbers.
	Title, Setting, Ask, Prompt text.Phrase

	Form    AnswerForm
	Limit   text.Limit
	Options []Option
	// Figure draws the question with an answer in the making, and gives nothing away.
	Figure func(Answer) *view.Node
	// Pick, if set, reads a tap on the figure as an answer, or as one value of it.
	Pick func(pick string) Answer
	// Lab is the same game in a lab.
	Lab address.Address

	Nudge, Method text.Phrase
	// Key is one right answer, and Result words all of them in brief.
	Key    Answer
	Result text.Phrase
	// Solution and Worked show why.
	Solution text.Phrase
	Worked   Drawing
	// Myth is a usual mistake, which an exit ticket's general case asks about too.
	Myth Why

	// Judge returns nil for any right answer. It takes only an answer that Fits.
	Judge func(Answer) *Mistake
}

// Offer adds an option.
func (e *Exercise) Offer(value int64, label text.Phrase) {
	e.Options = append(e.Options, Option{Value: value, Label: label})
}

// Fits reports whether an answer, wherever it came from, has the exercise's form.
func (e *Exercise) Fits(a Answer) bool {
	within := func(limit text.Limit, n int64) bool { return limit.Min <= n && n <= limit.Max }
	if e.Form == OptionAndNumber {
		return len(a) == 2 && slices.ContainsFunc(e.Options, func(o Option) bool { return o.Value == a[0] && within(o.Limit, a[1]) })
	}
	for i, value := range a {
		offered := slices.ContainsFunc(e.Options, func(o Option) bool { return o.Value == value })
		if !offered && (e.Options != nil || !within(e.Limit, value)) || slices.Contains(a[:i], value) {
			return false
		}
	}
	return len(a) == 1 || len(a) > 1 && e.Form != OneNumber && e.Form != OneOption
}

// PickNumber is the Pick of a figure whose parts are numbers.
func PickNumber(pick string) Answer { return Answer{svg.PickedNumber(pick)} }
