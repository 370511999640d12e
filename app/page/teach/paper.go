package teach

import (
	"corro/app/address"
	"corro/app/lesson"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

var paperWords = text.Open(files, "paper")

// paperName is the name, under teach/, of a lesson's sheet for discovering its rule, or of that sheet's key.
func paperName(l *lesson.Lesson, solved bool) string {
	if solved {
		return l.Name + "/sheet/key"
	}
	return l.Name + "/sheet"
}

func paperLink(l *lesson.Lesson, solved bool) *view.Node {
	label := paperWords.Say("open")
	if solved {
		label = paperWords.Say("open.key")
	}
	return view.Link("a.button", address.Teach(paperName(l, solved)), view.Text(label))
}

// paper is a lesson's sheet or its key. They have an address each, so that printing one never prints the other.
func paper(visit *page.Visit, l *lesson.Lesson, solved bool) page.Page {
	s, parts := l.Notes.Write(solved), &ui.Gradual{Due: 1}
	if solved { // a key has no rules above its tasks, so one more is on screen
		parts.Due++
	}
	if !visit.Followed {
		parts.Finish()
	}
	return func() page.Screen { return paperScreen(visit, l, s, parts) }
}

func paperScreen(visit *page.Visit, l *lesson.Lesson, s *lesson.Sheet, parts *ui.Gradual) page.Screen {
	solved, hook := s.Solved, "sheet"
	title, summary := paperWords.Say("title", "lesson", l.Title()), paperWords.Say("summary")
	if solved {
		title, summary, hook = paperWords.Say("title.key", "lesson", l.Title()), paperWords.Say("summary.key"), "key"
	}
	body := view.El("article.worksheet", view.El("div.unprinted", view.Say("h1", title), view.Say("p", summary), ui.Row(
		ui.Button(paperWords.Say("print"), func() {
			parts.Finish()
			visit.Print()
		}).Class("primary", true),
		paperLink(l, !solved), view.Link("a.button", address.Teach(l.Name), view.Text(paperWords.Say("notes"))))))
	number := 1
	for i, tasks := range s.Sides {
		list := view.El("ol").Int("start", int64(number))
		for _, task := range tasks {
			list.Add(parts.Part(func() *view.Node { return taskView(task, number) }))
			number++
		}
		body.Add(view.If(list.Children[0] != nil, view.El("section.paper.discover",
			view.El("header", view.Say("h2", title), view.Say("small", paperWords.Say("side", "n", i+1, "sides", len(s.Sides)))),
			view.If(i == 0 && !solved, view.El("div",
				view.El("p.signature", view.Say("span.write", paperWords.Say("names")), view.Say("span.write", paperWords.Say("date"))),
				view.Say("p.rules", s.Say("rules")))),
			list).Class("answer", solved).Hook(hook)))
	}
	return page.Screen{Title: title, Description: summary, Body: body.Add(parts.Rest())}
}

func taskView(task lesson.SheetTask, number int) *view.Node {
	figure := task.Figure
	if figure != nil && figure.Tag == "table" {
		figure = ui.Scrolling(paperWords.Say("table", "n", number), figure)
	}
	item := view.El("li", view.Say("p", task.Ask), figure, view.If(task.Key != nil, view.Say("p.model", task.Key)))
	for range task.Lines {
		item.Add(view.El("p.write"))
	}
	return item
}
