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

// trial is a guess at a circle's survivor, and then the circle to run.
type trial struct {
	visit    *lesson.Visit
	name     string // of the saved guess
	stepper  *widget.Stepper
	question *widget.Question
	diagnose func(josephus.Circle, int64) circle.Mistake
	result   ui.Reveal
	// finished lasts from the end of the run until the ring is full again.
	finished bool
}

func newTrial(visit *lesson.Visit, c josephus.Circle, name string) *trial {
	t := &trial{visit: visit, name: name, stepper: newStepper(visit, c), diagnose: circle.FindCountingMistake}
	t.question = seatQuestion(c, func(seat int64) ui.Reply {
		visit.SaveGuess(name, seat)
		t.stepper.Go(0)
		return ui.Reply{} // the task replies, so that the ring stays under the reader's finger
	})
	t.stepper.ByRounds = c.N() >= 8
	t.question.Button = words.Say("guess")
	t.stepper.OnMove = func() {
		t.finished = t.stepper.Ended() || t.finished && t.stepper.At() > 0
		if t.finished {
			visit.Solved()
		}
	}
	return t
}

// savedSeat returns a saved guess, or 0 if it is not a seat of the circle.
func savedSeat(visit *lesson.Visit, name string, c josephus.Circle) int64 {
	seat, _ := visit.Guess(name, 1, c.N())
	return seat
}

func (t *trial) guess() int64 { return savedSeat(t.visit, t.name, t.stepper.Circle()) }

// scene lays the trial out. The finding is said once the circle has been run, or on request.
func (t *trial) scene(idea *view.Node, finding text.Phrase) lesson.Scene {
	t.stepper.Followed = t.guess()
	ring := t.stepper.Ring().Counting()
	var drawing *view.Node
	if ring.At == 0 {
		drawing = answering(ring, t.question)
	} else {
		drawing = ring.Draw()
	}
	return lesson.Scene{
		// On a phone the task lies below the controls: too late to ask for a guess.
		Prose: ui.Stack(idea, t.question.View(words.Say("trial.ask")).Class("spent", t.finished)),
		Stage: t.stepper.View(drawing),
		Task:  t.task(finding),
		Lab:   labAt(ring),
	}
}

func (t *trial) task(finding text.Phrase) *view.Node {
	c, guess := t.stepper.Circle(), t.guess()
	if !t.finished {
		var noted ui.Reply
		if guess > 0 {
			noted = ui.Reply{Tone: ui.Noted, Says: words.Say("trial.noted", "seat", guess)}
		}
		return ui.Stack(noted.View(), t.result.Answer(t.visit.Visit, words.Say("trial.reveal"), view.Say("p", finding)))
	}
	reply := ui.Reply{Tone: ui.Noted, Says: finding}
	var replay *view.Node
	switch guess {
	case 0:
	case c.Survivor():
		reply = ui.Reply{Tone: ui.Right, Says: text.Join(" ", words.Say("trial.hit", "seat", guess), finding)}
	default:
		mistake := t.diagnose(c, guess)
		reply.Says = words.Say("trial.miss", "finding", finding, "seat", guess, "mistake", mistake.Says)
		replay = ui.Row(ui.Button(words.Say("trial.replay"), func() {
			t.stepper.Go(mistake.Ring.At)
			t.finished = true
		}))
	}
	return ui.Stack(reply.View(), replay)
}
