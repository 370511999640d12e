// Package code is the page for programmers: five algorithms in Go, and what
// each would cost for the reader's numbers. It runs none of them.
package code

import (
	"cmp"
	"embed"
	"strconv"

	"corro/app/address"
	"corro/app/game"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "code")

// Routes holds the page.
var Routes = page.Routes{
	Paths: []string{address.Code().Path}, Params: []string{"n", "k"},
	Afresh: func(q address.Query) address.Query { return q }, Open: open,
}

type reading struct {
	visit          *page.Visit
	typedN, typedK string
	circle         josephus.Circle
	refusal        error
	survivor       game.Memo[int64]
	copiers        [methodCount]ui.Copier
}

func open(visit *page.Visit) page.Page {
	r := &reading{visit: visit, circle: josephus.Classic(41)}
	r.typedN, _ = visit.Address.Query.Lookup("n")
	r.typedK, _ = visit.Address.Query.Lookup("k")
	r.typedN, r.typedK = cmp.Or(r.typedN, "41"), cmp.Or(r.typedK, "2")
	r.apply()
	return r.screen
}

func (r *reading) apply() {
	n, badN := text.Limit{Field: words.Say("n"), Min: 1, Max: josephus.MaxN}.Read(r.typedN)
	k, badK := address.ReadK(r.typedK)
	if r.refusal = badN; badN == nil {
		r.refusal = badK
	}
	if r.refusal == nil {
		r.circle = josephus.Must(n, k, 1)
	}
}

func (r *reading) screen() page.Screen {
	c := r.circle
	var backlog game.Backlog
	answer := view.Say("p.note", ui.Working())
	if r.survivor.Find(&backlog, c, c.Work(c.End()), c.Survivor) {
		answer = view.El("p.row",
			view.El("span", view.Say("span.label", words.Say("from-0")), view.Say("mark", text.Number(r.survivor.Value-1)).Hook("survivor")),
			view.El("span", view.Say("span.label", words.Say("from-1")), view.Say("b", text.Number(r.survivor.Value))))
	}
	body := view.El("article.column.programs", view.Say("h1", words.Say("title")), view.Say("p", words.Say("intro")),
		ui.Form("form.unprinted", r.apply, ui.Loading(), ui.Positioned(view.Say("p.pending", words.Say("coming")), view.El("div.fields",
			ui.Labelled(words.Say("n"), ui.Input("n", &r.typedN).OnChange(r.apply)),
			ui.Labelled(words.Say("k"), ui.Input("k", &r.typedK).OnChange(r.apply)),
			ui.Button(words.Say("apply"), r.apply)))),
		ui.Refusal(r.refusal), ui.Status("div", r.personal(answer)))
	for i, m := range methods(c) {
		body.Add(r.section(m, &r.copiers[i]))
	}
	body.Add(view.Say("p.note", words.Say("costs")))
	body.Await(backlog.Next)
	query := address.Query{}.With("n", strconv.FormatInt(c.N(), 10)).With("k", strconv.FormatInt(c.K(), 10))
	return page.Screen{Title: words.Say("title"), Description: words.Say("description"), Query: query, Body: body}
}

// personal wraps what depends on the reader's numbers. Under a refused number,
// or before the program has read the address, another's would pass for it.
func (r *reading) personal(content ...*view.Node) *view.Node {
	return view.If(r.refusal == nil, ui.Positioned(nil, content...))
}

func (r *reading) section(m method, copier *ui.Copier) *view.Node {
	id := "code-" + m.name
	return view.El("section", view.Say("h2", words.Say(m.name+".title")), view.Say("p", words.Say(m.name+".why")),
		ui.Scrolling(words.Say(m.name+".title"), listing(m.name).Set("id", id)),
		r.personal(view.Say("p.cost", m.cost).Hook("cost"),
			ui.Row(copier.Button(r.visit.Device, id, words.Say("copy")),
				view.Link("a.button", m.shown, view.Text(words.Say(m.name+".link")))).Class("unprinted", true)),
		copier.Outcome())
}
