package gamelab

import (
	"slices"

	"corro/app/address"
	"corro/app/game"
	"corro/app/game/piles"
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
	// box is the part being written. It holds no control, so the browser parses it whole.
	section, box *view.Node
}

// whyView explains the position on show, and does so again only when something in that changes.
func (l *lab) whyView() *view.Node {
	p := l.board.Game().Position()
	question := [4]any{address.Game(p).String(), l.board.Human(l.board.Game().Turn()), l.board.TwoPeople(), l.window}
	// Many long numbers are slow to write for the first time, so the verdict is painted before them.
	var work int64
	if l.explained.Value == nil {
		work = int64(len(typeSize(p))) * game.QuickWork / 150
	}
	if !l.explained.Find(&l.backlog, question, work, func() *view.Node { return l.explain(p) }) {
		return ui.Waiting()
	}
	return l.explained.Value
}

func (l *lab) explain(p nim.Position) *view.Node {
	w := why{Position: p, lab: l, reason: p.Reason(), ending: ".wins", section: ui.Section(whyWords.Say("title"))}
	if p.LastLoses {
		w.ending = ".loses"
	}
	w.offer(nil)
	if w.reason.Strategy != nim.Finished {
		w.say(piles.Raced(p.Rules, "safe"))
	}
	if w.reason.Alone && len(p.Piles) > 1 {
		w.say("alone", "pile", w.reason.Pile+1)
	}
	w.tell()
	if len(p.Piles) == 1 {
		w.count()
	}
	return w.section.Hook("why")
}

// offer adds controls, and starts a new part after them.
func (w *why) offer(controls *view.Node) {
	w.box = ui.Stack().StaticHTML()
	w.section.Add(controls, w.box)
}

// count says how many piles from 1 to this one are safe.
func (w *why) count() {
	key := "count"
	if w.Take.Kind() == nim.ByLastMove {
		key = "count.starts"
	}
	w.box.Add(view.El("p", view.Text(whyWords.Say(piles.Raced(w.Rules, key), "n", w.Piles[0], "said", w.Said())),
		view.Say("b", text.Number(w.SafeCount(w.Piles[0]))).Hook("safe-count"), view.Text(text.Literal("."))))
}

// tell explains the solver's strategy.
func (w *why) tell() {
	switch w.reason.Strategy {
	case nim.Finished:
		w.over()
	case nim.TakeAll, nim.LeaveOne:
		w.takeAll()
	case nim.Bundles, nim.BundlesAndOne, nim.Threes, nim.ThreesAndOne, nim.Parity, nim.ParityAndOne:
		w.bundles()
	case nim.Table, nim.NoKnownRule:
		w.table()
	case nim.NoMove, nim.OneMove:
		w.method()
		w.concludeLone()
		w.strip()
	case nim.Halving, nim.HalvingToTwo, nim.Odd, nim.OddAndTwo:
		w.shortRule()
	case nim.BinarySum, nim.BinarySumAndOne, nim.FibonacciSum, nim.FibonacciSumAndOne:
		w.sum()
	case nim.Pairs:
		w.pairs()
	case nim.Mirror:
		w.mirror()
	case nim.Pairing:
		w.pairing()
	case nim.Ones:
		w.ones()
	}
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
	if values := w.reason.Values; values != nil {
		namesAndValues = append(namesAndValues, "from", values[move.Pile], "to", w.Take.Value(w.Piles[move.Pile]-move.Take))
	}
	w.say(key+".move", append(namesAndValues, "take", move.Take, "pile", move.Pile+1, "left", w.Piles[move.Pile]-move.Take)...)
	w.equate(arithmetic(w.Position, move))
}

func (w *why) over() {
	key, most := "over.stuck", slices.Max(w.Piles)
	switch {
	case most == 0:
		key = "over.empty"
	case most >= w.Take.Least():
		key = "over.whole"
	case len(w.Piles) == 1 && w.Race == 0:
		key = "over.stuck.lone"
	}
	cause := whyWords.Say(piles.Raced(w.Rules, key), "n", most, "least", w.Take.Least())
	w.say("over"+w.ending, "cause", cause)
}
