package home

import (
	"corro/app/page"
	"corro/app/ui"
	"corro/app/view"
)

// pupilSwitch hands a shared device to the next pupil. It asks first, because
// forgetting cannot be undone.
type pupilSwitch struct {
	visit     *page.Visit
	forgotten func()

	asking, done bool
}

func (p *pupilSwitch) view() *view.Node {
	note := words.Say("pupil.note")
	switch {
	case p.asking:
		note = words.Say("pupil.sure")
	case p.done && p.visit.Progress.Record().Empty():
		note = words.Say("pupil.done")
	}
	label := words.Say("pupil.new")
	if p.asking {
		label = words.Say("pupil.keep")
	}
	return ui.Row(
		ui.Button(label, func() { p.asking, p.done = !p.asking, false }).Hook("new-pupil").CatchFocus(),
		view.If(p.asking, ui.Button(words.Say("pupil.forget"), func() {
			p.visit.NewPupil()
			p.forgotten()
			p.asking, p.done = false, true
		}).Hook("forget")),
		ui.Status("p.note", view.Text(note)))
}
