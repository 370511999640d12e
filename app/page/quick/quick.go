// Package quick is the two-minute answers: a whole argument in about five
// pictures, complete before the program runs.
package quick

import (
	"embed"
	"slices"
	"strconv"

	"corro/app/address"
	"corro/app/course"
	"corro/app/game"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "quick")

// Routes holds a page for each answer.
var Routes = []page.Routes{circleAnswer.routes(), matchesAnswer.routes()}

// answer is a page: the lesson that it sums up, and how it is told for any numbers.
type answer struct {
	lesson  string
	numbers []number
	tell    func(numbers []int64) story
	lab     func(numbers []int64) address.Address
}

// number is one that the reader may change, named as in the address.
type number struct {
	name    string
	limit   text.Limit
	classic int64
	// labMax is the most that the lab takes.
	labMax int64
}

// story is an answer for some numbers.
type story struct {
	title, rule text.Phrase
	panels      []panel
	// record heads the table of every round or move, and moral says it for any numbers.
	record, moral text.Phrase
	table         func() *view.Node
}

// panel is one step of the argument.
type panel struct {
	says   text.Phrase
	figure game.Figure
}

func (p panel) draw(main bool) *view.Node {
	picture := p.figure.Draw()
	if main {
		picture.Hook("figure")
	}
	return view.El("li", view.Say("p", p.says), picture)
}

func (a answer) routes() page.Routes {
	routes := page.Routes{Paths: []string{address.Quick(a.lesson).Path}, Afresh: func(q address.Query) address.Query { return q }}
	for _, n := range a.numbers {
		routes.Params = append(routes.Params, n.name)
	}
	routes.Open = func(visit *page.Visit) page.Page {
		r := &reading{answer: a, visit: visit}
		for _, n := range a.numbers {
			typed, given := visit.Address.Query.Lookup(n.name)
			if !given {
				typed = strconv.FormatInt(n.classic, 10)
			}
			r.typed, r.values = append(r.typed, typed), append(r.values, n.classic)
		}
		r.apply()
		if r.refusal != nil {
			r.retell()
		}
		r.parts.Finish()
		return r.screen
	}
	return routes
}

// reading is an answer with the reader's numbers.
type reading struct {
	answer

	visit   *page.Visit
	typed   []string
	values  []int64
	refusal error
	// forLab holds the numbers typed, even if refused here, unless the lab would refuse them too.
	forLab []int64
	story  story
	parts  ui.Gradual
}

// read returns the numbers typed, within this page's limits or the lab's.
func (r *reading) read(forLab bool) (values []int64, err error) {
	values = make([]int64, len(r.numbers))
	for i, n := range r.numbers {
		if forLab {
			n.limit.Min, n.limit.Max = 1, n.labMax
		}
		if values[i], err = n.limit.Read(r.typed[i]); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (r *reading) apply() {
	r.forLab, _ = r.read(true)
	values, err := r.read(false)
	if r.refusal = err; err == nil && (r.story.panels == nil || !slices.Equal(values, r.values)) {
		r.values = values
		r.retell()
	}
}

// retell makes the story once for each set of numbers. Its table lies below the screen.
func (r *reading) retell() {
	r.story = r.tell(r.values)
	r.parts = ui.Gradual{Due: len(r.story.panels) - 1}
}

func (r *reading) screen() page.Screen {
	s := r.story
	fields, query := view.El("div.fields"), address.Query{}
	for i, n := range r.numbers {
		fields.Add(ui.Labelled(n.limit.Field, ui.Input(n.name, &r.typed[i]).Set("inputmode", "numeric").OnChange(r.apply)))
		query = query.With(n.name, strconv.FormatInt(r.values[i], 10))
	}
	panels := view.El("ol.panels").Set("role", "list")
	for i, p := range s.panels {
		panels.Add(r.parts.Part(func() *view.Node { return p.draw(i == 0) }))
	}
	// Under a refused number, the last answer would pass for its own.
	told := view.If(r.refusal == nil, view.El("div.answer",
		panels, view.Say("h2", s.record), r.parts.Part(s.table), r.parts.Rest(),
		view.Say("h2", words.Say("any")), view.Text(s.moral)).Hook("why"))
	var lab *view.Node
	if r.forLab != nil {
		lab = view.Link("a.button", r.lab(r.forLab), view.Text(words.Say("lab"))).Hook("lab")
	}
	return page.Screen{
		Title: s.title, Description: s.rule, Query: query,
		Body: view.El("article.quick", ui.Positioned(course.Coming(r.visit, words.Say("coming"), r.lesson),
			view.El("header", ui.Status("div", view.Say("h1.answer", s.title), view.Say("p", s.rule)),
				ui.Form("form.unprinted", r.apply, ui.Loading(), fields.Add(ui.Button(words.Say("apply"), r.apply)))),
			ui.Refusal(r.refusal), view.If(r.refusal != nil && lab != nil, view.Say("p.lab-takes", words.Say("lab.takes"))), told,
			ui.Row(
				view.Link("a.button.primary", address.Lesson(r.lesson, ""), view.Text(words.Say("lesson"))),
				lab,
				ui.Button(words.Say("print"), func() { r.visit.Print() }), // there is no browser to bind at build time
			).Class("unprinted", true))),
	}
}
