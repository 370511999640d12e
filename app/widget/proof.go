package widget

import (
	"math"
	"strconv"

	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// Blank is one line of a Proof, with a number left out.
type Blank struct {
	// Before and After stand on each side of the gap.
	Before, After text.Phrase
	Answer        int64
	// Help replies to a wrong number.
	Help func(given int64) text.Phrase
}

// Proof is an argument that the reader completes in their own numbers. Each
// line appears once the one before is right, so none gives the next away.
type Proof struct {
	Blanks []Blank
	// Conclusion is said when every line is right.
	Conclusion text.Phrase
	// OnLine, if set, is told how many lines are done each time one more is.
	OnLine func(done int)

	done    int
	typed   string
	reply   ui.Reply
	refusal error
}

// Done returns how many lines are complete.
func (p *Proof) Done() int { return p.done }

// Solved reports whether the proof is complete.
func (p *Proof) Solved() bool { return p.done == len(p.Blanks) }

func (p *Proof) check() {
	if p.Solved() {
		return
	}
	blank := p.Blanks[p.done]
	var given int64
	given, p.refusal = text.Limit{Field: words.Say("proof.gap"), Max: math.MaxInt32}.Read(p.typed)
	switch {
	case p.refusal != nil:
		p.reply = ui.Reply{}
	case given != blank.Answer:
		p.reply = ui.TryAgain(blank.Help(given))
	default:
		p.done++
		p.typed, p.reply = "", ui.Reply{Tone: ui.Right, Says: words.Say("proof.next", "n", given, "line", p.done+1)}
		if p.Solved() {
			p.reply.Says = p.Conclusion
		}
		if p.OnLine != nil {
			p.OnLine(p.done)
		}
	}
}

// View draws the lines done so far and the one to complete.
func (p *Proof) View() *view.Node {
	lines := view.El("ol")
	for i, blank := range p.Blanks[:min(p.done+1, len(p.Blanks))] {
		gap := view.Say("b.filled", text.Number(blank.Answer))
		line := "span"
		if i == p.done {
			gap, line = ui.Input("gap", &p.typed).Set("inputmode", "numeric").CatchFocus(), "label"
		}
		space := text.Literal(" ")
		lines.Add(view.El("li", view.El(line, view.Text(blank.Before), view.Text(space), gap, view.Text(text.Spaced(blank.After)))).
			Key(strconv.Itoa(i) + line))
	}
	return view.El("div.question.proof",
		ui.Form("form", p.check, lines, view.If(!p.Solved(), ui.Submit(words.Say("check")))),
		ui.Refusal(p.refusal), p.reply.View())
}
