package gamelab

import (
	"slices"

	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

var whyWords = text.Open(files, "why")

// why is the explanation of one position, as it is being written.
type why struct {
	nim.Position

	lab    *lab
	reason nim.Reason
	// ending ends the keys of the entries that depend on who wins at the end.
	ending string
	box    *view.Node
}

func (l *lab) whyView() *view.Node {
	p := l.board.Game().Position()
	w := why{Position: p, lab: l, reason: p.Reason(), ending: ".wins", box: section(whyWords.Say("title"))}
	if p.LastLoses {
		w.ending = ".loses"
	}
	if w.reason.Strategy != nim.Finished {
		w.say("safe", "turn", l.sayMover("turn"))
	}
	if w.reason.Alone && len(p.Piles) > 1 {
		w.say("alone", "pile", w.reason.Pile+1)
	}
	explanations[w.reason.Strategy](&w)
	return w.box.Hook("why")
}

// explanations tell each of the solver's strategies.
var explanations = map[nim.Strategy]func(*why){
	nim.Finished:      (*why).over,
	nim.TakeAll:       (*why).takeAll,
	nim.LeaveOne:      (*why).takeAll,
	nim.Bundles:       (*why).bundles,
	nim.BundlesAndOne: (*why).bundles,
	nim.Table:         (*why).table,
	nim.Mirror:        (*why).mirror,
	nim.Pairing:       (*why).pairing,
	nim.Ones:          (*why).ones,
}

func (w *why) say(key string, namesAndValues ...any) {
	w.box.Add(view.Say("p", whyWords.Say(key, namesAndValues...)))
}

func (w *why) equate(lines ...text.Phrase) {
	if len(lines) > 0 {
		w.box.Add(ui.Equation(lines...).Class("long", len(lines) > 3 || slices.Max(w.Piles) > 99_999))
	}
}

// conclude words the position's own case: it is safe, or the move makes it so.
func (w *why) conclude(key string, namesAndValues ...any) {
	if w.reason.Safe {
		w.say(key+".safe", namesAndValues...)
		return
	}
	move := w.reason.Move
	before := w.Piles[move.Pile]
	left := before - move.Take
	w.say(key+".move", append(namesAndValues, "take", move.Take, "pile", move.Pile+1, "left", left,
		"from", w.Take.Value(before), "to", w.Take.Value(left))...)
	w.equate(subtraction(w.Position, move))
}

func (w *why) over() {
	cause := whyWords.Say("over.empty")
	if most := slices.Max(w.Piles); most > 0 {
		cause = whyWords.Say("over.stuck", "n", most, "least", w.Take.Least())
	}
	w.say("over"+w.ending, "turn", w.lab.sayMover("turn"), "cause", cause)
}
