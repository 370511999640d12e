package lastloses

import (
	"corro/app/address"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// printed is the article's game. B starts with these moves, and A answers.
func printed() nim.Game {
	return pilestep.Against(classic, nim.Move{Take: 2}, nim.Move{Take: 1}, nim.Move{Take: 3}, nim.Move{Take: 2}, nim.Move{Take: 1})
}

// replay is the step that goes through the printed game, for the reader to spot A's plan.
type replay struct {
	pilestep.Replay

	visit    *lesson.Visit
	question widget.Question
	finding  ui.Reveal
}

// otherStart is a first move that B did not make.
var otherStart = nim.Move{Take: 3}

func openReplay(visit *lesson.Visit) func() lesson.Scene {
	r := &replay{visit: visit}
	r.Game = printed().Seek(0)
	r.question = widget.Question{Limit: text.Limit{Field: words.Say("field.take"), Min: 1, Max: classic.Take.Most()}, Judge: r.judge}
	return r.scene
}

func (r *replay) judge(given int64) ui.Reply {
	p := classic.After(otherStart)
	switch given {
	case p.WinningMoves()[0].Take:
		r.finding.Open = true
		return r.visit.Right(say("replay.right", p))
	case otherStart.Take:
		return ui.TryAgain(words.Say("replay.copies"))
	}
	return ui.TryAgain(words.Say("replay.repeats", "given", given))
}

// table has a row for each of B's moves, with A's answer once it is among the turns.
func table(turns []nim.Turn) *view.Node {
	var rows []*view.Node
	for i := 0; i < len(turns); i += 2 {
		var answer, left text.Phrase
		if i+1 < len(turns) {
			answer, left = text.Number(turns[i+1].Move.Take), text.Number(turns[i+1].After.Piles[0])
		}
		rows = append(rows, view.El("tr", view.Say("td.out", text.Number(turns[i].Move.Take)), view.Say("td", answer), view.El("td", view.Say("b.in", left))))
	}
	return ui.Table(rows, words.Say("replay.b"), words.Say("replay.a"), words.Say("replay.left"))
}

func (r *replay) scene() lesson.Scene {
	tell := func(moment string, terms ...any) text.Phrase { return words.Say("replay."+moment, terms...) }
	return lesson.Scene{
		Prose: view.Text(say("replay.prose", classic)),
		Stage: r.View(counters(classic), tell).Add(view.If(r.Game.Played() > 0, table(r.Game.Review()))),
		Task: ui.Stack(r.question.View(words.Say("replay.ask", "other", otherStart.Take)),
			r.finding.Answer(r.visit.Visit, words.Say("replay.reveal"), view.Say("p", say("replay.finding", classic)),
				view.If(r.Game.Undone() > 0, table(r.Turns())))),
		Lab: new(address.GamePosition{Game: r.Game, Against: address.Friend}.Address()),
	}
}
