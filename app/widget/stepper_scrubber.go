package widget

import (
	"math"
	"strconv"

	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

const (
	maxNotches = 1000
	maxTicks   = 64
)

// scrubber is the stepper's slider. Up to maxNotches exits, a notch is an exit.
// Beyond, each notch keeps the same share of the people: on an even scale, all
// but the first few rounds would crowd into the last notch.
type scrubber struct {
	circle  josephus.Circle
	notches int64
	rounds  []josephus.Round // none when there are too many to mark
	value   string
}

func newScrubber(c josephus.Circle) scrubber {
	s := scrubber{circle: c, notches: min(c.End(), maxNotches), value: "0"}
	for round := range c.Rounds() {
		if round.Number > maxTicks {
			s.rounds = nil
			break
		}
		s.rounds = append(s.rounds, round)
	}
	return s
}

func (s *scrubber) even() bool { return s.notches == s.circle.End() }

// share is how far along the slider a moment lies, from 0 to 1.
func (s *scrubber) share(at int64) float64 {
	if s.even() {
		return float64(at) / float64(max(s.notches, 1))
	}
	n := s.circle.N()
	return 1 - math.Log(float64(n-at))/math.Log(float64(n))
}

// moment is the one that the slider's value stands for.
func (s *scrubber) moment() int64 {
	notch, _ := strconv.ParseInt(s.value, 10, 64) // the browser keeps a slider's value valid
	if s.even() || notch == 0 {
		return notch
	}
	n := s.circle.N()
	return n - int64(math.Round(math.Pow(float64(n), 1-float64(notch)/maxNotches)))
}

// show moves the slider to a moment, unless it is there: near the end several
// notches stand for one moment, and snapping back would trap the arrow keys.
func (s *scrubber) show(at int64) {
	if s.moment() != at {
		s.value = strconv.FormatInt(int64(math.Round(s.share(at)*float64(s.notches))), 10)
	}
}

func (s *scrubber) view(position text.Phrase, move func(at int64)) *view.Node {
	slider := ui.Slider("moment", &s.value, s.notches, stepperWords.Say("slider"), position).
		OnInput(func() { move(s.moment()) })
	return view.El("div.scrubber", s.ticks(), slider)
}

// ticks marks where each round ends, and numbers the rounds that have room.
func (s *scrubber) ticks() *view.Node {
	percent := func(share float64) string { return view.Coord(100*share) + "%" }
	ticks := view.El("svg").Bool("aria-hidden", true)
	for _, round := range s.rounds {
		from, to := s.share(round.From), s.share(round.To)
		label := text.Number(round.Number)
		if round.Number == 1 && to > 0.22 {
			label = text.Join(" ", stepperWords.Say("round-number"), label)
		}
		ticks.Add(
			view.El("rect").Set("x", percent(to)).Set("y", "13").Set("width", "1").Set("height", "18"),
			view.If(to-from > 0.04, view.Say("text", label).Set("x", percent((from+to)/2)).Set("y", "39")))
	}
	return ticks
}
