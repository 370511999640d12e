package lastloses

import (
	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// firstCase is a multiple of 4: it and the next three piles leave every remainder.
const firstCase = 12

// cases is the step in which the reader finds how to open with each remainder.
type cases struct {
	visit     *lesson.Visit
	remainder int
	// openings holds a choice for each remainder. Option i takes i + 1, and the
	// last lets the rival start.
	openings [4]widget.Choice
	summary  ui.Reveal
}

func openCases(visit *lesson.Visit) func() lesson.Scene {
	c := &cases{visit: visit}
	for i := range c.openings {
		c.openings[i].Judge = c.judge
	}
	return c.scene
}

func caseOf(remainder int) nim.Position { return classic.At(firstCase + int64(remainder)) }

// moveOf returns the move that an option stands for: the zero Move for none.
func moveOf(option int) nim.Move {
	return nim.Move{Take: int64(option+1) % pilestep.Division(classic).Divisor}
}

// mistakeIn returns what is wrong with an opening move, or with making none.
func mistakeIn(p nim.Position, move nim.Move) (mistake piles.Mistake, found bool) {
	switch {
	case p.After(move).Safe():
		return mistake, false
	case p.Safe():
		return piles.FindStartMistake(p), true
	}
	return piles.FindSafeMistake(p.After(move)), true
}

func sayPlan(key string, p nim.Position) text.Phrase {
	if p.Safe() {
		return say(key+".wait", p)
	}
	return say(key+".start", p)
}

func (c *cases) judge(option int) ui.Reply {
	p := caseOf(c.remainder)
	if mistake, found := mistakeIn(p, moveOf(option)); found {
		return mistake.Reply()
	}
	if c.unsolved() < 0 {
		return c.visit.Right(text.Join(" ", sayPlan("cases.right", p), say("cases.all", p)))
	}
	return ui.Reply{Tone: ui.Right, Says: sayPlan("cases.right", p)}
}

// unsolved returns the first other remainder that is still to solve, or -1.
func (c *cases) unsolved() int {
	for remainder := range c.openings {
		if remainder != c.remainder && !c.openings[remainder].Solved() {
			return remainder
		}
	}
	return -1
}

func (c *cases) table(known func(remainder int) bool) *view.Node {
	var rows []*view.Node
	for remainder := range c.openings {
		plan := text.Literal("?")
		if known(remainder) {
			plan = sayPlan("cases.plan", caseOf(remainder))
		}
		rows = append(rows, ui.HeadedRow(text.Number(remainder), view.Say("td", plan)))
	}
	return ui.Table(rows, words.Say("cases.remainder"), words.Say("cases.plan"))
}

func (c *cases) scene() lesson.Scene {
	p, choice := caseOf(c.remainder), &c.openings[c.remainder]
	picture := counters(p)
	var shown *view.Node
	if option, picked := choice.Picked(); picked {
		picture = counters(p.After(moveOf(option)))
		picture.Opening, picture.Taken = p.Piles, moveOf(option)
		if mistake, found := mistakeIn(p, moveOf(option)); found {
			shown = pilestep.Show(mistake, true)
		}
	}
	if picture.Layout = figure.Bundles(pilestep.Division(p).Divisor); choice.Solved() {
		picture.Layout = figure.LayoutFor(p)
	}

	tabs := ui.Group(words.Say("cases.counters"))
	for remainder := range c.openings {
		tabs.Add(ui.Toggle(text.Number(caseOf(remainder).Piles[0]), remainder == c.remainder, func() { c.remainder = remainder }))
	}
	var options []text.Phrase
	for _, amount := range p.Take.Amounts(p.Piles[0], nim.MaxAmount) {
		options = append(options, words.Say("cases.take", "take", amount))
	}
	var onward *view.Node
	if next := c.unsolved(); next >= 0 && choice.Solved() {
		onward = ui.Row(ui.Button(say("cases.next", caseOf(next)), func() { c.remainder = next }).Class("primary", true))
	}
	tabs.Children[c.remainder+1].CatchFocus()
	return lesson.Scene{
		Prose: view.Text(say("cases.prose", classic)),
		Stage: view.El("div.stack.paired", tabs, picture.Draw().Hook("figure"),
			choice.View(say("cases.ask", p), append(options, words.Say("cases.wait"))...), onward, shown),
		Task: ui.Stack(c.table(func(remainder int) bool { return c.openings[remainder].Solved() }),
			view.If(c.unsolved() >= 0 || !choice.Solved(), c.summary.Answer(c.visit.Visit, words.Say("cases.reveal"),
				c.table(func(int) bool { return true }), view.Say("p", say("cases.all", p))))),
		Lab: new(address.Game(p)),
	}
}
