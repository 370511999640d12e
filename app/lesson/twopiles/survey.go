package twopiles

import (
	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// survey is a step in which the reader marks every safe cell.
type survey struct {
	*chart

	visit   *lesson.Visit
	step    string
	marks   map[figure.Pair]bool
	help    ui.Hints
	finding ui.Reveal
}

func newSurvey(visit *lesson.Visit, step string, rules nim.Rules) *survey {
	s := &survey{visit: visit, step: step, marks: map[figure.Pair]bool{}}
	s.chart = newChart(rules.At(0, 0), s.mark)
	return s
}

func (s *survey) complete() bool {
	for i := range int64((largest + 1) * (largest + 1)) {
		if pair := (figure.Pair{i / (largest + 1), i % (largest + 1)}); s.rules.At(pair[:]...).Safe() && !s.marks[pair] {
			return false
		}
	}
	return true
}

func (s *survey) mark(p nim.Position) ui.Reply {
	if !p.Safe() {
		return ui.TryAgain(refute(p))
	}
	s.marks[figure.PairOf(p)] = true
	switch {
	case s.complete():
		s.finding.Open = true
		return s.visit.Right(words.Say("mark.all"))
	case p.Over():
		return ui.Reply{Tone: ui.Right, Says: say("mark.end", p)}
	}
	return ui.Reply{Tone: ui.Right, Says: say("mark.safe", p)}
}

// refute answers a cell that is not safe, and names the likeliest reason for marking it.
func refute(p nim.Position) text.Phrase {
	mistake := piles.FindSafeMistake(p)
	if mistake.Slip == piles.LeavesUnsafe && !p.LastLoses && (p.Piles[0]+p.Piles[1])%2 == 0 {
		return text.Join(" ", say("mark.even", p), mistake.Says)
	}
	return mistake.Says
}

func (s *survey) grid() figure.Grid {
	var grid figure.Grid
	if s.reply.Says != nil {
		grid = grid.Facing(figure.PairOf(s.here))
		grid.Moves = s.here.Safe() && !s.complete()
		for _, win := range s.here.WinningMoves() {
			grid.Path = []figure.Leap{{From: grid.Here, To: figure.PairOf(s.here.After(win))}}
		}
	}
	complete := s.complete()
	grid.Cell = func(pair figure.Pair) figure.Cell {
		switch {
		case s.marks[pair]:
			return figure.Safe
		case s.reply.Tone == ui.NotYet && pair == grid.Here:
			return figure.Wrong
		case complete:
			return figure.Unsafe
		}
		return figure.Unknown
	}
	return grid
}

func (s *survey) scene(prose *view.Node, guessed *view.Node) lesson.Scene {
	scene := lesson.Scene{
		Prose: prose,
		Stage: s.view(s.grid(), words.Say("mark")),
		Task: ui.Stack(
			view.If(!s.complete(), s.help.View(s.visit.Visit, words.Say(s.step+".nudge"), words.Say(s.step+".method"), nil)),
			s.finding.Answer(s.visit.Visit, words.Say("mark.reveal"), view.Text(words.Say(s.step+".finding")), guessed,
				view.If(!s.complete(), figure.Grid{Rules: s.rules, Size: largest}.Draw()))),
		Lab: new(address.Game(s.here)),
	}
	if s.here.Over() {
		scene.Lab = new(address.Game(s.rules.At(largest, largest-2)))
	}
	return scene
}

func openMap(visit *lesson.Visit) func() lesson.Scene {
	s := newSurvey(visit, "map", plain)
	return func() lesson.Scene { return s.scene(view.Text(words.Say("map.prose")), nil) }
}

func openTwist(visit *lesson.Visit) func() lesson.Scene {
	s := newSurvey(visit, "twist", nim.Rules{LastLoses: true})
	change := pilestep.NewGuess(visit, "twist", words.Say("twist.noted"), words.Say("twist.none"), words.Say("twist.few"), words.Say("twist.all"))
	return func() lesson.Scene {
		return s.scene(ui.Stack(view.Text(words.Say("twist.prose")), change.View(words.Say("twist.ask"))), change.Recall())
	}
}
