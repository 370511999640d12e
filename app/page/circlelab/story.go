package circlelab

import (
	"corro/app/game/circle"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

// story is how far the reader has stepped through the halvings of a circle.
type story struct {
	circle josephus.Circle
	step   int
}

func hasStory(c josephus.Circle) bool { return c.K() == 2 && c.N() > 1 && c.N() <= circle.MaxSeats }

func (s *story) view(c josephus.Circle) *view.Node {
	if s.circle != c {
		*s = story{circle: c}
	}
	stages := circle.Halving{Circle: c}.Stages()
	next := (s.step + 1) % len(stages)
	now := circle.Halving{Circle: c, Stage: stages[s.step]}
	return view.El("div.stack.story",
		ui.Status("p", view.Text(now.Says())), now.Draw(), view.El("div", now.Line()),
		view.El("div.counting",
			ui.Tool(ui.IconBack, words.Say("story.back"), func() { s.step-- }).Off(s.step == 0),
			ui.Button(circle.Halving{Circle: c, Stage: stages[next]}.Action(), func() { s.step = next }).
				Class("primary", next > 0).Hook("story")))
}
