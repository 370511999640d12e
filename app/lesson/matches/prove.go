package matches

import (
	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/solver/nim"
)

// The steps that prove the rule and use it.

func why(v *lesson.Visit) []lesson.Beat {
	v.Fill(classic.Terms()...)
	return append([]lesson.Beat{
		v.Tell("rows", classic.Rows()),
		v.Tell("bundles", classic.Tied()).Captioned(equation(classic)),
		v.Tell("over", classic.Moved(classic.Plan())),
	}, classic.Why(v)...)
}

func win(v *lesson.Visit) []lesson.Beat {
	board := classic.Board(piles.Coached)
	board.Layout = classic.Tied().Layout
	return []lesson.Beat{pilestep.Play(v, "game", board)}
}

func forty(v *lesson.Visit) []lesson.Beat {
	p := classic.Of(40)
	v.Fill(p.Terms()...)
	board := pilestep.Kept(v, "game", p.Board(piles.Unaided))
	return []lesson.Beat{
		pilestep.Play(v, "game", board),
		v.Tell("hidden", p.Tied()).Captioned(equation(p)).With(pilestep.Helping(board)),
	}
}

func anyPile(v *lesson.Visit) []lesson.Beat {
	some, none := heap(23, 4), heap(45, 8)
	size := some.AskSize(v)
	size.Says = v.Say("changed", some.Terms()...)
	return []lesson.Beat{
		size,
		v.Tell("over", some.Moved(some.Plan()), some.Terms()...).Captioned(equation(some)),
		v.Choose("who", lesson.Choice{
			Options: []string{"me", "them"}, Right: "them", Figure: none.Rows(),
			Shows: map[string]game.Figure{"me": none.Tied(), "them": none.Tied()},
		}, none.Terms()...),
		v.Tell("second", none.Tied(), none.Terms()...).Captioned(v.Say("second.sum", none.Terms()...)),
		v.Tell("first", some.Tied(), some.Terms()...).Captioned(v.Say("first.sum", some.Terms()...)),
		v.Tell("answer", some.Moved(some.Plan(2))).Captioned(v.Say("answer.sum")),
	}
}

// No earlier step plays these games, and starting loses about half of them.
var openings = []nim.Position{pile(34, 5), pile(32, 7), pile(25, 2), pile(44, 10), pile(29, 7), pile(42, 5), pile(47, 11)}

func challenge(v *lesson.Visit) []lesson.Beat {
	return pilestep.Pile{Position: pilestep.Opening(v, openings...)}.Challenge(v)
}
