package josephus

import (
	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/solver/josephus"
)

// example is the circle on which the general proof is drawn.
var example = josephus.Classic(22)

func proofBeats(v *lesson.Visit) []lesson.Beat {
	why := example.Reduction()
	rest, fullest := why.N-why.Power/2, josephus.Classic(2*why.Power-1)
	overrun := circle.FindMistake(example, 2*rest+1).Ring
	v.Fill(terms(example, "small", why.Power/2, "rest", rest, "wrong", 2*rest+1, "lap", why.N/2,
		"fullest", fullest.N(), "most", fullest.Reduction().Rest)...)
	return []lesson.Beat{
		v.Ask("power", largestPower(example)),
		v.Tell("letters", strip{why, nothing}).Captioned(v.Say("letters.sum")),
		v.Tell("lap", circle.Ring{Circle: example, At: why.Rest, Arc: why.Rest}).Captioned(v.Say("lap.sum")),
		v.Choose("reason", lesson.Choice{
			Options: []string{"example", "fits", "tiny"}, Right: "fits", Figure: strip{why, nothing},
			Shows: map[string]game.Figure{"fits": strip{why, nextPower}, "tiny": strip{fullest.Reduction(), nothing}},
		}),
		v.Tell("less", strip{why, nextPower}).Captioned(v.Say("less.sum")),
		v.Tell("twice", strip{why, twiceRest}).Captioned(v.Say("twice.sum")),
		v.Tell("turn", circle.ProofRing(example)).Captioned(v.Say("turn.sum")),
		v.Tell("wins", circle.Halving{Circle: example, Stage: circle.Paired}),
		v.Choose("smaller", lesson.Choice{
			Options: []string{"works", "odd", "lap"}, Right: "lap", Figure: overrun,
		}),
		v.Tell("rule", trimmed(example)).Captioned(sums(example)),
	}
}
