package circlelab

import (
	"slices"

	"corro/app/address"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// zone is a part of the page that holds fields. A rule or a question waits in a
// fold until it is used, and then moves to the sentence or to what is asked.
type zone string

const (
	inSentence  zone = "rule"
	inAsked     zone = "asked"
	inRules     zone = "rules"
	inQuestions zone = "questions"
	// nowhere is for when another part of the page has the last word.
	nowhere zone = ""
)

func (l *lab) zoneOf(name string) zone {
	used := l.position().Value(name) != ""
	switch rule := slices.Contains(ruleParams, name); {
	case rule && used && name != "from":
		return inSentence
	case rule:
		return inRules
	case used || name == "seat":
		return inAsked
	}
	return inQuestions
}

// dropFolded gives up what was refused in a fold that has been closed. Out of sight, it would hold back the answer.
func (l *lab) dropFolded() {
	folded := func(z zone) bool {
		return z == inRules && !l.folds.rules.Open || z == inQuestions && !l.folds.questions.Open
	}
	for _, name := range address.CircleParams {
		if field := l.form.field(name); field.refusal != nil && folded(l.zoneOf(name)) {
			field.revert()
		}
	}
	if folded(l.form.zone) {
		l.form.zone = inSentence
	}
}

func label(name string) text.Phrase { return words.Say("field." + name) }

func (l *lab) input(name string) *view.Node {
	field := l.form.field(name)
	// Playing on would write over what is being typed.
	return ui.Input(name, &field.typed).Flag("aria-invalid", field.refusal != nil).
		OnInput(func() { l.run.Go(l.run.At) }).OnChange(l.commit)
}

// listable names the fields that can stand in each zone's list.
var listable = map[zone][]string{inRules: slices.Concat(countings, startings), inQuestions: questions, inAsked: questions}

// fields lists those that are now in a zone, each with an example, and with its refusal where a phone shows it.
func (l *lab) fields(z zone) *view.Node {
	stack := view.El("div.stack.entries")
	for _, name := range listable[z] {
		refusal := l.form.field(name).refusal
		stack.Add(view.If(l.zoneOf(name) == z, ui.Stack(
			ui.Labelled(label(name), l.input(name).Words("placeholder", words.Say("example."+name))),
			view.If(refusal != nil && l.form.zone == z, ui.Refusal(refusal)))))
	}
	return stack
}

// zoneForm holds a zone's fields, and the form's reply if it belongs there.
func (l *lab) zoneForm(z zone, content ...*view.Node) *view.Node {
	f := &l.form
	var err error
	if f.zone == z {
		unlisted := *f
		for _, name := range listable[z] {
			if l.zoneOf(name) == z {
				unlisted.field(name).refusal = nil
			}
		}
		err = unlisted.refusal()
	}
	return ui.Form("form.stack", l.commit, append(content, ui.Refusal(err), view.If(l.zoneOf("k") == z, l.asRhyme()),
		ui.Status("div", view.If(f.note != nil && f.zone == z, view.Say("p.reply", f.note))))...).Set("id", string(z))
}

// commit applies what has been typed, if anything.
func (l *lab) commit() {
	edited := slices.IndexFunc(l.form.fields[:], field.edited)
	if edited < 0 {
		return
	}
	name := address.CircleParams[edited]
	before, was := l.zoneOf(name), l.circle
	l.load(l.form.apply(l.position()))
	now := l.zoneOf(name)
	if before == inSentence || before == inRules && l.circle != was {
		now = inSentence
	}
	l.form.zone, l.room.names.refusal = now, nil
	if now != before && now != inQuestions {
		l.visit.Focus(string(now))
	}
}
