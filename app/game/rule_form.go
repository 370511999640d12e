package game

import (
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// VerdictID names a tester's reply in a lab, where it may lie below the screen.
const VerdictID = "rule-verdict"

// RuleForm is the part of a rule tester's state that every game shares. The
// reader puts a rule together from lists and numbers, and has it tested.
type RuleForm struct {
	// Tested lasts until the rule changes, so a verdict is always about the rule on show.
	Tested bool `json:"tested,omitempty"`
}

func (f *RuleForm) edit() { f.Tested = false }

// Choice is a part of the rule that is picked from a list.
func (f *RuleForm) Choice(name string, label text.Phrase, chosen *string, options ...ui.Option) *view.Node {
	return ui.Labelled(label, ui.Select("rule-"+name, chosen, options...).OnChange(f.edit))
}

// Number is a part of the rule that is typed.
func (f *RuleForm) Number(name string, label text.Phrase, typed *string) *view.Node {
	return ui.Labelled(label, ui.Input("rule-"+name, typed).Set("inputmode", "numeric").OnInput(f.edit))
}

// Numbers is a typed list. A phone's keypad for numbers has nothing to separate them with.
func (f *RuleForm) Numbers(name string, label text.Phrase, typed *string) *view.Node {
	return ui.Labelled(label, ui.Input("rule-"+name, typed).OnInput(f.edit))
}

// View sets the parts beside the button that tests them, and then calls tested, if that is set.
func (f *RuleForm) View(tested func(), parts ...*view.Node) *view.Node {
	return ui.Form("form.row.rule-form", func() {
		if f.Tested = true; tested != nil {
			tested()
		}
	}, append(parts, ui.Submit(words.Say("rule.test")).Hook("test-rule"))...)
}
