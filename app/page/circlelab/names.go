package circlelab

import (
	"unicode/utf8"

	"corro/app/game/circle"
	"corro/app/roster"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

const (
	namesID       = "names"
	namesBoxID    = "names-box"
	maxNameLength = 80
	longestList   = 100_000
)

// names is a real group's names: the list as it is being read, and those who are seated.
type names struct {
	fold, columnsFold ui.Reveal
	// sought is set until the box that a link asked for has been brought into sight.
	sought bool
	// putAway hides the text and its rows, which may hold ids and birth dates, from the class.
	putAway bool

	// read is the text that the list was made from.
	typed, read string
	list        roster.List
	refusal     error
	// batches counts those that the preview has added to its first.
	batches int

	whole, short []string
}

// seated returns the whole and the short names if the circle has a seat for each, and no more.
func (l *lab) seated() (whole, short []string) {
	if n := l.room.names; int64(len(n.whole)) == l.circle.N() {
		return n.whole, n.short
	}
	return nil, nil
}

func (n *names) reread() {
	n.read = n.typed
	if n.refusal = text.CheckLength(words.Say("names.field"), n.typed, longestList); n.refusal != nil {
		n.list = roster.List{}
		return
	}
	// A list a little too long is shown, so that some can be left out.
	if n.list.Read(n.typed); len(n.list.Rows) > 2*circle.MaxSeats {
		n.refusal = refuseCount(len(n.list.People()))
		n.list.Rows, n.list.Columns = nil, nil
	}
}

func refuseCount(n int) error {
	return &text.Refusal{Reason: words.Say("names.refuse.count", "n", n, "max", circle.MaxSeats)}
}

// seatNames starts a new game with the people found.
func (l *lab) seatNames() {
	n := &l.room.names
	// The page shows one refusal at a time, so the other fields fall silent.
	l.form.zone = nowhere
	if n.typed != n.read || n.refusal != nil {
		n.reread()
	}
	if n.refusal != nil {
		return
	}
	people := n.list.People()
	if len(people) == 0 || len(people) > circle.MaxSeats {
		n.refusal = refuseCount(len(people))
		return
	}
	var whole []string
	for _, person := range people {
		if whole = append(whole, person.Name()); utf8.RuneCountInString(person.Name()) > maxNameLength {
			n.refusal = &text.Refusal{Reason: words.Say("names.refuse.long", "typed", text.Quote(person.Name()), "max", maxNameLength)}
			return
		}
	}
	n.whole, n.short, n.putAway, l.seat = whole, roster.Labels(people), true, 0
	clear(l.room.tallies)
	l.run.Go(0)
	l.resize(int64(len(people)))
	l.visit.Focus(stageID)
}

func (l *lab) namesView() *view.Node {
	n := &l.room.names
	seated, _ := l.seated()
	var state text.Phrase
	if seated != nil {
		state = words.Say("names.seated", "n", len(seated))
	} else if n.whole != nil {
		state = words.Say("names.aside", "n", len(n.whole))
	}
	editor, edit := (*view.Node)(nil), words.Say("names.edit")
	if !n.putAway {
		editor, edit = n.editorView(), words.Say("names.hide")
	}
	form := ui.Form("form.stack", l.seatNames, editor, ui.Refusal(n.refusal), ui.Status("p", view.Text(state)),
		ui.Row(view.If(!n.putAway || seated == nil, ui.Submit(words.Say("names.seat"))),
			view.If(n.whole != nil, ui.Button(edit, func() {
				if n.putAway = !n.putAway; !n.putAway {
					l.visit.Focus(namesBoxID)
				}
			}).Hook("edit-names")),
			ui.Button(words.Say("names.clear"), func() { *n = names{fold: n.fold} })),
		view.If(!n.putAway, view.Say("p.note", words.Say("names.help"))))
	// A page that has just opened starts at its top.
	if n.sought {
		form.After(view.AfterPaint, n, func() {
			n.sought = false
			l.visit.Show(namesID)
		})
	}
	return n.fold.View(words.Say("names"), form).Class("names", true).Set("id", namesID)
}
