package teach

import (
	"corro/app/address"
	"corro/app/lesson"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

const (
	exitMinutes = 5
	// classSeed fixes the exercises behind the links, so that a whole class gets the same ones.
	classSeed = 7
)

func notes(visit *page.Visit, l *lesson.Lesson) page.Screen {
	picture, values := l.Notes.Example()
	say := func(key string) text.Phrase { return l.Notes.Words.Say(key, values...) }
	core := l.Core()
	return sheet(visit, words.Say("notes.title", "lesson", l.Title()), say("aim"),
		view.Text(words.Say("notes.facts", "ages", say("ages"), "needs", say("needs"))),
		links(l),
		section("plan", plan(l, core, say)),
		sections(l.Notes.Words, values, "questions", "mistakes", "unplugged"),
		section("extensions", view.Text(say("extensions")),
			view.If(core < len(l.Steps), view.El("div", view.Text(words.Say("further")), stepLinks(l, core, len(l.Steps))))),
		section("proof", view.Text(say("proof")), view.El("figure", picture.Hook("figure"), view.Say("figcaption.note", say("caption")))))
}

func links(l *lesson.Lesson) *view.Node {
	start, worksheet, class := l.Address(0), address.Worksheet(l.Name, 1, classSeed), address.Practice(l.Name)
	class.Query = worksheet.Query
	row := ui.Row(
		button("open", start).Class("primary", true),
		button("open.projector", start.WithOptions(address.Options{Projector: true})),
		button("open.play-only", start.WithOptions(address.Options{PlayOnly: true})))
	if l.Exercises != nil {
		row.Add(button("open.practice", address.Practice(l.Name)), button("open.class", class), button("open.worksheet", worksheet))
	}
	return row.Class("unprinted", true)
}

// plan is the class from minute to minute, with links to the steps of each part.
func plan(l *lesson.Lesson, core int, say func(key string) text.Phrase) *view.Node {
	var rows []*view.Node
	clock := 0
	row := func(minutes int, what text.Phrase, steps *view.Node) {
		rows = append(rows, ui.HeadedRow(text.Join("–", text.Number(clock), text.Number(clock+minutes)),
			view.El("td", view.Text(what), steps)))
		clock += minutes
	}
	for i, part := range l.Notes.Plan {
		end := core
		if i+1 < len(l.Notes.Plan) {
			end = l.Index(l.Notes.Plan[i+1].From)
		}
		row(part.Minutes, say("plan."+part.From), stepLinks(l, l.Index(part.From), end))
	}
	row(exitMinutes, words.Say("plan.exit"), nil)
	return ui.Table(rows, words.Say("plan.minutes"), words.Say("plan.what"))
}

func stepLinks(l *lesson.Lesson, from, end int) *view.Node {
	row := view.El("div.row.note")
	for i := from; i < end; i++ {
		row.Add(view.Link("a", l.Address(i), view.Text(words.Say("step", "n", i+1, "name", l.StepName(i)))))
	}
	return row
}
