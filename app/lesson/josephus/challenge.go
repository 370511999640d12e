package josephus

import (
	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/josephus"
)

// unseen are sizes that no earlier step shows, and whose seats can all be read.
var unseen = []int64{45, 38, 50, 43, 48, 37, 46, 39, 44, 49, 36}

func challengeBeats(v *lesson.Visit) []lesson.Beat {
	c := josephus.Classic(unseen[v.Round()%len(unseen)])
	why, firstOdd := c.Reduction(), c.Out(c.N()/2+1)
	v.Fill(terms(c, "odd", firstOdd)...)
	winner := winnerOf(c, circle.FindMistake)
	winner.Unaided = true
	waited, oddLeaves := circle.Ring{Circle: c, At: why.Rest, Arc: why.Rest}, circle.Exit(c, firstOdd).Ring
	return []lesson.Beat{
		v.Ask("seat", winner),
		v.Ask("power", largestPower(c)),
		v.Ask("rest", lesson.Number{
			Answer: why.Rest, Max: c.End(), Figure: circle.Ring{Circle: c}, Solved: waited,
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				return v.Say("rest.wrong", "given", given, "left", c.N()-given), circle.Ring{Circle: c, At: given}
			},
		}),
		v.Choose("exits", lesson.Choice{
			Options: []string{"evens", "lap", "table"}, Right: "lap", Figure: waited,
			Shows: map[string]game.Figure{"evens": oddLeaves},
		}),
		v.Choose("wins", lesson.Choice{
			Options: []string{"odd", "turn", "power"}, Right: "power", Figure: trimmed(c),
			Shows: map[string]game.Figure{
				"odd": oddLeaves, "turn": circle.Exit(c, c.Start()).Ring, "power": circle.Halving{Circle: c, Stage: circle.Paired},
			},
		}),
		v.Tell("proved", trimmed(c)).Captioned(sums(c)),
	}
}
