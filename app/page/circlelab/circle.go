// Package circlelab is the circle lab: any circle, stepped through, solved and explained.
package circlelab

import (
	"embed"

	"corro/app/address"
	"corro/app/game/circle"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/josephus"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "circle")

// Routes holds the lab's one page.
var Routes = page.Routes{
	Paths:  []string{address.CirclePath},
	Params: append(fieldNames[:], "show"),
	Afresh: func(q address.Query) address.Query { return q.Only("n", "k", "start") },
	Open:   open,
}

// lab is the page's state. The stepper holds the position.
type lab struct {
	visit   *page.Visit
	stepper widget.Stepper
	form    form
	names   names
	tester  *widget.CircleRule
	// shown is whether the reader has asked for the answer.
	shown bool

	agenda agenda
	answer answer
	follow follow
	chart  chart
	exits  exits
}

func open(visit *page.Visit) page.Page {
	l := &lab{visit: visit, tester: widget.NewCircleRule(visit)}
	l.stepper.Behind, l.stepper.Ahead = circle.WindowBehind, circle.WindowAhead
	position, whole := l.form.readLink(visit.Address.Query)
	// The answer to a stand-in circle would pass for the answer to the link's.
	l.shown = whole && visit.Address.ShowsAnswer()
	l.load(position)
	return l.draw
}

func (l *lab) circle() josephus.Circle { return l.stepper.Circle() }

func (l *lab) position() address.CirclePosition {
	return address.CirclePosition{Circle: l.circle(), At: l.stepper.At(), Seat: l.stepper.Followed}
}

func (l *lab) load(p address.CirclePosition) {
	l.stepper.Followed = p.Seat
	if p.Circle == l.circle() {
		l.stepper.Go(p.At)
		return
	}
	l.stepper.Load(p.Circle, p.At)
	l.exits.before = 0
}

// change opens another circle from a button, dropping whatever was half typed.
func (l *lab) change(n, k, start int64) {
	l.form, l.names.refusal = form{row: fieldAt}, nil // a note above the ring would push it down
	l.load(l.form.carry(l.position(), numbers{n, k, start, unchanged, unchanged}))
}

// resize opens a circle of another size with the same count and start.
func (l *lab) resize(n int64) { l.change(n, unchanged, unchanged) }

func (l *lab) draw() page.Screen {
	c := l.circle()
	l.agenda = agenda{}
	l.form.show(l.position())
	l.stepper.Names = l.names.of(c)

	// What the agenda is asked for first is found first.
	solved := l.shown && l.solve()
	task := view.El("div.task", l.fields(fieldAt, fieldSeat), l.verdict(solved), l.followed(), l.presets())
	findings := view.El("div")
	if l.shown {
		findings.Add(l.why(solved), l.plot(), l.order())
	}
	task.Add(findings, l.conjecture(), l.roll())

	body := view.El("article.spread.circle-lab",
		view.Say("h1", words.Say("title")),
		ui.Positioned(view.Say("p.premise", l.rule()), l.fields(fieldN, fieldStart), l.stage(solved), task)).
		Class("vast", c.N() > 999_999)
	at := l.position().Address()
	if l.shown {
		at = at.With("show", "answer")
	}
	return page.Screen{
		Title: words.Say("title"), Description: words.Say("description"),
		Query: at.Query, Body: l.agenda.start(body),
	}
}

// section is a titled part of the page.
func section(key string, content ...*view.Node) *view.Node {
	return view.El("section.stack.part", view.Say("h2", words.Say(key))).Add(content...)
}

func (l *lab) conjecture() *view.Node {
	if l.visit.PlayOnly() {
		return nil
	}
	k := l.circle().K()
	return section("tester", view.Say("p", words.Say("tester.scope", "k", k)), l.tester.View(k))
}

func (l *lab) presets() *view.Node {
	row := ui.Row().Class("presets", true).Set("role", "group").Label(words.Say("presets"))
	for _, preset := range [...]struct {
		name string
		n, k int64
	}{{"twos", 41, 2}, {"threes", 41, 3}, {"nines", 30, 9}, {"class", 28, 2}, {"largest", josephus.MaxN, 2}} {
		row.Add(ui.Toggle(words.Say("preset."+preset.name, "n", preset.n),
			l.circle() == josephus.Must(preset.n, preset.k, 1), func() { l.change(preset.n, preset.k, 1) }))
	}
	return row.Add(ui.Button(words.Say("preset.random"), func() {
		l.change(5+l.visit.Random.Int64N(46), 2+l.visit.Random.Int64N(6), 1)
	}))
}
