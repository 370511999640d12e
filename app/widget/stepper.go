package widget

import (
	"time"

	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

var stepperWords = text.Open(files, "stepper")

// slowWork is the solver's work beyond which a moment is announced before it is found.
const slowWork = 2_000_000

// Stepper moves through a circle's exits. Its state is the circle and a number
// of exits, so it costs no more for 10¹⁸ seats than the solver does.
type Stepper struct {
	// Followed is the reader's seat, or 0; Names label the seats, from seat 1.
	Followed int64
	Names    []string
	// Behind and Ahead are how many seats on each side of the turn Moment holds.
	// Set them before Load.
	Behind, Ahead int
	// Rounds is how the full list of rounds is offered.
	Rounds RoundsOffer
	// ByRounds makes a round, not an exit, the main button and the step of a clicker.
	ByRounds bool
	// OnMove, if set, is called each time the reader moves to another moment.
	OnMove func()

	circle    josephus.Circle
	at        int64
	moment    josephus.Moment
	progress  josephus.Progress
	playing   bool
	scrubber  scrubber
	stages    []josephus.Stage // none beyond MaxNotated
	allRounds ui.Reveal
}

// NewStepper returns a stepper at the start of a circle.
func NewStepper(c josephus.Circle) *Stepper {
	s := &Stepper{}
	s.Load(c, 0)
	return s
}

// Load stops the stepper and puts it in a circle after at exits.
func (s *Stepper) Load(c josephus.Circle, at int64) {
	s.circle, s.playing, s.at = c, false, 0
	s.scrubber = newScrubber(c)
	s.allRounds.Open, s.stages = false, nil
	if c.N() <= MaxNotated {
		s.stages = c.Stages()
	}
	s.resolve()
	s.set(at)
}

// Circle returns the circle being stepped through.
func (s *Stepper) Circle() josephus.Circle { return s.circle }

// At returns the number of exits asked for.
func (s *Stepper) At() int64 { return s.at }

// Ended reports whether only the survivor is left.
func (s *Stepper) Ended() bool { return s.at == s.circle.End() }

// Moment returns the moment to draw. While busy it is still an earlier one.
func (s *Stepper) Moment() josephus.Moment { return s.moment }

// busy reports whether the moment asked for is slow to find, and not found yet.
func (s *Stepper) busy() bool { return s.moment.At != s.at }

// Go pauses and moves to the moment after at exits, from 0 to the circle's End.
func (s *Stepper) Go(at int64) {
	s.playing = false
	s.move(at)
}

func (s *Stepper) move(at int64) {
	s.set(at)
	if s.OnMove != nil {
		s.OnMove()
	}
}

func (s *Stepper) set(at int64) {
	s.at = at
	s.scrubber.show(at)
	if passes := int64(2 + (s.Behind+s.Ahead)/3); s.busy() && s.circle.Work(at)*passes < slowWork {
		s.resolve()
	}
}

func (s *Stepper) resolve() {
	s.moment = s.circle.Window(s.at, s.Behind, s.Ahead)
	s.progress = s.circle.Progress(s.at)
}

// Ring returns the ring of this moment, for the caller to adorn and draw. The
// circle has at most figure.MaxSeats seats.
func (s *Stepper) Ring() circle.Ring {
	return circle.Ring{Circle: s.circle, At: s.moment.At, Followed: s.Followed, Names: s.Names}
}

// View puts the controls under a drawing of this moment, such as s.Ring().Draw().
// Any extra controls follow the stepper's own.
func (s *Stepper) View(drawing *view.Node, extra ...*view.Node) *view.Node {
	box := view.El("div.stack.stepper",
		drawing.Hook("figure"),
		s.readout(),
		view.El("div.transport", s.buttons(), s.scrubber.view(s.position(), s.Go)),
		ui.Status("p.unseen", view.Text(s.announcement()))).
		Add(extra...).Add(s.notation()).Class("busy", s.busy())

	type wait struct {
		stepper *Stepper
		circle  josephus.Circle
		at      int64
		busy    bool
	}
	switch key := (wait{s, s.circle, s.at, s.busy()}); {
	case s.busy():
		box.After(view.AfterPaint, key, s.resolve)
	case s.playing:
		box.After(s.beat(), key, s.playOn)
	}
	return box
}

// beat is the time between moves in play: a small circle is there to be watched closely.
func (s *Stepper) beat() time.Duration {
	if s.moment.Remaining <= 8 {
		return 900 * time.Millisecond
	}
	return 450 * time.Millisecond
}

// playOn plays one exit or, while there are too many people to watch one by one, a round.
func (s *Stepper) playOn() {
	next := s.at + 1
	if s.moment.Remaining > circle.MaxSeats {
		next = s.progress.Next
		if s.scrubber.rounds == nil { // too many rounds to watch as well
			next = max(next, s.at+s.moment.Remaining/8)
		}
	}
	s.playing = next < s.circle.End()
	s.move(next)
}

func (s *Stepper) togglePlay() {
	switch {
	case s.playing:
		s.playing = false
	case s.Ended():
		s.playing = true
		s.move(0)
	default:
		s.playing = true
	}
}
