package circlelab

import (
	"corro/app/game/circle"
	"corro/app/ui"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/josephus"
)

const stageID = "ring"

func (l *lab) stage(solved bool) *view.Node {
	l.stepper.Rounds = widget.RoundsWithheld
	if l.shown {
		l.stepper.Rounds = widget.RoundsShown
	}
	nudge := func(key string, by int64) *view.Node {
		n := l.circle().N() + by
		return ui.Button(words.Say(key), func() { l.resize(n) }).Label(words.Say(key+".label")).
			Off(n < 1 || n > josephus.MaxN).Class("nudge "+key, true)
	}
	drawing := l.ring(solved).OnPick(func(pick string) {
		seat := svg.PickedNumber(pick)
		if seat == l.stepper.Followed {
			seat = 0
		}
		l.stepper.Followed = seat
	})
	return ui.Stage(nudge("fewer", -1), nudge("more", 1), l.stepper.View(drawing)).Set("id", stageID)
}

// ring draws the moment and, once solved, the reason on it.
func (l *lab) ring(solved bool) *view.Node {
	c, s := l.circle(), &l.stepper
	var a answer
	if solved {
		a = l.answer
	}
	// Beyond the circles that are written out, only names are worth their small print.
	if c.N() > widget.MaxNotated && s.Names == nil {
		return circle.LargeRing{Circle: c, Moment: s.Moment(), Followed: s.Followed, Answer: a.survivor, ArcTo: a.keyExit}.Draw()
	}
	ring := s.Ring().Counting()
	ring.Pickable, ring.Answer, ring.Arc = true, a.survivor, a.key
	// With k = 2 the new numbers go on explaining, as the circle halves.
	if a.key > 0 && (ring.At == a.key || ring.At > a.key && c.K() == 2) {
		ring.Inner = circle.Numbering{At: a.key, Count: c.N() - a.key}
	}
	return ring.Draw()
}

// jump is a button that brings the ring into view at a moment.
func (l *lab) jump(key string, at int64) *view.Node {
	return ui.Button(words.Say(key), func() {
		l.stepper.Go(at)
		l.visit.Focus(stageID)
	})
}
