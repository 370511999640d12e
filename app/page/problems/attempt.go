package problems

import (
	"corro/app/address"
	"corro/app/game"
	"corro/app/page"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// attempt is a problem in a reader's hands.
type attempt struct {
	problem
	*game.Exercise

	visit *page.Visit
	index int
	typed string
	// option is the place in Options of the pile to take from.
	option int
	// reply and mistake are about the latest answer.
	reply   ui.Reply
	mistake *game.Mistake
	help    ui.Help
	why     ui.Reveal
}

func newAttempt(visit *page.Visit, index int) *attempt {
	return &attempt{problem: catalogue[index], Exercise: catalogue[index].exercise(), visit: visit, index: index}
}

// read returns the number typed or, since several moves may win, a list of which each must.
func (a *attempt) read() ([]int64, error) {
	n, err := a.Limit.Read(a.typed)
	if err != nil && a.Options != nil {
		return a.Limit.ReadList(a.typed)
	}
	return []int64{n}, err
}

func (a *attempt) check() {
	a.help.Shown, a.mistake = 0, nil
	a.visit.Show("reply")
	numbers, err := a.read()
	if err != nil {
		a.reply = ui.Refuse(err)
		return
	}
	var n int64
	var mistake *game.Mistake
	for _, n = range numbers {
		answer := game.Answer{n}
		if a.Options != nil {
			answer = game.Answer{a.Options[a.option].Value, n}
		}
		if mistake = a.Judge(answer); mistake != nil {
			break
		}
	}
	switch {
	case mistake == nil && a.mark(a.visit) == progress.Seen:
		a.reply = ui.Confirm(words.Say("right.told"))
	case mistake == nil:
		a.reply, a.why.Open = ui.Confirm(words.Say("right")), true
		a.raise(progress.Solved)
	case a.visit.PlayOnly(): // what goes wrong is half of the answer
		a.reply = ui.TryAgain(words.Say("wrong", "given", n))
	default:
		a.reply, a.mistake = ui.TryAgain(mistake.Says), mistake
	}
}

// rethink brings back the problem's own picture as the reader starts on another answer.
func (a *attempt) rethink() {
	if a.mistake != nil {
		a.reply, a.mistake = ui.Reply{}, nil
	}
}

func (a *attempt) raise(mark progress.Mark) {
	a.visit.Progress.Update(func(r *progress.Record) { r.Raise(a.key(), mark) })
}

func (a *attempt) figure() *view.Node {
	figure := a.Figure(nil)
	if a.mistake != nil && a.help.Shown == 0 { // only the reply explains a mistake's picture
		figure = a.mistake.Figure()
	}
	if a.Pick != nil && figure != nil {
		figure.OnPick(func(pick string) {
			a.typed = text.Digits(a.Pick(pick)[0])
			a.check()
		})
	}
	return figure
}

func (a *attempt) form() *view.Node {
	places := ui.Row().Class("places", true).Set("role", "group").Label(words.Say("from"))
	for i, option := range a.Options {
		places.Add(ui.Toggle(option.Label, i == a.option, func() {
			a.option = i
			a.rethink()
		}))
	}
	return ui.Form("form.stack", a.check, view.Say("label.asks", a.Ask).Set("for", "answer"), view.If(len(a.Options) > 1, places),
		ui.Row(ui.Input("answer", &a.typed).Set("id", "answer").Set("inputmode", "numeric").OnInput(a.rethink), ui.Submit(words.Say("check")),
			view.If(!a.visit.PlayOnly(), a.help.Tool(1))))
}

func (a *attempt) whyView() *view.Node {
	if a.visit.PlayOnly() {
		return nil
	}
	summary := words.Say("why.early")
	if a.mark(a.visit) > progress.Unseen {
		summary = words.Say("why")
	}
	return a.why.View(summary, view.Text(a.Solution),
		view.Link("a.button", explained(a.Exercise).With("show", "answer"), view.Text(words.Say("lab.why"))).Hook("explained"),
		// The source's address is here because most sources give the answer.
		view.If(a.source != "", view.Say("p.note.read-at", words.Say("source.at", "address", a.source))),
	).Class("answer", true).Hook("why").OnToggle(func(open bool) {
		if open {
			a.raise(progress.Seen)
		}
	})
}

func (a *attempt) screen() page.Screen {
	reply, solved := a.reply, a.mark(a.visit) == progress.Solved
	if a.help.Shown > 0 {
		reply = ui.Reply{Tone: ui.Hint, Says: a.Nudge}
	}
	onward := ui.Row(view.Link("a.button", address.Problem(""), view.Text(words.Say("all"))))
	if next := a.index + 1; next < len(catalogue) {
		onward.Add(view.Link("a.button", address.Problem(catalogue[next].name), view.Text(words.Say("next"))).Class("primary", solved))
	}
	return page.Screen{Title: a.Title, Description: a.say("teaser"), Body: view.El("article.spread.problem",
		view.El("div.lead",
			view.El("p.note", view.Text(words.Say("number", "n", a.index+1, "grade", words.Say(grade(a.index)))),
				view.If(solved, view.Say("b.in", text.Join(" ", text.Literal(" ✓"), words.Say("solved"))))),
			view.Say("h1", a.Title), view.Text(a.Setting)),
		// The argument comes before the lab, which knows only the general method for some problems.
		ui.Stage(a.figure(), a.form(), reply.View().Set("id", "reply"), a.whyView()),
		view.El("div.task",
			view.If(!a.why.Open || a.visit.PlayOnly(), ui.Row(view.Link("a.button", a.Lab, view.Text(words.Say("lab"))).Hook("lab"))), onward,
			view.Say("p.note", words.Say("source", "source", a.say("source")))))}
}
