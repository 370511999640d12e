package circlelab

import (
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/ui/svg"
	"corro/app/view"
)

const stageID = "ring"

func (l *lab) stage(solved bool) *view.Node {
	nudge := func(label text.Phrase, n int64) *view.Node {
		return ui.Button(label, func() { l.resize(n) }).Off(n < 1 || n > l.circle.MaxN())
	}
	_, names := l.seated()
	scene := circle.Stepper{Run: &l.run, Circle: l.circle, Followed: l.seat, Names: names, Guesses: l.guesses(), Adorn: func(ring *circle.Ring) {
		ring.Pickable, ring.Kept = true, l.asked.Keep
		if solved {
			l.answer.Value.adorn(ring)
		}
	}}.Scene()
	// The main button shares one row with the tools, and the last of them unfolds the rest.
	more := &l.folds.more.Open
	scene.Controls = view.El("div.counting", scene.Tools[0], scene.Controls, scene.Tools[1],
		ui.Tool(ui.IconMore, words.Say("more"), func() {
			if *more = !*more; !*more {
				l.form.field("at").revert()
			}
		}).Bool("aria-expanded", *more).Hook("more"))
	jumps := scene.More[0].Add(nudge(words.Say("fewer"), l.circle.N()-1), nudge(words.Say("larger"), l.circle.N()+1))
	scene.Tools, scene.More = nil, []*view.Node{view.El("div.row.transport",
		scene.More[1], ui.Form("form.moment", l.commit, l.input("at").Label(label("at"))), view.If(*more, jumps)).Class("folded", !*more)}
	scene.Figure.OnPick(func(pick string) {
		if l.guessing() {
			l.poll().Pick(pick)
			return
		}
		seat := svg.PickedNumber(pick)
		if seat == l.seat {
			seat = 0
		}
		l.seat = seat
	})
	return ui.Stage(scene.View(l.visit)).Set("id", stageID)
}

// adorn draws the winner on the ring, and the reason at its moment.
func (a answer) adorn(ring *circle.Ring) {
	ring.Answer, ring.Arc = a.survivor, a.reasonAt
	if a.reasonAt > 0 && ring.At == a.reasonAt {
		ring.Inner = circle.Numbering{At: a.reasonAt, Count: ring.Circle.N() - a.reasonAt}
	}
}

// jump is a button that brings the ring into view at a moment.
func (l *lab) jump(key string, at int64) *view.Node {
	return ui.Button(words.Say(key), func() {
		l.run.Go(at)
		l.visit.Focus(stageID)
	})
}
