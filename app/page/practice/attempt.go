package practice

import (
	"corro/app/game"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// attempt is a pupil's work on one exercise.
type attempt struct {
	*game.Exercise

	visit *page.Visit
	// count is told whether each answer earns credit.
	count func(right bool)

	// answer is in the making; solved and mistake are about the last one checked.
	answer  game.Answer
	solved  bool
	mistake *game.Mistake
	help    ui.Help

	// place is the index of the option that a typed number goes with.
	place   int
	typed   string
	refusal error
}

func (a *attempt) hints() []text.Phrase {
	return []text.Phrase{a.Nudge, a.Method, text.Join(" ", a.Result, a.Solution)}
}

// told reports whether the pupil has seen the hint that gives the answer.
func (a *attempt) told() bool { return a.help.Used == len(a.hints()) }

// edit changes the answer, which puts the question's figure back.
func (a *attempt) edit(answer ...int64) {
	a.answer, a.solved, a.mistake, a.refusal = answer, false, nil, nil
}

func (a *attempt) submit(answer ...int64) {
	a.edit(answer...)
	a.mistake, a.help.Shown = a.Judge(answer), 0
	a.solved = a.mistake == nil
	a.count(a.solved && !a.told())
	// On a phone the reply falls below the screen.
	a.visit.Show("reply")
}

// stage shows the question, then a mistake or the reason for the answer.
func (a *attempt) stage() *view.Node {
	stage := ui.Stack()
	var picture *view.Node
	switch {
	case a.Form == game.OrderedOptions:
		return stage.Add(view.Say("p.asks", a.Ask), a.lines(), a.reply())
	case a.mistake != nil:
		picture = a.mistake.Figure()
	case a.solved || a.told() && a.answer == nil:
		picture = a.Worked()
	default:
		picture = a.Figure(a.answer)
	}
	// Marks are mended on the figure that shows what is wrong with them.
	if a.Pick != nil && !a.solved && (a.mistake == nil || a.Form == game.SomeNumbers) {
		picture.OnPick(a.pick)
	}
	if picture.Tag == "svg" {
		picture.Hook("figure")
	}
	return stage.Add(picture)
}

func (a *attempt) task() *view.Node {
	if a.Form == game.OrderedOptions {
		return view.El("div.beside", a.Worked().Hook("figure"))
	}
	return ui.Stack(a.controls(), a.reply()).Set("id", "question").Set("tabindex", "-1")
}

// againButton brings back the question's figure, where a mistake has taken its place.
func (a *attempt) againButton() *view.Node {
	return view.If(a.mistake != nil && a.Form != game.OrderedOptions, ui.Button(words.Say("again"), func() {
		a.edit()
		a.typed = ""
		a.visit.Focus("question")
	}))
}

func (a *attempt) reply() *view.Node {
	var reply ui.Reply
	switch {
	case a.help.Shown > 0:
		reply = ui.Reply{Tone: ui.Hint, Says: a.hints()[a.help.Shown-1]}
	case a.mistake != nil:
		reply = ui.TryAgain(a.mistake.Says)
	case a.solved:
		reply = ui.Confirm(text.Join(" ", words.Say("right"), a.Result, a.Solution))
	}
	return reply.View().Set("id", "reply").Hook("why")
}

// hintTool shows each hint in turn. Being told the answer is a miss.
func (a *attempt) hintTool() *view.Node {
	if a.solved || a.visit.PlayOnly() {
		return nil
	}
	return a.help.Tool(len(a.hints())).OnClick(func() {
		if a.told() {
			a.count(false)
		}
		a.visit.Show("reply")
	})
}
