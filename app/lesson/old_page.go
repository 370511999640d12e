package lesson

import (
	"corro/app/address"
	"corro/app/page"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// Scene is a step that has no beats yet.
type Scene struct {
	Prose, Stage, Task *view.Node
	Lab                *address.Address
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
	return v.hints.View(v.Visit, v.Say("nudge", values...), v.Say("method", values...), v.Say("answer", values...))
}

// FoldHints closes the hints, for a step that moves on to a new question.
func (v *Visit) FoldHints() { v.hints = ui.Hints{} }

var oldWords = text.Open(files, "old")

type oldPage struct {
	lesson, following *Lesson
	index             int
	visit             *page.Visit
	scene             func() Scene
	arrived           bool
	contents          ui.Reveal
}

func (p *oldPage) screen() page.Screen {
	scene := p.scene()
	heading := p.lesson.Words.Say(p.lesson.Steps[p.index].Name + ".title")
	return page.Screen{
		Title:       text.Join(" · ", p.lesson.StepName(p.index), p.lesson.Title()),
		Description: p.lesson.Summary(),
		Save:        p.arrive,
		Body: view.El("article.spread",
			view.El("div.lead", p.outline(), view.Say("h1", heading), scene.Prose),
			ui.Stage(scene.Stage),
			view.El("div.task", scene.Task, p.onward(scene.Lab))),
	}
}

func (p *oldPage) arrive() {
	key := p.lesson.Key(p.index)
	if p.arrived {
		return
	}
	p.arrived = true
	p.visit.Progress.Update(func(r *progress.Record) {
		r.Raise(key, progress.Seen)
		r.Last = key
	})
}

// outline shows where the reader is, and unfolds into links to every step.
func (p *oldPage) outline() *view.Node {
	bar, list := view.El("span.steps").Bool("aria-hidden", true), view.El("ol")
	for i, step := range p.lesson.Steps {
		bar.Add(view.El("i").Class("reached", i <= p.index).Class("further", step.Further()))
		link := view.Link("a", p.lesson.Address(i), view.Text(p.lesson.StepName(i)),
			view.If(step.Further(), view.Say("small", oldWords.Say("further"))),
			view.If(p.visit.Progress.Record().Steps[p.lesson.Key(i)] == progress.Solved, view.Say("small.in", oldWords.Say("solved"))))
		if i == p.index {
			link.Set("aria-current", "step")
		}
		list.Add(view.El("li", link))
	}
	place := oldWords.Say("place", "lesson", p.lesson.Title(), "step", p.index+1, "steps", len(p.lesson.Steps))
	if p.lesson.Steps[p.index].Further() {
		place = text.Join(" · ", place, oldWords.Say("further"))
	}
	fold := p.contents.View(place, list)
	fold.Classes = "outline"
	fold.Children[0].Add(bar)
	return fold
}

func (p *oldPage) onward(lab *address.Address) *view.Node {
	links := view.El("nav.onward").Label(oldWords.Say("steps")).Add(nil, nil, nil)
	if p.index > 0 {
		links.Children[0] = view.Link("a.button", p.lesson.Address(p.index-1), view.Text(oldWords.Say("back"))).Set("rel", "prev")
	}
	if next := p.index + 1; next < len(p.lesson.Steps) {
		invite := oldWords.Say("next")
		if key := p.lesson.Steps[next].Name + ".invite"; p.lesson.Words.Has(key) {
			invite = p.lesson.Words.Say(key)
		}
		links.Children[1] = view.Link("a.button.primary", p.lesson.Address(next), view.Text(invite)).Set("rel", "next")
	}
	if lab != nil {
		links.Children[2] = view.Link("a.aside", *lab, view.Text(oldWords.Say("lab"))).Hook("lab")
	}
	return view.El("div", links, p.ending())
}

// ending offers what comes after the lesson, once its core is over.
func (p *oldPage) ending() *view.Node {
	steps := p.lesson.Steps
	last := p.index == len(steps)-1
	if !last && (steps[p.index].Further() || !steps[p.index+1].Further()) {
		return nil
	}
	note := oldWords.Say("end.core")
	if last {
		note = oldWords.Say("end.lesson")
	}
	links := ui.Row(view.If(p.lesson.Exercises != nil,
		view.Link("a.button", address.Practice(p.lesson.Name), view.Text(oldWords.Say("practise")))))
	if p.following != nil {
		links.Add(view.Link("a.button", p.following.Address(0),
			view.Text(oldWords.Say("following", "lesson", p.following.Title()))).Class("primary", last))
	}
	return view.El("div.ending", view.Say("p", note), links)
}
