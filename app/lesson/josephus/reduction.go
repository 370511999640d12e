package josephus

import (
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/josephus"
)

// example is the circle on which the reduction is found and then proved.
var example = josephus.Classic(22)

// proving returns the stepper's ring with as much of the proof as its moment has reached.
func proving(s *widget.Stepper) circle.Ring {
	ring := circle.ProofRing(s.Circle())
	if s.At() < ring.At {
		ring = circle.Ring{Circle: s.Circle(), Arc: s.At()}
	}
	ring.At, ring.Followed = s.At(), s.Followed
	return ring
}

func openStop(visit *lesson.Visit) func() lesson.Scene {
	stepper := newStepper(visit, example)
	var reply ui.Reply
	found := false
	stepper.OnMove = func() {
		if !found {
			reply = ui.Reply{}
		}
	}
	stop := func() {
		stepper.Go(stepper.At())
		left := stepper.Moment().Remaining
		switch power := example.Reduction().Power; {
		case left == power:
			found, reply = true, visit.Right(words.Say("stop.right", terms(example)...))
		case left > power:
			reply = ui.TryAgain(words.Say("stop.early", "left", left))
		case josephus.Classic(left).Reduction().Rest == 0:
			reply = ui.TryAgain(words.Say("stop.smaller", "left", left))
		default:
			reply = ui.TryAgain(words.Say("stop.late", "left", left))
		}
	}
	return func() lesson.Scene {
		ring := stepper.Ring().Counting()
		if found {
			ring = proving(stepper)
		}
		return lesson.Scene{
			Prose: prose("stop", "n", example.N()),
			Stage: stepper.View(ring.Draw(), ui.Row(ui.Button(words.Say("stop.button"), stop)).Class("sizes", true)),
			Task:  ui.Stack(reply.View(), visit.Hints(terms(example)...)),
			Lab:   labAt(ring),
		}
	}
}

func openProof(visit *lesson.Visit) func() lesson.Scene {
	// The sizes stop short of those that later steps ask about.
	const fewest, most = 3, 32
	ring := circle.ProofRing(example)
	why := example.Reduction()
	rest := why.N - why.Power/2
	tooSmall := circle.FindMistake(example, 2*rest+1)
	values := append(terms(example), "small", text.Power(2, why.Exponent-1), "rest", rest, "wrong", 2*rest+1, "lap", why.N/2)

	options := []string{"proof.parity", "proof.lap", "proof.works"}
	choice := widget.Choice{Judge: func(option int) ui.Reply {
		ring = tooSmall.Ring
		if options[option] == "proof.lap" {
			return visit.Right(words.Say("proof.lap.reply", values...))
		}
		return ui.TryAgain(words.Say(options[option]+".reply", values...))
	}}
	resize := func(label string, by int64) *view.Node {
		n := ring.Circle.N() + by
		return ui.Button(words.Say(label), func() { ring = circle.ProofRing(josephus.Classic(n)) }).
			Label(words.Say(label + ".label")).Off(n < fewest || n > most)
	}
	return func() lesson.Scene {
		sums := equations(ring.Circle)
		if ring.At != ring.Circle.Reduction().Rest {
			sums = ui.Equation(words.Say("proof.split", values...), words.Say("proof.seat", values...))
		}
		return lesson.Scene{
			Prose: view.El("div", prose("proof")).Hook("why"),
			Stage: ui.Stack(ring.Draw().Hook("figure"),
				ui.Row(resize("proof.fewer", -1), ui.Status("div", sums), resize("proof.more", 1)).Class("sizes", true)),
			Task: ui.Stack(
				choice.View(words.Say("proof.ask", values...), words.Say(options[0]), words.Say(options[1]), words.Say(options[2])),
				visit.Hints(values...)),
			Lab: labAt(ring),
		}
	}
}

func openWhy(visit *lesson.Visit) func() lesson.Scene {
	stepper := newStepper(visit, cave)
	stepper.Go(cave.Reduction().Rest)
	stepper.ByRounds, stepper.OnMove = true, visit.Solved
	return func() lesson.Scene {
		ring := proving(stepper)
		fates := text.Join(" ",
			fate(firstGuess, savedSeat(visit, firstGuess, cave)), fate(secondGuess, savedSeat(visit, secondGuess, cave)))
		return lesson.Scene{
			Prose: view.El("div", prose("why", terms(cave)...), equations(cave)).Hook("why"),
			Stage: stepper.View(ring.Draw()),
			Task:  view.Say("p.note", text.Join("", words.Say("why.task", terms(cave)...), text.Spaced(fates))),
			Lab:   labAt(ring),
		}
	}
}

func openCompanion(visit *lesson.Visit) func() lesson.Scene {
	why := cave.Reduction()
	stepper := newStepper(visit, cave)
	stepper.ByRounds = true
	stepper.Go(why.Rest)
	inner := josephus.Classic(why.Power).RunnerUp()
	values := append(terms(cave), "inner", inner, "half", inner-1, "companion", cave.RunnerUp())

	question := seatQuestion(cave, func(seat int64) ui.Reply {
		stepper.Followed = seat
		switch seat {
		case cave.RunnerUp():
			stepper.Go(cave.End() - 1)
			return visit.Right(words.Say("companion.right", values...))
		case inner:
			stepper.Go(why.Rest)
			return ui.TryAgain(words.Say("companion.inner", values...))
		case why.Survivor:
			return ui.TryAgain(words.Say("companion.taken", values...))
		}
		mistake := circle.Exit(cave, seat)
		stepper.Go(mistake.Ring.At)
		return mistake.Reply()
	})
	return func() lesson.Scene {
		ring := proving(stepper)
		ring.Arc = 0
		return lesson.Scene{
			Prose: prose("companion", values...),
			Stage: stepper.View(answering(ring, question)),
			Task:  ui.Stack(question.View(words.Say("companion.ask")), visit.Hints(values...)),
			Lab:   labAt(ring),
		}
	}
}
