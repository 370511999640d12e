// Package circlelab is the circle lab: any circle, stepped through, solved and explained.
package circlelab

import (
	"embed"
	"slices"
	"strconv"

	"corro/app/address"
	"corro/app/course"
	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "circle")

// Routes holds the lab's one page.
var Routes = page.Routes{
	ForPupils: true,
	Paths:     []string{address.CirclePath},
	Params:    append(address.CircleParams[:], "show"),
	Afresh:    func(q address.Query) address.Query { return q.Only(ruleParams...) },
	Open:      open,
}

// lab is the page's state.
type lab struct {
	visit  *page.Visit
	circle josephus.Circle
	run    circle.Run
	// seat is the one being followed, or 0.
	seat int64
	// asked holds the other questions.
	asked address.CirclePosition
	form  form
	room  *room
	// tallying is open while the class's guesses are on the ring.
	tallying ui.Reveal
	folds    struct{ more, rules, questions, turning, story, rounds, plot, order, tester ui.Reveal }
	rule     circle.Rule
	story    story
	// shown is whether the reader has asked for the answer.
	shown bool
	// sectionsToCome counts those of the explanation that wait for the answer to be painted.
	sectionsToCome int

	backlog         game.Backlog
	answer          game.Memo[answer]
	exit            game.Memo[int64]
	turning         game.Memo[turning]
	saving, placing search
	table           game.Memo[*view.Node]
	chart           chart
	exits           exits
}

func open(visit *page.Visit) page.Page {
	l := &lab{visit: visit, rule: circle.NewRule(), room: roomOf(visit), form: form{zone: inSentence}}
	l.tallying.Open = visit.Address.Options().Projector
	if visit.Address.Query.Get("show") == namesID {
		l.room.names.fold.Open, l.room.names.sought = true, true
	}
	position, whole := l.form.readLink(visit.Address.Query)
	// The answer to a stand-in circle would pass for the answer to the link's.
	l.shown = whole && visit.Address.ShowsAnswer()
	l.load(position)
	l.sectionsToCome = 0
	// A fold starts open if the link has something in it to see or to mend.
	l.folds.rules.Open = len(visit.Address.Query.Only("counts", "rhyme", "out")) > 0 || l.circle.From() == 0 || !l.form.settled("from")
	l.folds.questions.Open, l.folds.turning.Open, l.folds.more.Open = !l.form.settled(questions...), position.Keep != nil, !l.form.settled("at")
	return l.draw
}

func (l *lab) position() address.CirclePosition {
	p := l.asked
	p.Circle, p.At, p.Seat = l.circle, l.run.At, l.seat
	return p
}

func (l *lab) load(p address.CirclePosition) {
	if p.Circle != l.circle {
		l.exits.before, l.sectionsToCome = 0, explainedSections
	}
	l.circle, l.seat, l.asked = p.Circle, p.Seat, p
	l.run.Go(p.At)
}

// answering reports whether the answer is on show. It never is under fields that read as another circle.
func (l *lab) answering() bool { return l.shown && l.form.settled(ruleParams...) }

// change opens another circle from a button, dropping whatever was half typed.
func (l *lab) change(c josephus.Circle) {
	was := l.position()
	l.load(was.Moved(c))
	// A note above the ring would push it down.
	l.form, l.room.names.refusal = form{zone: inAsked, note: losses(was, l.position())}, nil
}

// resize opens a circle of another size with the same rules.
func (l *lab) resize(n int64) {
	resized, _ := l.position().With("n", text.Digits(n)) // no button offers a size past the limit
	l.change(resized.Circle)
}

func (l *lab) draw() page.Screen {
	l.backlog = game.Backlog{}
	l.form.show(l.position())
	l.dropFolded()

	// What the backlog is asked for first is found first.
	solved := l.answering() && l.solve()
	task := view.El("div.task", l.askedView(), l.followed(), l.verdict(solved))
	body := view.El("article.spread.circle-lab",
		view.Say("h1", words.Say("title")),
		ui.Positioned(course.Coming(l.visit, words.Say("coming"), "josephus"),
			l.sentence(), l.stage(solved), task, l.explained(solved), l.foldsView())).
		Class("vast", l.circle.N() > 999_999).Class("answering", l.answering())
	// On a touch screen, pressing a button may not take the focus from a field.
	body.Handlers = append(body.Handlers, view.Handler{Event: "click", Handle: func(view.Event) bool {
		edited := slices.ContainsFunc(l.form.fields[:], field.edited)
		l.commit()
		return edited
	}})
	body.Await(l.backlog.Next)
	query := l.position().Address().Query
	if l.shown {
		query = query.With("show", "answer")
	}
	return page.Screen{Title: words.Say("title"), Description: words.Say("description"), Query: query, Body: body}
}

// foldsView lists all that waits to be asked for.
func (l *lab) foldsView() *view.Node {
	f, helped := &l.folds, !l.visit.PlayOnly()
	fold := func(offered bool, fold *ui.Reveal, title text.Phrase, content func() *view.Node) *view.Node {
		if !offered {
			return nil
		}
		return fold.Lazy(title, content)
	}
	return view.El("div.folds",
		fold(true, &f.rules, words.Say("rules"), l.otherRules),
		fold(helped, &f.questions, words.Say("questions"), l.otherQuestions),
		l.namesView().Class("fold", true), l.tallyView().Class("fold", true),
		fold(l.tabled() && !l.answering(), &f.rounds, words.Say("rounds"), l.rounds),
		fold(l.answering(), &f.order, words.Say("order"), l.order),
		fold(l.answering(), &f.plot, words.Say("plot"), l.plot),
		fold(helped, &f.tester, words.Say("tester"), l.tester),
		view.If(helped, l.codeLink()))
}

// codeLink leads to the algorithms, with this circle's numbers if they can take them.
func (l *lab) codeLink() *view.Node {
	to := address.Code()
	if c := l.circle; c.Steady() {
		to = to.With("n", strconv.FormatInt(c.N(), 10)).With("k", strconv.FormatInt(c.K(), 10))
	}
	return ui.Row(view.Link("a.button", to, view.Text(words.Say("code")))).Class("onward-code", true)
}
