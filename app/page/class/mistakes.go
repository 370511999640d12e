package class

import (
	"slices"
	"strconv"

	"corro/app/address"
	"corro/app/course"
	"corro/app/game"
	"corro/app/lesson"
	"corro/app/result"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// mostMistakes is as many as a class can go over.
const mostMistakes = 5

// common is a slip in one lesson's exercises, and those who made it.
type common struct {
	lesson *lesson.Lesson
	rows   []*row
	// example is the wrong answer most often given, so many times, to the exercise with that index.
	example         result.Verdict
	exercise, times int
}

// commonest returns the slips that most pupils made, in that order.
func (w *work) commonest() []*common {
	var all []*common
	given := map[*game.Mistake]int{}
	for _, r := range w.counted {
		for exercise, verdict := range r.verdicts {
			if verdict.Mistake == nil {
				continue
			}
			l := course.LessonAt(w.topic, int64(exercise))
			i := slices.IndexFunc(all, func(c *common) bool { return c.lesson == l && c.example.Mistake.Slip == verdict.Mistake.Slip })
			if i < 0 {
				i, all = len(all), append(all, &common{lesson: l})
			}
			c := all[i]
			if c.rows == nil || c.rows[len(c.rows)-1] != r {
				c.rows = append(c.rows, r)
			}
			if given[verdict.Mistake]++; given[verdict.Mistake] > c.times {
				c.example, c.exercise, c.times = verdict, exercise, given[verdict.Mistake]
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *common) int { return len(b.rows) - len(a.rows) })
	return all[:min(len(all), mostMistakes)]
}

// mend links to the step that mends a mistake.
func (w *work) mend(c *common) *view.Node {
	step := c.lesson.MendingStep(c.lesson.Series(w.set.Level, w.set.Seed).Puzzle(int64(c.exercise)), c.example.Mistake.Slip)
	return view.Link("a.button.mend", c.lesson.Address(step),
		view.Text(words.Say("mistake.mend", "n", step+1, "step", c.lesson.StepName(step)))).Hook("mend")
}

// projection is the address that shows the mistake with this index. It tells a host nothing of any pupil.
func (w *work) projection(index int) address.Address {
	return address.Class().With("work", w.key).With("mistake", strconv.Itoa(index+1))
}

func (w *work) drawMistakes() *view.Node {
	list := view.El("ol.mistakes")
	for i, c := range w.commonest() {
		name := w.slipName(c.exercise, c.example.Mistake)
		if w.topic == address.Mix {
			name = text.Join(": ", c.lesson.Title(), name)
		}
		list.Add(view.El("li", view.Say("b", name),
			view.Say("p", words.Say("mistake.who", "n", len(c.rows), "of", len(w.counted), "names", names(c.rows))),
			ui.Row(view.Link("a.button.unprinted", w.projection(i).WithOptions(address.Options{Projector: true}),
				view.Text(words.Say("mistake.project"))).Hook("project"), w.mend(c))).Hook("mistake"))
	}
	return view.El("section", view.If(list.Children != nil, view.Say("h3", words.Say("mistakes"))), view.If(list.Children != nil, list))
}

// project shows a mistake to the class, and no name. It returns nil if there is none with that index.
func (w *work) project(index int, back *view.Node) *view.Node {
	all := w.commonest()
	if index < 0 || index >= len(all) {
		return nil
	}
	c := all[index]
	e, mistake := c.example.Exercise, c.example.Mistake
	var options *view.Node
	// The reply names lines and moves, which the class must have in sight.
	if e.Form == game.OrderedOptions || e.Form == game.OneOption && len(e.Options) > 2 {
		options = view.El("ul.offered")
		for _, option := range e.Options {
			options.Add(view.Say("li", option.Label))
		}
	}
	turn := func(to int, rel string, label text.Phrase) *view.Node {
		return view.If(to >= 0 && to < len(all), view.Link("a.button", w.projection(to), view.Text(label)).Set("rel", rel))
	}
	return view.El("article.spread.projected",
		view.El("div", view.Say("h1", w.slipName(c.exercise, mistake)),
			view.Say("p", words.Say("project.exercise", "n", c.exercise+1, "setting", e.Setting, "ask", e.Ask))),
		view.El("div.stage", options, mistake.Figure().Hook("figure").StaticHTML()),
		view.El("div.task", view.Say("p", words.Say("project.answer", "answer", sayAnswer(e, c.example.First))),
			ui.TryAgain(mistake.Says).View().Hook("why"),
			ui.Row(turn(index-1, "prev", words.Say("project.previous")), turn(index+1, "next", words.Say("project.next"))), ui.Row(w.mend(c), back)))
}

func sayAnswer(e *game.Exercise, answer game.Answer) text.Phrase {
	var parts []text.Phrase
	for place, value := range answer {
		i := slices.IndexFunc(e.Options, func(o game.Option) bool { return o.Value == value })
		switch {
		case e.Form == game.OptionAndNumber && place == 1:
			return text.Join(" · ", append(parts, text.Join(" ", e.Prompt, text.Number(value)))...)
		case e.Form == game.OptionAndNumber && len(e.Options) == 1:
		case e.Form == game.OrderedOptions:
			parts = append(parts, text.Literal(string(rune('A'+i))))
		case i >= 0:
			parts = append(parts, e.Options[i].Label)
		default:
			parts = append(parts, text.Number(value))
		}
	}
	return text.Join(", ", parts...)
}
