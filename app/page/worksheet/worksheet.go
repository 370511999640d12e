// Package worksheet is the page that makes sheets to print.
package worksheet

import (
	"cmp"
	"embed"
	"strconv"

	"corro/app/address"
	"corro/app/course"
	"corro/app/page"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "worksheet")

// Routes holds the worksheet page.
var Routes = page.Routes{
	Paths: []string{address.WorksheetPath}, Params: []string{"lesson", "level", "seed"}, Open: open,
	Afresh: func(q address.Query) address.Query { return q },
}

// maker is the form, and the sheet that it last made.
type maker struct {
	visit *page.Visit
	sheet *sheet
	// questions and key are the sheet's pages, drawn once. The key is nil until it is.
	questions, key *view.Node

	lesson, level, seed string
	refusal             error
	withKey             bool
}

func open(visit *page.Visit) page.Page {
	m := &maker{visit: visit, withKey: true}
	run, refusal := address.ReadExercises(visit.Address.Query, course.Topics(), progress.Levels)
	if !run.Fixed {
		run.Seed = 1
	}
	m.show(cmp.Or(run.Lesson, course.Topics()[0]), cmp.Or(run.Level, 1), run.Seed)
	m.drawKey()
	m.refusal = refusal
	return m.screen
}

func (m *maker) show(topic string, level int, seed int64) {
	// Enter in a field both changes it and sends the form.
	if s := m.sheet; s == nil || s.topic != topic || s.level != level || s.seed != seed {
		m.sheet = newSheet(topic, level, seed)
		m.questions, m.key = m.sheet.questions().StaticHTML(), nil
	}
	m.lesson, m.level, m.seed = topic, strconv.Itoa(level), strconv.FormatInt(seed, 10)
}

func (m *maker) drawKey() { m.key = m.sheet.key().StaticHTML() }

// keyPage lets a new sheet's questions be painted first: the two together would hold the page too long.
func (m *maker) keyPage() *view.Node {
	if m.key == nil {
		return view.Say("p.note", ui.Working()).After(view.AfterPaint, m.sheet, m.drawKey)
	}
	return m.key
}

// apply makes the sheet that the fields ask for, or keeps the last one.
func (m *maker) apply() {
	fields := address.Query{{Name: "lesson", Value: m.lesson}, {Name: "level", Value: m.level}, {Name: "seed", Value: m.seed}}
	var run address.Exercises
	if run, m.refusal = address.ReadExercises(fields, course.Topics(), progress.Levels); m.refusal == nil {
		m.show(run.Lesson, run.Level, run.Seed)
	}
}

func (m *maker) another() {
	// Never the seed already on show.
	const seeds = 9999
	m.seed = strconv.FormatInt((m.sheet.seed+m.visit.Random.Int64N(seeds-1))%seeds+1, 10)
	m.apply()
}

func (m *maker) print() {
	if m.apply(); m.refusal == nil {
		m.drawKey()
		m.visit.Print()
	}
}

func (m *maker) screen() page.Screen {
	s := m.sheet
	query := address.Worksheet(s.topic, s.level, s.seed).Query
	return page.Screen{Title: text.Join(" · ", words.Say("title"), s.name()), Description: words.Say("summary"), Query: query,
		Body: view.El("article.worksheet",
			view.El("div.unprinted", view.Say("h1", words.Say("title")), view.Say("p", words.Say("intro"))),
			ui.Positioned(course.Coming(m.visit, words.Say("coming"), "josephus", "matches"),
				m.form(query), m.questions, view.If(!m.visit.PlayOnly() && m.withKey, m.keyPage())))}
}

func (m *maker) form(query address.Query) *view.Node {
	var topics, levels []ui.Option
	for _, topic := range course.Topics() {
		topics = append(topics, ui.Option{Value: topic, Label: course.Title(topic)})
	}
	for level := 1; level <= progress.Levels; level++ {
		levels = append(levels, ui.Option{Value: strconv.Itoa(level), Label: words.Say("level." + strconv.Itoa(level))})
	}
	onScreen := address.Address{Path: address.Practice("").Path, Query: query}
	return view.El("div.task.unprinted", ui.Loading(),
		ui.Form("form.row", m.apply,
			ui.Labelled(words.Say("lesson"), ui.Select("lesson", &m.lesson, topics...).OnChange(m.apply)),
			ui.Labelled(words.Say("level"), ui.Select("level", &m.level, levels...).OnChange(m.apply)),
			ui.Labelled(words.Say("seed"), ui.Input("seed", &m.seed).Bool("aria-invalid", m.refusal != nil).OnChange(m.apply)),
			ui.Button(words.Say("another"), m.another)),
		ui.Refusal(m.refusal),
		ui.Row(
			ui.Button(words.Say("print"), m.print).Class("primary", true),
			view.If(!m.visit.PlayOnly(), ui.Tick(words.Say("with-key"), &m.withKey)),
			view.Link("a.button", onScreen, view.Text(words.Say("on-screen")))),
		ui.Status("p.unseen", view.Text(m.sheet.name())))
}
