// Package class is the page where a teacher gathers the results that pupils
// hand in, and sees who understood.
package class

import (
	"embed"
	"slices"
	"strconv"

	"corro/app/address"
	"corro/app/page"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "class")

// Routes holds the page. With "work" and "mistake" it shows one mistake to the class.
var Routes = page.Routes{
	Paths: []string{address.Class().Path}, TakesFragment: true, ForPupils: true, Resume: arrive, Open: open,
}

// class is the page's state.
type class struct {
	intake
	keeping
	guest

	visit  *page.Visit
	kept   *progress.Keeper[progress.Class]
	marker *marker

	rehearsal rehearsal

	// works are gathered from the fragments shown, some of which may be unreadable.
	works      []*work
	shown      []string
	unreadable int
	// strayList is drawn from strays.
	strays    []progress.Stray
	strayList *view.Node
	// slices counts the waits between two slices of work.
	slices int
	// returning is set while the works are drawn again for a reader who has come back.
	returning bool
	// answered is the work whose model answer is on show.
	answered string
}

func open(visit *page.Visit) page.Page {
	c := &class{visit: visit, kept: visit.Progress.Class(), marker: markerOf(visit)}
	if visit.Address.Fragment != "" {
		c.receive(visit.Address.Fragment)
	}
	return func() page.Screen {
		return page.Screen{Title: words.Say("title"), Description: words.Say("summary"), Body: c.draw()}
	}
}

// catchUp does a slice of the marking, and reports whether the works are up to date.
func (c *class) catchUp() bool {
	if !c.marker.mark(c.kept.Record().Results) {
		return false
	}
	if in := c.pending; in != nil {
		// Reading a long paste was a slice by itself.
		if len(in.fragments) > slice && c.slices == c.takenAt || !c.marker.mark(in.fragments) {
			return false
		}
		if c.pending = nil; !c.file(in, true) {
			c.typed, c.before = in.pasted, in.pasted
		}
		// Another tab may have added some.
		return c.catchUp()
	}
	if fragments := c.visible(); !slices.Equal(fragments, c.shown) {
		c.shown, c.strayList = slices.Clone(fragments), nil
		last := c.works
		c.works, c.unreadable = c.marker.gather(fragments)
		for _, w := range c.works {
			if i := slices.IndexFunc(last, func(old *work) bool { return old.key == w.key }); i >= 0 {
				w.parts = last[i].parts
			}
		}
	}
	return true
}

func (c *class) draw() *view.Node {
	// Putting a whole table back at once would hold the page.
	if c.visit.Returned {
		c.visit.Returned, c.returning = false, true
		for _, w := range c.works {
			w.parts, w.fresh = nil, 0
		}
	}
	ready := c.catchUp()
	body := c.projected()
	room := batch / 2
	for i := 0; body == nil && i < len(c.works); i++ {
		room = c.works[i].drawMore(room)
	}
	switch {
	case body != nil:
	case c.isGuest():
		body = c.guestView()
	default:
		body = c.teacherView(ready)
	}
	// What is left to mark or to draw waits until the browser has had its turn.
	if !ready || room <= 0 {
		body.After(0, [2]any{c, c.slices}, func() { c.slices++ })
	} else {
		c.returning = false
	}
	return body.Class("returning", c.returning)
}

// projected draws the mistake that the address asks for, if it does and the table has it.
func (c *class) projected() *view.Node {
	query := c.visit.Address.Query
	number, err := strconv.Atoi(query.Get("mistake"))
	if err != nil || c.isGuest() {
		return nil
	}
	// With a language, the link leaves the projector view too.
	table := address.Class()
	table.Language = c.visit.Language()
	back := view.Link("a.button", table, view.Text(words.Say("project.back"))).Hook("back")
	for _, w := range c.works {
		if w.key == query.Get("work") {
			if shown := w.project(number-1, back); shown != nil {
				return shown
			}
		}
	}
	// The table itself, with its names, must not appear on the wall in its place.
	said := words.Say("project.missing")
	if !slices.Equal(c.shown, c.visible()) {
		said = ui.Working()
	}
	return view.El("article.column", view.Say("h1", words.Say("mistakes")), view.Say("p", said), back)
}

func (c *class) teacherView(ready bool) *view.Node {
	outcome := c.outcome
	if !ready {
		outcome = ui.Working()
	}
	record := c.kept.Record()
	empty := len(record.Results)+len(record.Strays) == 0
	body := view.El("article.class", view.Say("h1", words.Say("title")),
		view.If(empty, view.El("div", view.Say("p", words.Say("summary")), view.El("ol",
			view.El("li", view.Link("a", address.SetWork(""), view.Text(words.Say("how.set"))).Hook("set"), view.Text(text.Spaced(words.Say("how.give")))),
			view.Say("li", words.Say("how.hand-in")), view.Say("li", words.Say("how.paste"))))),
		view.El("div.task", ui.Loading()),
		c.form(), ui.Refusal(c.refusal), ui.Status("p.unprinted", view.Text(outcome)).Hook("outcome"), c.storage(),
		view.If(!empty, c.tools()), c.straysView(ready),
		view.Say("p.note", words.Say("forged")).Hook("forged"))
	sections := view.El("div")
	for _, w := range c.works {
		sections.Add(c.section(w, true))
	}
	return body.Add(sections, view.El("div.unprinted", view.If(c.works != nil, c.remover()), c.undo(), view.Say("p.note", words.Say("kept")),
		view.If(c.visit.Device.Apple == "browser", view.Say("p.note", words.Say("kept.apple")))),
		view.If(len(c.marker.done) == 0, c.rehearsal.draw(c.visit)))
}

func (c *class) straysView(ready bool) *view.Node {
	if strays := c.kept.Record().Strays; ready && (c.strayList == nil || !slices.Equal(strays, c.strays)) {
		c.strays, c.strayList = strays, c.drawStrays().StaticHTML()
	}
	seen := c.strays
	return view.If(len(seen) > 0, view.El("section.strays", view.Say("h2", words.Say("strays", "n", len(seen))), c.strayList,
		ui.Button(words.Say("strays.forget"), func() {
			c.outcome = nil
			c.kept.Update(func(record *progress.Class) {
				record.Strays = slices.DeleteFunc(slices.Clone(record.Strays), func(s progress.Stray) bool { return slices.Contains(seen, s) })
			})
		}).Class("unprinted", true).Hook("forget-strays")))
}

// section draws a piece of work. Only a teacher gets the mistakes, and the way to the answers.
func (c *class) section(w *work, teacher bool) *view.Node {
	var key *view.Node
	if teacher && w.set != nil {
		asked := c.answered == w.key
		key = view.El("div.unprinted", ui.Row(
			ui.Toggle(words.Say("model"), asked, func() {
				if c.answered = w.key; asked {
					c.answered = ""
				}
			}).Hook("model"),
			view.Link("a.button", address.Worksheet(w.topic, w.set.Level, w.set.Seed), view.Text(words.Say("sheet")))))
		if asked {
			key.Add(view.Say("p.reply", w.explain().Because).Hook("key"))
		}
	}
	middle := len(w.parts) / 2
	return view.El("section.work", view.Say("h2", w.title()), view.El("div", w.parts[:middle]...), view.If(teacher, w.parts[middle]),
		view.El("div", w.parts[middle+1:]...), key).Hook("work")
}
