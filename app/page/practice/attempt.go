package practice

import (
	"slices"

	"corro/app/game"
	"corro/app/page"
	"corro/app/result"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// draft is all of an attempt that a set saves.
type draft struct {
	// Answer is in the making or, if Checked, the last one given.
	Answer  game.Answer `json:"answer,omitempty"`
	Checked bool        `json:"checked,omitempty"`
	Help    ui.Help     `json:"help,omitzero"`
	// Place is the index of the option that a Typed number goes with.
	Place int    `json:"place,omitempty"`
	Typed string `json:"typed,omitempty"`
}

// attempt is a pupil's work on one exercise.
type attempt struct {
	*game.Exercise
	draft

	visit *page.Visit
	// acted is called after each answer and each hint.
	acted func()

	// solved and mistake are about an answer that is Checked.
	solved  bool
	mistake *game.Mistake
	refusal error
}

// resume takes up as much of a saved draft as fits the exercise.
func (a *attempt) resume(saved draft) {
	a.draft = saved
	a.Place = min(max(a.Place, 0), max(len(a.Options)-1, 0))
	a.Help.Used = min(max(a.Help.Used, 0), result.AnswerHint)
	a.Help.Shown = min(max(a.Help.Shown, 0), a.Help.Used)
	if !a.Fits(a.Answer) {
		a.edit()
	} else if a.Checked {
		a.judge()
	}
}

// snapshot returns a copy of the draft that later taps leave alone.
func (a *attempt) snapshot() draft {
	d := a.draft
	d.Answer = slices.Clone(d.Answer)
	return d
}

func (a *attempt) hints() [result.AnswerHint]text.Phrase {
	return [...]text.Phrase{a.Nudge, a.Method, text.Join(" ", a.Result, a.Solution)}
}

// told reports whether the pupil has seen the hint that gives the answer.
func (a *attempt) told() bool { return a.Help.Used == result.AnswerHint }

// edit changes the answer, which puts the question's figure back.
func (a *attempt) edit(answer ...int64) {
	a.Answer, a.Checked, a.solved, a.mistake, a.refusal = answer, false, false, nil, nil
}

func (a *attempt) judge() {
	a.mistake = a.Judge(a.Answer)
	a.Checked, a.solved = true, a.mistake == nil
}

func (a *attempt) submit(answer ...int64) {
	a.edit(answer...)
	a.judge()
	a.Help.Shown = 0
	a.acted()
	// On a phone the reply falls below the screen.
	a.visit.Show("reply")
}

// stage shows the question, then a mistake or the reason for the answer.
func (a *attempt) stage() *view.Node {
	stage := ui.Stack()
	var picture *view.Node
	// Only the reply explains a mistake's picture, and a hint takes its place.
	mistaken := a.mistake != nil && a.Help.Shown == 0
	switch {
	case a.Form == game.OrderedOptions:
		return stage.Add(view.Say("p.asks", a.Ask), a.lines(), a.reply())
	case mistaken:
		picture = a.mistake.Figure()
	case a.solved || a.told() && a.Answer == nil:
		picture = a.Worked()
	default:
		picture = a.Figure(a.Answer)
	}
	// Marks are mended on the figure that shows what is wrong with them.
	if a.Pick != nil && !a.solved && (!mistaken || a.Form == game.SomeNumbers) {
		stage.OnPick(a.pick)
	}
	if picture.Tag == "svg" {
		picture.Hook("figure")
	}
	if elementsIn(picture) > mostSliding {
		picture.StaticHTML()
	}
	return stage.Add(picture)
}

// mostSliding is the size of the largest figure whose pieces slide. Elements that
// can slide are far slower to make, and a larger figure would keep a phone waiting.
const mostSliding = 150

func elementsIn(n *view.Node) (count int) {
	if n == nil || n.Tag == "" {
		return 0
	}
	for _, child := range n.Children {
		count += elementsIn(child)
	}
	return count + 1
}

func (a *attempt) task() *view.Node {
	if a.Form == game.OrderedOptions {
		return view.El("div.beside", a.Worked().Hook("figure"))
	}
	return ui.Stack(a.controls(), a.reply()).Set("id", "question").Set("tabindex", "-1")
}

// action checks the options marked, or else brings back the question's figure where a mistake has taken its place.
func (a *attempt) action() *view.Node {
	if a.Form == game.SomeOptions {
		return a.checkButton()
	}
	return view.If(a.mistake != nil && a.Form != game.OrderedOptions, ui.Button(words.Say("again"), func() {
		a.edit()
		a.Typed = ""
		a.visit.Focus("question")
	}))
}

func (a *attempt) reply() *view.Node {
	var reply ui.Reply
	switch {
	case a.refusal != nil:
		reply = ui.Refuse(a.refusal)
	case a.Help.Shown > 0:
		reply = ui.Reply{Tone: ui.Hint, Says: a.hints()[a.Help.Shown-1]}
	case a.mistake != nil:
		reply = ui.TryAgain(a.mistake.Says)
	case a.solved:
		reply = ui.Confirm(text.Join(" ", words.Say("right"), a.Result, a.Solution))
	}
	return reply.View().Set("id", "reply").Hook("why")
}

// hintTool shows each hint in turn.
func (a *attempt) hintTool() *view.Node {
	if a.solved || a.visit.PlayOnly() {
		return nil
	}
	return a.Help.Tool(result.AnswerHint).OnSingleClick(func() {
		a.refusal = nil
		a.acted()
		a.visit.Show("reply")
	})
}
