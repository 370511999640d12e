package matches

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/nim"
)

// firstMove shows that only one first move wins, and that a division finds it.
func firstMove(v *lesson.Visit) []lesson.Beat {
	v.Fill(classic.Terms()...)
	board := classic.Board(piles.Trying)
	board.Layout = classic.Tied().Layout
	board.Remark = func(turn nim.Turn) ui.Reply {
		if turn.Outcome == nim.Kept {
			return ui.Confirm(v.Say("try.right"))
		}
		return ui.TryAgain(leaving(turn.Move.Take))
	}
	year := classic.Of(365)
	big := year.AskMove(nim.MustGame(year.Position), year.Tied().Layout)
	big.Figure = year.Rows()
	return []lesson.Beat{
		pilestep.Play(v, "try", board),
		v.Tell("one", classic.Of(classic.Goal()+classic.BundleSize()).Landings().Facing(classic.Piles[0], true)),
		v.Ask("big", big, year.Terms()...),
		v.Tell("divide", year.Tied(), year.Terms()...).Captioned(equation(year)),
	}
}

// wholeGame shows that the opponent cannot even change how long the game lasts.
func wholeGame(v *lesson.Visit) []lesson.Beat {
	bundles := classic.Reason().Bundled.Quotient
	slowest := classic.Plan(slices.Repeat([]int64{1}, int(bundles))...)
	moves := int64(slowest.Played()+1) / 2
	v.Fill(classic.Terms("moves", moves)...)
	board := classic.Board(piles.Demonstrating)
	board.Layout = classic.Tied().Layout
	return []lesson.Beat{
		v.Ask("moves", lesson.Number{
			Answer: moves, Min: 1, Max: classic.Piles[0], Figure: classic.Tied(),
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				switch given {
				case bundles:
					return v.Say("moves.bundles"), classic.Moved(classic.Plan())
				case int64(slowest.Played()):
					return v.Say("moves.both"), classic.Moved(classic.Plan(3))
				}
				return nil, nil
			},
		}),
		pilestep.Play(v, "stall", board),
		v.Tell("slowest", classic.Table(slowest, v.Say("theirs"), v.Say("yours"), true)),
	}
}

// limit turns the game round: the pile and the starter are given, and the reader sets the limit.
func limit(v *lesson.Visit) []lesson.Beat {
	const lowest, highest = 2, 5
	p := heap(classic.Goal(), lowest)
	for !p.Safe() {
		p = heap(classic.Goal(), p.Take.Most()+1)
	}
	v.Fill(p.Terms("lowest", lowest, "highest", highest)...)
	board := p.Board(piles.Coached)
	board.Start = piles.ComputerStarts
	return []lesson.Beat{
		v.Ask("choose", lesson.Number{
			Answer: p.Take.Most(), Min: lowest, Max: highest, Figure: p.Rows(), Solved: p.Tied(),
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				tried := heap(p.Piles[0], given)
				return v.Say("choose.over", tried.Terms()...), tried.Tied()
			},
		}),
		pilestep.Play(v, "game", board),
		v.Tell("divisors", p.Tied()).Captioned(equation(p)),
		v.Tell("prime", heap(classic.Piles[0], p.Take.Most()).Tied(), "n", classic.Piles[0], "most", classic.Piles[0]-1),
	}
}

// oneWin has the reader beat a plan that once won: after a good first move it
// always takes the same amount, which answers only one of the opponent's moves.
func oneWin(v *lesson.Visit) []lesson.Beat {
	const habit = 3
	p := classic.Of(16)
	lucky := p.BundleSize() - habit
	caught := nim.Must(p.Plan().Play(nim.Move{Take: 1}, nim.Move{Take: habit}))
	v.Fill(p.Terms("habit", habit, "lucky", lucky, "slip", caught.Position().Piles[0])...)
	board := p.Board(piles.Coached)
	board.Start = piles.ComputerStarts
	board.Script = func(played nim.Game) (nim.Move, bool) {
		return nim.Move{Take: min(habit, played.Position().Piles[0])}, played.Played() > 0
	}
	board = pilestep.Kept(v, "beat", board)
	// The usual hints would give up, as they should against a better player.
	exploit := func(scene *game.Scene) {
		if scene.Hints != nil && !board.TwoPeople() && board.Game().Position().Safe() {
			scene.Hints = []text.Phrase{v.Say("beat.nudge"), v.Say("beat.method"), v.Say("beat.answer")}
		}
	}
	won := p.Plan(lucky, lucky)
	return []lesson.Beat{
		pilestep.Watch(v, "lucky", piles.Replay{Game: won}),
		v.Choose("proof", lesson.Choice{
			Options: []string{"yes", "no"}, Right: "no", Figure: p.Table(won, v.Say("b"), v.Say("a"), false),
			Shows: map[string]game.Figure{"yes": p.Table(caught, v.Say("b"), v.Say("a"), false)},
		}),
		pilestep.Play(v, "beat", board).With(exploit),
		v.Tell("every", p.Of(p.Goal()).Exchange()),
	}
}

// gapped has no move of 3, so bundles of one more than the limit fail.
var gapped = nim.Rules{Take: nim.Must(nim.Set(1, 2, 4))}

func gap(v *lesson.Visit) []lesson.Beat {
	p, old := gapped.At(14), gapped.At(gapped.Take.Most()+1)
	period, theirs := gapped.SafePattern().Period, old.Reason().Move
	v.Fill("amounts", piles.SayAmounts(gapped.Take), "old", old.Piles[0], "theirs", theirs.Take, "period", period)
	return []lesson.Beat{
		v.Tell("stuck", figure.Piles{Sizes: old.After(theirs).Piles, Opening: old.Piles, Theirs: theirs, Layout: figure.Bundles(old.Piles[0])},
			"rest", old.After(theirs).Piles[0]),
		pilestep.Mark(v, "mark", piles.Marker{Rules: gapped, To: p.Piles[0], Given: 1}),
		pilestep.TryRule(v, "test", piles.Tester{Like: p, NoProof: true}),
		v.Tell("threes", figure.Piles{Sizes: p.Piles, Layout: figure.Bundles(period)}),
	}
}
