package circlelab

import (
	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/ui"
	"corro/app/view"
)

func (l *lab) tester() *view.Node {
	if !l.circle.Steady() {
		return view.Say("p", words.Say("tester.unsuited"))
	}
	tester := circle.Tester{Rule: &l.rule, Like: l.circle, Tested: func() { l.visit.Show(game.VerdictID) }}
	scene := tester.Scene()
	var example *view.Node
	if tester.Judged() {
		example = view.El("div.row.example", scene.Figure, view.Link("a.button", *scene.Lab, view.Text(words.Say("tester.open"))))
	}
	scope := "tester.scope"
	if l.circle.OutFirst() {
		scope = "tester.scope.out"
	}
	return ui.Stack(view.Say("p", words.Say(scope, "k", l.circle.K(), "first", l.circle.From())),
		scene.Controls, scene.Caption, scene.Reply.View().Set("id", game.VerdictID).Hook("rule-verdict"), example).Class("rule", true)
}
