package josephus

import (
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/josephus"
)

func ruleBeats(v *lesson.Visit) []lesson.Beat {
	tester := circle.Tester{Like: cave}
	tester.Rule = lesson.Keep(v, "rule", circle.NewRule(), tester.Fits)
	fits, breaks := []int64{3, 7, 15}, josephus.Classic(5)
	v.Fill(terms(breaks, "fits", text.AndNumbers(fits))...)
	return []lesson.Beat{
		v.Tell("claim", winnersOf(cave.K(), fits, 0)),
		v.Tell("broken", circle.Ring{Circle: breaks, At: breaks.End(), Followed: breaks.N()}),
		v.Do("test", tester.Judged(), tester.Scene),
		v.Tell("moral", circle.ProofRing(example)),
	}
}
