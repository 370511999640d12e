package circlelab

import (
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// fields draws one row of the form.
func (l *lab) fields(first, last int) *view.Node {
	f := &l.form
	row := view.El("div.fields")
	for i := first; i <= last; i++ {
		name, field := fieldNames[i], &f.fields[i]
		input := ui.Input(name, &field.typed).Flag("aria-invalid", field.refusal != nil)
		if i == fieldAt {
			// Playing on would write over what is being typed.
			input.OnInput(func() { l.stepper.Go(l.stepper.At()) })
		}
		row.Add(ui.Labelled(words.Say("field."+name), input))
	}
	row.Add(ui.Button(words.Say("apply"), func() { l.apply(first) }))

	var err error
	if f.row == first {
		err = f.refusal()
	}
	return ui.Form("form.stack", func() { l.apply(first) }, row, ui.Refusal(err),
		ui.Status("div", view.If(f.note != nil && f.row == first, view.Say("p.reply", f.note))))
}

func (l *lab) apply(row int) {
	l.form.row, l.names.refusal = row, nil
	l.load(l.form.apply(l.position()))
}

func (l *lab) rule() text.Phrase {
	c := l.circle()
	key := "rule"
	switch {
	case c.N() == 1:
		key = "rule.alone"
	case c.K() == 1:
		key = "rule.one"
	}
	return words.Say(key, "n", c.N(), "k", c.K(), "start", c.Start())
}
