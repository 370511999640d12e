package widget

import (
	"corro/app/address"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

var ruleWords = text.Open(files, "rule")

// ruleForm is what the two rule testers share: a sentence of choices, and the
// verdict on it.
type ruleForm struct {
	reply   ui.Reply
	refusal error
	// evidence is the verdict's picture and its link, where no board shows it.
	evidence func() *view.Node
}

// clear drops a verdict that is no longer about the rule on show.
func (f *ruleForm) clear() { *f = ruleForm{} }

func (f *ruleForm) view(test func(), choices ...*view.Node) *view.Node {
	var evidence *view.Node
	if f.evidence != nil {
		evidence = f.evidence()
	}
	return view.El("div.question.rule",
		ui.Form("form.row", test, append(choices, ui.Submit(ruleWords.Say("test")).Hook("test-rule"))...),
		ui.Refusal(f.refusal), f.reply.View().Hook("rule-verdict"), evidence)
}

// ruleChoice is a list of the values that one part of a rule can take. The entry
// NAME labels it, and NAME.VALUE each value.
func ruleChoice[V ~string](f *ruleForm, name string, chosen *string, values []V) *view.Node {
	options := make([]ui.Option, len(values))
	for i, value := range values {
		options[i] = ui.Option{Value: string(value), Label: ruleWords.Say(name + "." + string(value))}
	}
	return ui.Labelled(ruleWords.Say(name), ui.Select("rule-"+name, chosen, options...).OnChange(f.clear))
}

func (f *ruleForm) number(name string, typed *string) *view.Node {
	return ui.Labelled(ruleWords.Say(name), ui.Input("rule-"+name, typed).Set("inputmode", "numeric").OnInput(f.clear))
}

// read reads a number of the rule, keeping the first refusal.
func (f *ruleForm) read(name, typed string, least, most int64) int64 {
	n, err := text.Limit{Field: ruleWords.Say(name), Min: least, Max: most}.Read(typed)
	if f.refusal == nil {
		f.refusal = err
	}
	return n
}

func ruleEvidence(picture *view.Node, label string, to address.Address) *view.Node {
	return view.El("div.row.evidence", picture, view.Link("a.button", to, view.Text(ruleWords.Say(label))))
}
