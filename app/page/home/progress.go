package home

import (
	"corro/app/course"
	"corro/app/lesson"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/view"
)

// resumeLink leads to where the reader stopped, or to the first lesson.
func resumeLink(record *progress.Record) *view.Node {
	for _, l := range course.Lessons {
		for i := range l.Steps {
			if l.Key(i) == record.Last {
				return view.Link("a.button.primary", l.Address(i),
					view.Text(words.Say("resume", "lesson", l.Title(), "step", i+1))).Hook("resume")
			}
		}
	}
	return view.Link("a.button.primary", course.Lessons[0].Address(0), view.Text(words.Say("start")))
}

// card leads to the first core step of a lesson that the reader has not seen.
func card(l *lesson.Lesson, record *progress.Record) *view.Node {
	seen, core := l.Covered(record)
	bar := view.El("span.steps").Bool("aria-hidden", true)
	next := -1
	for i, step := range l.Steps {
		if step.Further {
			continue
		}
		reached := record.Steps[l.Key(i)] > progress.Unseen
		bar.Add(view.El("i").Class("reached", reached))
		// Someone who was sent straight to a later step goes on from there.
		if !reached && (next < 0 || record.Steps[l.Key(i-1)] > progress.Unseen) {
			next = i
		}
	}
	status := words.Say("card.seen", "seen", seen, "steps", core)
	switch seen {
	case 0:
		status = words.Say("card.new", "steps", core)
	case core:
		status = words.Say("card.finished")
	}
	var practice text.Phrase
	if mastered := record.Skills[l.Name].Mastered; mastered > 0 {
		practice = words.Say("card.mastered", "level", min(mastered, progress.Levels), "levels", progress.Levels)
	}
	return view.El("li.card",
		view.El("div.cover", l.Cover()).Bool("aria-hidden", true),
		view.El("h3", view.Link("a", l.Address(max(next, 0)), view.Text(l.Title()))),
		view.Say("p", l.Summary()),
		view.El("div.note", bar, view.Text(text.Join(" · ", status, practice))))
}
