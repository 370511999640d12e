package matches

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// openFirstMove is one half of the proof: from any number that is not a
// multiple, one move reaches a multiple.
func openFirstMove(visit *lesson.Visit) func() lesson.Scene {
	var answer ui.Reveal
	var tried nim.Move
	reaches := landings(classic)
	question := widget.Question{
		Limit: text.Limit{Field: words.Say("field.take"), Min: 1, Max: classic.Take.Most()},
		Judge: func(given int64) ui.Reply {
			tried = nim.Move{Take: given}
			if left := classic.After(tried); !left.Safe() {
				return piles.FindSafeMistake(left).Reply()
			}
			answer.Open = true
			return visit.Right(say("first-move.right", classic))
		},
	}
	pick := func(pick string) {
		if move := figure.PickedMove(pick); classic.Legal(move) {
			question.Answer(move.Take)
		} else {
			question.Reply = ui.Reply{Tone: ui.Noted, Says: piles.SayRules(classic)}
		}
	}
	return func() lesson.Scene {
		left := classic.After(tried)
		picture := figure.Piles{Sizes: left.Piles, Opening: classic.Piles, Taken: tried}
		if answer.Open || tried.Take > 0 {
			picture.Layout = figure.LayoutFor(classic)
		} else {
			picture.Offer = &classic.Take
		}
		var shown *view.Node
		if question.Reply.Tone == ui.NotYet {
			shown = pilestep.Show(piles.FindSafeMistake(left), false)
		}
		return lesson.Scene{
			Prose: prose("first-move", classic),
			Stage: view.El("div.stack.paired", picture.Draw().Hook("figure").OnPick(pick),
				question.View(say("first-move.ask", classic)), view.If(answer.Open, reaches.Draw())),
			Task: ui.Stack(shown, answer.Answer(visit.Visit, words.Say("first-move.reveal"), view.Text(say("first-move.answer", classic)))),
			Lab:  lab(classic),
		}
	}
}

// landings draws the winning move from each number that has one, on the strip around p.
func landings(p nim.Position) figure.Strip {
	d := pilestep.Division(p)
	strip := pilestep.TwoBundles(p.Rules, (d.Quotient+1)*d.Divisor)
	strip.Below = words.Say("first-move.below")
	for n := strip.From; n <= strip.To; n++ {
		for _, move := range p.At(n).WinningMoves() {
			strip.Hops = append(strip.Hops, figure.Hop{From: n, To: n - move.Take, Reply: true})
		}
	}
	return strip
}

// openWhy is the other half: no move keeps a multiple, and each has an answer.
func openWhy(visit *lesson.Visit) func() lesson.Scene {
	board := pilestep.NewRival(visit, classic)
	return func() lesson.Scene {
		return lesson.Scene{
			Prose: view.El("div", prose("why", classic), equation(classic)).Hook("why"),
			Stage: board.View(pilestep.Exchange(board)),
			Task:  pilestep.Answers(board),
			Lab:   board.Lab(),
		}
	}
}
