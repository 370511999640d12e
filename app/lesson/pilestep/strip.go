package pilestep

import (
	"slices"

	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// TwoBundles is one line of the strip, which ends at top and spans two bundles or more.
func TwoBundles(rules nim.Rules, top int64) figure.Strip {
	count := max(2*(rules.Take.Most()+1)+1, 13)
	strip := figure.StripAround(rules, top, count)
	strip.Columns = count
	return strip
}

// Exchange draws on the strip the bundle at stake on a NewRival board of one
// pile: every move that the rival has and its answer, or the one they chose.
func Exchange(board *widget.Board) *view.Node {
	now := board.Game.Position()
	size, pile := now.Take.Most()+1, now.Piles[0]
	goal := pile - 1
	for goal >= 0 && !now.At(goal).Safe() {
		goal--
	}
	strip := TwoBundles(now.Rules, goal+size)
	// Empty captions keep their room, so that the controls stay put at the end.
	strip.Above, strip.Below = text.Literal(""), text.Literal("")
	rivalMoves := board.Game.Turn() == board.Reader
	// A person who answers in the computer's place may leave the plan.
	onPlan := now.Safe() == rivalMoves && !now.Over()
	if onPlan && goal >= 0 {
		strip.Above, strip.Below = words.Say("exchange.above"), words.Say("exchange.below", "n", goal)
	}
	if onPlan && rivalMoves {
		return strip.Exchange(pile).Draw()
	}
	strip = strip.Following(board.Game, board.Reader.Other())
	strip.Hops = slices.DeleteFunc(strip.Hops, func(hop figure.Hop) bool { return hop.From > strip.To })
	return strip.Draw()
}
