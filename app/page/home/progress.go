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

// card leads to the step that the reader left unfinished.
func card(l *lesson.Lesson, record *progress.Record) *view.Node {
	bar, solved, begun := view.El("span.steps").Bool("aria-hidden", true), 0, false
	for i := range l.Core() {
		mark := record.Steps[l.Key(i)]
		bar.Add(view.El("i").Class("reached", mark == progress.Solved || l.Finished(record)))
		if begun = begun || mark > progress.Unseen; mark == progress.Solved {
			solved++
		}
	}
	status := words.Say("card.new", "steps", l.Core())
	switch {
	case l.Finished(record):
		status = words.Say("card.finished")
	case begun:
		status = words.Say("card.begun", "solved", solved, "steps", l.Core())
	}
	var practice text.Phrase
	if mastered := record.Skills[l.Name].Mastered; mastered > 0 {
		practice = words.Say("card.mastered", "level", min(mastered, progress.Levels), "levels", progress.Levels)
	}
	return view.El("li.card",
		view.El("div.cover", l.Cover()).Bool("aria-hidden", true),
		view.El("h3", view.Link("a", l.Address(l.Unfinished(record)), view.Text(l.Title()))),
		view.Say("p", l.Summary()),
		view.El("div.note", bar, view.Text(text.Join(" · ", status, practice))))
}
