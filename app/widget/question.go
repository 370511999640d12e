package widget

import (
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// Question asks for a whole number.
type Question struct {
	// Limit names the field in a refusal, and bounds the answer.
	Limit text.Limit
	// Judge replies to an answer, and may change the figure to show why.
	Judge func(answer int64) ui.Reply
	// Button replaces the label "Check".
	Button text.Phrase

	// Reply is the reply to the last answer.
	Reply   ui.Reply
	typed   string
	refusal error
}

// Answer answers for the reader, as when they tap the figure instead of typing.
func (q *Question) Answer(n int64) {
	q.typed, q.refusal = text.Digits(n), nil
	q.Reply = q.Judge(n)
}

// Solved reports whether the last answer was right.
func (q *Question) Solved() bool { return q.Reply.Tone == ui.Right }

// Clear forgets the answer and its reply.
func (q *Question) Clear() { q.typed, q.refusal, q.Reply = "", nil, ui.Reply{} }

func (q *Question) check() {
	var n int64
	if n, q.refusal = q.Limit.Read(q.typed); q.refusal != nil {
		q.Reply = ui.Reply{}
		return
	}
	q.Answer(n)
}

// View draws the question, its field and the reply.
func (q *Question) View(ask text.Phrase) *view.Node {
	button := q.Button
	if button == nil {
		button = words.Say("check")
	}
	field := ui.Input("answer", &q.typed).Bool("aria-invalid", q.refusal != nil)
	if q.Limit.Max < 10_000 {
		field.Set("inputmode", "numeric")
	}
	return view.El("div.question",
		ui.Form("form.ask", q.check, view.El("label", view.Say("span.asks", ask), field), ui.Submit(button)),
		ui.Refusal(q.refusal), q.Reply.View())
}
