package widget

import (
	"slices"

	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

// MaxNotated is the largest circle whose stages are written out.
const MaxNotated = 64

// maxUnscrolled is the most stages that are all shown at full height; a long count has dozens.
const maxUnscrolled = 10

// RoundsOffer is how a Stepper offers the rounds that the reader has not reached.
type RoundsOffer int

const (
	// RoundsFolded offers them in a fold, which opens without the program too.
	RoundsFolded RoundsOffer = iota
	// RoundsShown writes them all out.
	RoundsShown
	// RoundsWithheld does not offer them.
	RoundsWithheld
)

// notation writes the stages reached so far, and offers the rest.
func (s *Stepper) notation() *view.Node {
	stages := s.stages
	if stages == nil {
		return nil
	}
	reached := slices.DeleteFunc(slices.Clone(stages), func(stage josephus.Stage) bool {
		return stage.At > s.at && s.Rounds != RoundsShown
	})
	written := Notation(reached).Class("short", s.circle.N() <= 8)
	if len(reached) == len(stages) && s.Rounds != RoundsWithheld {
		for _, item := range written.Children {
			item.Hook("stage")
		}
	}
	if s.Rounds == RoundsShown && len(stages) > maxUnscrolled {
		return view.El("div", ui.Scrolling(stepperWords.Say("notation"), written))
	}
	if s.Rounds != RoundsFolded || s.Ended() {
		return view.El("div", written)
	}
	return view.El("div", written,
		s.allRounds.View(stepperWords.Say("all-rounds"), Notation(stages)).Class("answer", true))
}

// Notation writes stages in the arrow notation, with the turn in bold.
func Notation(stages []josephus.Stage) *view.Node {
	list := view.El("ol.notation").Set("role", "list").Label(stepperWords.Say("notation"))
	for _, stage := range stages {
		turn := slices.Index(stage.Seats, stage.Turn)
		seats := text.Numbers(stage.Seats)
		// An empty phrase in the turn's place leaves a space beside it.
		gap := []text.Phrase{text.Literal("")}
		list.Add(view.El("li",
			view.Text(text.Join(" ", slices.Concat(seats[:turn], gap)...)),
			view.Say("strong", seats[turn]),
			view.Text(text.Join(" ", slices.Concat(gap, seats[turn+1:])...))))
	}
	return list
}
