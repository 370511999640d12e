package gamelab

import (
	"slices"

	"corro/app/game/piles/figure"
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
	// move is the winning move that the words follow. Its Take is 0 if there is none.
	move nim.Move
	box  *view.Node
}

func (l *lab) whyView() *view.Node {
	p := l.board.Game.Position()
	w := why{Position: p, lab: l, reason: p.Reason(), ending: ".wins", move: plainestWin(p), box: section(whyWords.Say("title"))}
	if p.LastLoses {
		w.ending = ".loses"
	}
	switch pile, alone := lonePile(p); {
	case p.Over():
		w.over()
	case alone:
		w.introduce()
		w.onePile(pile)
	default:
		w.introduce()
		w.severalPiles()
	}
	return w.box.Hook("why")
}

// plainestWin prefers a move that lowers its pile's value, as the proofs do.
func plainestWin(p nim.Position) (win nim.Move) {
	for _, win = range p.WinningMoves() {
		if pile := p.Piles[win.Pile]; p.Take.Value(pile-win.Take) < p.Take.Value(pile) {
			break
		}
	}
	return win
}

// lonePile returns the one pile from which a move can be made, if there is just one.
func lonePile(p nim.Position) (pile int, alone bool) {
	inPlay := func(size int64) bool { return p.Take.Choices(size) > 0 }
	pile = slices.IndexFunc(p.Piles, inPlay)
	return pile, pile >= 0 && !slices.ContainsFunc(p.Piles[pile+1:], inPlay)
}

// layoutFor lays out the table in the way that the explanation speaks of it.
func layoutFor(p nim.Position) figure.Layout {
	if pile, alone := lonePile(p); alone {
		return figure.LayoutFor(p.At(p.Piles[pile]))
	}
	// Near the end of a game that the last move loses, pairing off would mislead.
	if p.Over() || p.Take.Kind() == nim.AnyAmount && p.Reason().Phase != nim.Pairing {
		return figure.Rows()
	}
	return figure.LayoutFor(p)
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
	before := w.Piles[w.move.Pile]
	left := before - w.move.Take
	w.say(key+".move", append(namesAndValues, "take", w.move.Take, "pile", w.move.Pile+1, "left", left,
		"from", w.Take.Value(before), "to", w.Take.Value(left))...)
	w.equate(subtraction(w.Position, w.move))
}

func (w *why) introduce() { w.say("safe", "turn", w.lab.sayMover("turn")) }

func (w *why) over() {
	cause := whyWords.Say("over.empty")
	if most := slices.Max(w.Piles); most > 0 {
		cause = whyWords.Say("over.stuck", "n", most, "least", w.Take.Amounts(nim.MaxAmount, 1)[0])
	}
	w.say("over"+w.ending, "turn", w.lab.sayMover("turn"), "cause", cause)
}
