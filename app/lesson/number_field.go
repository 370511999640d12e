package lesson

import (
	"cmp"
	"strconv"

	"corro/app/game"
	"corro/app/text"
	"corro/app/ui"
)

func limitOf(field text.Phrase, least, most int64) text.Limit {
	return text.Limit{Field: field, Min: least, Max: cmp.Or(most, 9999)}
}

// numberField is a number being typed.
type numberField struct {
	typed   string
	refusal error
}

// scene takes a number from the field or from a tap on the figure. A refusal
// stands in for the reply.
func (f *numberField) scene(
	figure game.Figure, reply ui.Reply, limit text.Limit, pick func(string) int64, button text.Phrase, give func(int64),
) game.Scene {
	read := func() {
		var n int64
		if n, f.refusal = limit.Read(f.typed); f.refusal == nil {
			give(n)
		}
	}
	if f.refusal != nil {
		reply = ui.Refuse(f.refusal)
	}
	input := ui.Input("answer", &f.typed).Label(limit.Field).Words("placeholder", limit.Field).
		Set("inputmode", "numeric").Bool("aria-invalid", f.refusal != nil)
	return game.Scene{
		Reply: reply, Controls: ui.Form("form.number", read, input, ui.Submit(button)),
		Figure: figure.Draw().OnPick(func(picked string) {
			if f.typed = picked; pick != nil {
				f.typed = strconv.FormatInt(pick(picked), 10)
			}
			read()
		}),
	}
}
