package lastloses

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/solver/nim"
)

// The steps that find the rule. No counter is tied in a bundle yet.

// winnerGuess names the reader's guess at who wins the classic game.
const winnerGuess = "play"

func play(v *lesson.Visit) []lesson.Beat {
	v.Fill(classic.Terms()...)
	return []lesson.Beat{
		pilestep.Play(v, "game", classic.Board(piles.Exploring)),
		pilestep.WhoWins(v, "guess", winnerGuess, classic.Rows()),
	}
}

// printed is the article's game. B starts with these moves, and A answers.
var printed = classic.Plan(2, 1, 3, 2, 1)

func replay(v *lesson.Visit) []lesson.Beat {
	v.Fill(classic.Terms()...)
	table := func(summed bool) game.Figure { return classic.Table(printed, v.Say("b"), v.Say("a"), summed) }
	tell := func(shown nim.Game) text.Phrase {
		last, moved := shown.Last()
		values := []any{"took", last.Move.Take, "rest", shown.Position().Piles[0]}
		switch {
		case !moved:
			return v.Say("watch.start")
		case shown.Position().Over():
			return v.Say("watch.end")
		case last.Player == classic.Winner():
			return v.Say("watch.a", values...)
		}
		return v.Say("watch.b", values...)
	}
	// Any other moves of B's would lead to the same numbers.
	first := classic.Exchange()
	first.Hops = append(first.Hops, first.Exchange(classic.Goal()-classic.BundleSize()).Hops...)
	first.Friends, first.Turn, first.Above, first.Below = true, nil, v.Say("b"), v.Say("a")
	first.Rows[0].Cell = func(int64) figure.Cell { return figure.Unknown }
	left := []int64{classic.Goal(), classic.Goal() - classic.BundleSize(), classic.Goal() - 2*classic.BundleSize()}
	return []lesson.Beat{
		v.Tell("article", classic.Rows()),
		pilestep.Watch(v, "watch", piles.Replay{Game: printed, Counters: true, Tell: tell}),
		v.Choose("plan", lesson.Choice{
			Options: []string{"copy", "total", "odd"}, Right: "total", Figure: table(false), Shows: map[string]game.Figure{"total": table(true)},
		}),
		v.Tell("same", first, "list", text.JoinNumbers(", ", left)),
	}
}

// stuckWithLast shows the opponent taking all but one of the few counters left.
func stuckWithLast(left int64) figure.Piles {
	p := classic.Of(left)
	picture := p.Rows()
	picture.Sizes, picture.Theirs = []int64{p.Goal()}, p.Reason().Move
	return picture
}

func rule(v *lesson.Visit) []lesson.Beat {
	v.Fill(classic.Terms()...)
	stuck := func(name string, left int64) lesson.Beat {
		return v.Tell(name, stuckWithLast(left), classic.Of(left).Terms()...)
	}
	return []lesson.Beat{
		pilestep.TryRule(v, "test", piles.Tester{Like: classic.Position, Counters: true, NoProof: true}),
		stuck("odd", 3),
		stuck("old", classic.BundleSize()),
	}
}

func backwards(v *lesson.Visit) []lesson.Beat {
	last := classic.Goal() % classic.BundleSize()
	next := last + classic.BundleSize()
	v.Fill(classic.Terms("next", next, "then", next+classic.BundleSize())...)
	top, same := classic.Of(19), classic.Of(next).Exchange()
	same.From, same.To = last, next+classic.BundleSize()
	return []lesson.Beat{
		v.Tell("one", classic.Of(last).Rows()),
		pilestep.Mark(v, "mark", piles.Marker{Rules: classic.Rules, To: top.Piles[0], Given: last + 1}),
		v.Tell("same", same),
		v.Tell("pattern", top.Descent()),
	}
}
