package circlelab

import (
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// names is a real group's names. They live only here: never in the address or in storage.
type names struct {
	fold    ui.Reveal
	typed   string
	list    []string
	refusal error
}

// seated returns the names if the circle has a seat for each, and no more.
func (l *lab) seated() []string {
	if int64(len(l.names.list)) != l.circle.N() {
		return nil
	}
	return l.names.list
}

func (l *lab) seatNames() {
	list, err := readNames(l.names.typed)
	// The page shows one refusal at a time, so the fields' rows fall silent.
	l.form.row, l.names.refusal = noRow, err
	if err == nil {
		l.names.list = list
		l.resize(int64(len(list)))
		l.visit.Focus(stageID)
	}
}

func (l *lab) namesView() *view.Node {
	n := &l.names
	var state text.Phrase
	switch {
	case l.seated() != nil:
		state = words.Say("names.seated", "n", len(n.list))
	case n.list != nil:
		state = words.Say("names.aside", "n", len(n.list))
	}
	box := view.El("textarea").Set("name", "names").Int("rows", 6).Int("maxlength", longestList+1).Set("autocomplete", "off").Set("spellcheck", "false").
		Flag("aria-invalid", n.refusal != nil).Bind(&n.typed)
	return n.fold.View(words.Say("names"), ui.Form("form.stack", l.seatNames,
		ui.Labelled(words.Say("names.label", "max", circle.MaxSeats), box),
		view.Say("p.note", words.Say("names.help")), ui.Refusal(n.refusal),
		ui.Row(ui.Submit(words.Say("names.seat")),
			ui.Button(words.Say("names.clear"), func() { *n = names{fold: n.fold} })),
		ui.Status("p", view.Text(state)))).Class("part", true)
}
