// Package josephus is the lesson on the circle in which every second person leaves.
package josephus

import (
	"embed"

	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/josephus"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "josephus")

// Lesson goes from a guess among 41 seats to the proof of 2r + 1.
var Lesson = &lesson.Lesson{
	Name:      "josephus",
	Words:     words,
	Notes:     notes,
	Exercises: exercises,
	Mend:      mendingStep,
	Cover:     cover,
	Steps: []lesson.Step{
		{Name: "pick", Part: lesson.Find, Beats: pickBeats},
		{Name: "legend", Part: lesson.Find, Optional: true, Beats: legendBeats},
		{Name: "four", Part: lesson.Find, Beats: fourBeats},
		{Name: "five", Part: lesson.Find, Beats: fiveBeats},
		{Name: "doubling", Part: lesson.Find, Beats: doublingBeats},
		{Name: "table", Part: lesson.Find, Beats: tableBeats},
		{Name: "again", Part: lesson.Prove, Beats: againBeats},
		{Name: "why", Part: lesson.Prove, Beats: whyBeats},
		{Name: "proof", Part: lesson.Prove, Beats: proofBeats},
		{Name: lesson.Challenge, Part: lesson.Prove, Beats: challengeBeats},
		{Name: "companion", Part: lesson.Further, Beats: companionBeats},
		{Name: "stop", Part: lesson.Further, Beats: stopBeats},
		{Name: "halving", Part: lesson.Further, Beats: halvingBeats},
		{Name: "pattern", Part: lesson.Further, Beats: patternBeats},
		{Name: "rule", Part: lesson.Further, Beats: ruleBeats},
		{Name: "binary", Part: lesson.Further, Beats: binaryBeats},
		{Name: "recurrences", Part: lesson.Further, Beats: recurrencesBeats},
		{Name: "every-third", Part: lesson.Further, Beats: everyThirdBeats},
	},
}

// cave is the circle of the legend.
var cave = josephus.Classic(41)

// terms are the numbers of a circle's proof, named as the entries name them, and then any more.
func terms(c josephus.Circle, more ...any) []any {
	why := c.Reduction()
	return append([]any{
		"n", why.N, "twoToM", text.Power(2, why.Exponent), "power", why.Power,
		"r", why.Rest, "lastOut", 2 * why.Rest, "seat", why.Survivor,
	}, more...)
}

// sums are n = 2^m + r and 2r + 1, in a circle's own numbers.
func sums(c josephus.Circle) text.Phrase { return words.Say("sums", terms(c)...) }

func isPower(n int64) bool { return n > 0 && josephus.Classic(n).Reduction().Rest == 0 }
