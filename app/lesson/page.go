package lesson

import (
	"corro/app/address"
	"corro/app/page"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// Family returns the pages of the lessons, each of which leads on to the next.
func Family(lessons ...*Lesson) page.Family {
	var family page.Family
	places := map[string]stepPage{}
	for i, l := range lessons {
		for index := range l.Steps {
			place := stepPage{lesson: l, index: index}
			if i+1 < len(lessons) {
				place.following = lessons[i+1]
			}
			path := l.Address(index).Path
			family.Paths = append(family.Paths, path)
			places[path] = place
		}
	}
	family.Open = func(visit *page.Visit) page.Page {
		p := places[visit.Address.Path]
		p.visit = visit
		p.scene = p.lesson.Steps[p.index].Open(&Visit{Visit: visit, lesson: p.lesson, index: p.index})
		return p.screen
	}
	return family
}

type stepPage struct {
	lesson, following *Lesson
	index             int
	visit             *page.Visit
	scene             func() Scene
	contents          ui.Reveal
}

func (p *stepPage) screen() page.Screen {
	scene := p.scene()
	heading := p.lesson.Words.Say(p.lesson.Steps[p.index].Name + ".title")
	return page.Screen{
		Title:       text.Join(" · ", p.lesson.StepName(p.index), p.lesson.Title()),
		Description: p.lesson.Summary(),
		Arrive:      p.arrive,
		Body: view.El("article.spread",
			view.El("div.lead", p.outline(), view.Say("h1", heading), scene.Prose),
			ui.Stage(scene.Stage),
			view.El("div.task", scene.Task, p.onward(scene.Lab))),
	}
}

func (p *stepPage) arrive() {
	key := p.lesson.Key(p.index)
	p.visit.Progress.Update(func(r *progress.Record) {
		r.Raise(key, progress.Seen)
		r.Last = key
	})
}

// outline shows where the reader is, and unfolds into links to every step.
func (p *stepPage) outline() *view.Node {
	bar, list := view.El("span.steps").Bool("aria-hidden", true), view.El("ol")
	for i, step := range p.lesson.Steps {
		bar.Add(view.El("i").Class("reached", i <= p.index).Class("further", step.Further))
		link := view.Link("a", p.lesson.Address(i), view.Text(p.lesson.StepName(i)),
			view.If(step.Further, view.Say("small", words.Say("further"))),
			view.If(p.visit.Progress.Record().Steps[p.lesson.Key(i)] == progress.Solved, view.Say("small.in", words.Say("solved"))))
		if i == p.index {
			link.Set("aria-current", "step")
		}
		list.Add(view.El("li", link))
	}
	place := words.Say("place", "lesson", p.lesson.Title(), "step", p.index+1, "steps", len(p.lesson.Steps))
	if p.lesson.Steps[p.index].Further {
		place = text.Join(" · ", place, words.Say("further"))
	}
	fold := p.contents.View(place, list)
	fold.Classes = "outline"
	fold.Children[0].Add(bar)
	return fold
}

func (p *stepPage) onward(lab *address.Address) *view.Node {
	links := view.El("nav.onward").Label(words.Say("steps")).Add(nil, nil, nil)
	if p.index > 0 {
		links.Children[0] = view.Link("a.button", p.lesson.Address(p.index-1), view.Text(words.Say("back"))).Set("rel", "prev")
	}
	if next := p.index + 1; next < len(p.lesson.Steps) {
		invite := words.Say("next")
		if key := p.lesson.Steps[next].Name + ".invite"; p.lesson.Words.Has(key) {
			invite = p.lesson.Words.Say(key)
		}
		links.Children[1] = view.Link("a.button.primary", p.lesson.Address(next), view.Text(invite)).Set("rel", "next")
	}
	if lab != nil {
		links.Children[2] = view.Link("a.aside", *lab, view.Text(words.Say("lab")))
	}
	return view.El("div", links, p.ending())
}

// ending offers what comes after the lesson, once its core is over.
func (p *stepPage) ending() *view.Node {
	steps := p.lesson.Steps
	last := p.index == len(steps)-1
	if !last && (steps[p.index].Further || !steps[p.index+1].Further) {
		return nil
	}
	note := words.Say("end.core")
	if last {
		note = words.Say("end.lesson")
	}
	links := ui.Row(view.If(p.lesson.Exercises != nil,
		view.Link("a.button", address.Practice(p.lesson.Name), view.Text(words.Say("practise")))))
	if p.following != nil {
		links.Add(view.Link("a.button", p.following.Address(0),
			view.Text(words.Say("following", "lesson", p.following.Title()))).Class("primary", last))
	}
	return view.El("div.ending", view.Say("p", note), links)
}
