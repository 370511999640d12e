package lesson

import (
	"corro/app/game"
	"corro/app/text"
	"corro/app/view"
)

// Task is what a beat asks of the reader, and how that stands.
type Task int

// A step is solved once none of its beats is Pending.
const (
	// Reading asks nothing. The beat may still have controls to try.
	Reading Task = iota
	Pending
	Done
)

// Beat is one screen of a step.
type Beat struct {
	// Name is the beat's part of its entries and of saved progress.
	Name string
	Task Task
	Says text.Phrase
	// Onward, if set, labels the main button once nothing is pending.
	Onward text.Phrase
	// Scene is called only for the beat on show.
	Scene func() game.Scene

	// title, if set, replaces the step's.
	title text.Phrase
}

// Tell is a beat that shows a figure. The values fill its entry, as in Say.
func (v *Visit) Tell(name string, figure game.Figure, values ...any) Beat {
	return v.Show(name, func() game.Scene { return game.Scene{Figure: figure.Draw()} }, values...)
}

// Show is Tell for a whole scene.
func (v *Visit) Show(name string, scene func() game.Scene, values ...any) Beat {
	return Beat{Name: name, Says: v.Say(name, values...), Onward: v.sayIfAny(name+".onward", values...), Scene: scene}
}

// Do is a beat whose scene holds something to do, such as a game to win.
func (v *Visit) Do(name string, done bool, scene func() game.Scene, values ...any) Beat {
	beat := v.Show(name, scene, values...)
	if beat.Task = Pending; done {
		beat.Task = Done
	}
	return beat
}

// With returns the beat with a change made to each drawing of its scene.
func (b Beat) With(change func(*game.Scene)) Beat {
	plain := b.Scene
	b.Scene = func() game.Scene {
		scene := plain()
		change(&scene)
		return scene
	}
	return b
}

// Captioned returns the beat with a line, such as an equation, under its figure.
func (b Beat) Captioned(caption text.Phrase) Beat {
	return b.With(func(scene *game.Scene) { scene.Caption = view.Say("p.caption", caption) })
}
