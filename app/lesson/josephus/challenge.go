package josephus

import (
	"slices"

	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/josephus"
)

// unseen are sizes that no earlier step shows, and whose seats can all be read.
var unseen = []int64{45, 38, 50, 35, 43, 48, 37, 46, 39, 44, 49, 36}

// challenge is the step in which the reader solves a new circle and proves the answer.
type challenge struct {
	visit    *lesson.Visit
	ring     circle.Ring
	question widget.Question
	proof    widget.Proof
}

func openChallenge(visit *lesson.Visit) func() lesson.Scene {
	ch := &challenge{visit: visit}
	ch.start(josephus.Classic(unseen[0]))
	return ch.scene
}

func (ch *challenge) start(c josephus.Circle) {
	ch.ring = circle.Ring{Circle: c}
	ch.visit.FoldHints()
	ch.question = widget.Question{Limit: circle.SurvivorLimit(c), Judge: ch.judge}
	ch.proof = widget.Proof{Blanks: proofLines(c), Conclusion: words.Say("challenge.proved", terms(c)...), OnLine: ch.illustrate}
}

func (ch *challenge) another() {
	next := slices.Index(unseen, ch.ring.Circle.N()) + 1
	ch.start(josephus.Classic(unseen[next%len(unseen)]))
	ch.visit.Focus("question")
}

func (ch *challenge) judge(seat int64) ui.Reply {
	c := ch.ring.Circle
	if seat == c.Survivor() {
		ch.illustrate(0)
		return ui.Reply{Tone: ui.Right, Says: words.Say("challenge.right", terms(c)...)}
	}
	mistake := circle.FindMistake(c, seat)
	ch.ring = mistake.Ring
	return mistake.Reply()
}

// illustrate draws what the lines done so far have shown.
func (ch *challenge) illustrate(done int) {
	ch.ring = circle.ProofRing(ch.ring.Circle)
	switch {
	case done < 2:
		ch.ring = circle.Ring{Circle: ch.ring.Circle, Answer: ch.ring.Answer}
	case ch.proof.Solved():
		ch.visit.Solved()
	default:
		ch.ring.Inner = circle.Numbering{}
	}
}

func proofLines(c josephus.Circle) []widget.Blank {
	why := c.Reduction()
	line := func(key string, answer int64, help func(given int64) string) widget.Blank {
		return widget.Blank{
			Before: words.Say(key, terms(c)...), After: words.Say(key+".after", terms(c)...), Answer: answer,
			Help: func(given int64) text.Phrase {
				return words.Say(key+"."+help(given), append(terms(c), "given", given)...)
			},
		}
	}
	always := func(int64) string { return "help" }
	return []widget.Blank{
		line("line.power", why.Power, func(given int64) string {
			switch {
			case given == int64(why.Exponent):
				return "exponent"
			case given > why.N:
				return "large"
			case given > 0 && josephus.Classic(given).Reduction().Rest == 0:
				return "small"
			}
			return "help"
		}),
		line("line.rest", why.Rest, always),
		line("line.last", c.Out(why.Rest), always),
		line("line.turn", why.Survivor, always),
	}
}

func (ch *challenge) scene() lesson.Scene {
	c := ch.ring.Circle
	var drawing, question, proof *view.Node
	var verdict ui.Reply
	if ch.question.Solved() {
		drawing, verdict, proof = ch.ring.Draw(), ch.question.Reply, ch.proof.View()
	} else {
		drawing, question = answering(ch.ring, &ch.question), ch.question.View(words.Say("challenge.ask", "n", c.N())).Set("id", "question")
	}
	return lesson.Scene{
		Prose: prose("challenge"),
		Stage: drawing.Hook("figure"),
		Task: ui.Stack(question, verdict.View(), proof, view.If(!ch.proof.Solved(), ch.visit.Hints(terms(c)...)),
			ui.Row(ui.Button(words.Say("challenge.another"), ch.another))),
		Lab: labAt(ch.ring),
	}
}
