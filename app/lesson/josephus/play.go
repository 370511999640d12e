package josephus

import (
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

// The reader's guesses among 41 seats, before and after the proof.
const (
	firstGuess  = "first"
	secondGuess = "second"
)

func openPick(visit *lesson.Visit) func() lesson.Scene {
	question := seatQuestion(cave, func(seat int64) ui.Reply {
		visit.SaveGuess(firstGuess, seat)
		visit.Solved()
		return ui.Reply{Tone: ui.Noted, Says: words.Say("pick.noted", "seat", seat)}
	})
	question.Button = words.Say("pick.button")
	return func() lesson.Scene {
		ring := circle.Ring{Circle: cave, Followed: savedSeat(visit, firstGuess, cave)}.Counting()
		return lesson.Scene{
			Prose: prose("pick"),
			Stage: answering(ring, question).Hook("figure"),
			Task:  question.View(words.Say("pick.ask", "n", cave.N())),
			Lab:   labAt(ring),
		}
	}
}

func openFour(visit *lesson.Visit) func() lesson.Scene { return openSmall(visit, "four", 4) }

func openFive(visit *lesson.Visit) func() lesson.Scene { return openSmall(visit, "five", 5) }

func openSmall(visit *lesson.Visit, step string, n int64) func() lesson.Scene {
	c := josephus.Classic(n)
	t := newTrial(visit, c, step)
	finding := words.Say(step+".finding", "seat", c.Survivor(),
		"first", c.Out(1), "second", c.Out(2), "third", c.Out(3), "turn", c.Turn(2))
	return func() lesson.Scene { return t.scene(prose(step), finding) }
}

func openAgain(visit *lesson.Visit) func() lesson.Scene {
	t := newTrial(visit, cave, secondGuess)
	t.diagnose = circle.FindMistake
	// A guess is never marked wrong, but a number that is not a seat needs a reply now.
	var impossible *circle.Mistake
	note := t.question.Judge
	t.question.Limit = circle.SurvivorLimit(cave)
	t.question.Judge = func(seat int64) ui.Reply {
		if seat >= 1 && seat <= cave.N() {
			impossible = nil
			return note(seat)
		}
		impossible = new(circle.FindMistake(cave, seat))
		t.stepper.Go(impossible.Ring.At)
		return impossible.Reply()
	}
	return func() lesson.Scene {
		first := savedSeat(visit, firstGuess, cave)
		scene := t.scene(
			view.El("div", prose("again", "n", cave.N()), view.If(first > 0, view.Say("p.note", words.Say("again.first", "seat", first)))),
			text.Join(" ", words.Say("again.finding", "seat", cave.Survivor()), fate(firstGuess, first)))
		if impossible != nil && t.stepper.At() == impossible.Ring.At {
			scene.Stage = t.stepper.View(answering(impossible.Ring, t.question))
		}
		return scene
	}
}

// fate says how one of those guesses turns out, or nothing if it was not made.
func fate(guess string, seat int64) text.Phrase {
	if seat == 0 {
		return nil
	}
	outcome := words.Say("fate.stays")
	if seat != cave.Survivor() {
		outcome = words.Say("fate.leaves", "place", cave.ExitOf(seat))
	}
	return words.Say("fate."+guess, "seat", seat, "outcome", outcome)
}
