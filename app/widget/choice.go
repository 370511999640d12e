package widget

import (
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// Choice asks the reader to pick one of a few answers.
type Choice struct {
	// Judge replies to the option with this index.
	Judge func(option int) ui.Reply

	// Reply is the reply to the last pick.
	Reply ui.Reply
	// picked counts from 1, so that the zero Choice has nothing picked.
	picked int
}

// Picked returns the index of the option last picked, if any was.
func (c *Choice) Picked() (option int, ok bool) { return c.picked - 1, c.picked > 0 }

// Pick picks an option for the reader.
func (c *Choice) Pick(option int) {
	c.picked = option + 1
	c.Reply = c.Judge(option)
}

// Solved reports whether the last pick was right.
func (c *Choice) Solved() bool { return c.Reply.Tone == ui.Right }

// Clear forgets the pick and its reply.
func (c *Choice) Clear() { c.picked, c.Reply = 0, ui.Reply{} }

// View draws the question, its options and the reply.
func (c *Choice) View(ask text.Phrase, options ...text.Phrase) *view.Node {
	row := view.El("div.row.options")
	for i, option := range options {
		row.Add(ui.Toggle(option, c.picked == i+1, func() { c.Pick(i) }))
	}
	return view.El("div.question", view.El("fieldset", view.Say("legend.asks", ask), row), c.Reply.View())
}
