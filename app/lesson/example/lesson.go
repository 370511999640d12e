// Package example is the smallest whole lesson. The manual quotes it, and the
// engine's tests run on it; it is not part of the course.
package example

import (
	"embed"

	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/josephus"
)

//go:embed words
var files embed.FS

// Lesson has a step in each of its two parts.
var Lesson = &lesson.Lesson{
	Name:  "example",
	Words: text.Open(files, "example"),
	Cover: circle.Ring{Circle: josephus.Classic(5)}.Draw,
	Steps: []lesson.Step{
		{Name: "five", Part: lesson.Find, Beats: five},
		{Name: lesson.Challenge, Part: lesson.Prove, Beats: challenge},
	},
}

func five(v *lesson.Visit) []lesson.Beat {
	c := josephus.Classic(5)
	v.Fill("n", c.N(), "winner", c.Survivor())
	return []lesson.Beat{
		v.Tell("circle", circle.Ring{Circle: c}),
		v.Ask("first", lesson.Number{Answer: c.Out(1), Figure: circle.Ring{Circle: c, Pickable: true}}),
		v.Tell("winner", circle.Ring{Circle: c, At: c.End()}),
	}
}

func challenge(v *lesson.Visit) []lesson.Beat {
	c := josephus.Classic(8 << (v.Round() % 2))
	v.Fill("n", c.N())
	return []lesson.Beat{
		v.Ask("winner", lesson.Number{Answer: c.Survivor(), Figure: circle.Ring{Circle: c}, Unaided: true}),
		v.Choose("reason", lesson.Choice{
			Options: []string{"first", "halves"}, Right: "halves", Figure: circle.Ring{Circle: c, At: c.N() / 2},
			Shows: map[string]game.Figure{"first": circle.Ring{Circle: josephus.Classic(3), At: 2}},
		}),
	}
}
