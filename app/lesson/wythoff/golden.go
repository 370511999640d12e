package wythoff

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
)

// decimal writes so many thousandths.
func decimal(thousandths int64) text.Phrase {
	return words.Say("decimal", "whole", thousandths/1000, "part", text.Literal(text.Digits(1000 + thousandths%1000)[1:]))
}

// timesPhi is nφ, cut after three decimals: the smaller of a safe pair is its difference times φ, cut to none.
func timesPhi(n int64) text.Phrase { return decimal(safePair(1000 * n)[0]) }

func golden(v *lesson.Visit) []lesson.Beat {
	const settles, far = 1, 100
	divisible := slices.Delete(list(7), 1, 2) // without (0, 0)
	guess := lesson.OptionGuess{Name: "golden", Options: []text.Phrase{v.Say("grows"), v.Say("settles"), v.Say("jumps")}, Figure: divisible}
	ratios := table{{words.Say("smaller"), words.Say("larger"), words.Say("ratio")}}
	products := table{{words.Say("difference"), words.Say("times"), words.Say("smaller")}}
	for i, difference := range []int64{1, 2, 3, 10, 200, 2000} {
		pair, n := safePair(difference), int64(i+1)
		ratio := decimal(1000 * pair[1] / pair[0])
		if 1000*pair[1]%pair[0] != 0 {
			ratio = text.Join("", ratio, text.Literal("…"))
		}
		ratios = ratios.with(text.Number(pair[0]), text.Number(pair[1]), ratio)
		products = products.with(text.Number(n), timesPhi(n), text.Number(safePair(n)[0]))
	}
	pair := safePair(far)
	v.Fill(append(terms(pair), "phi", timesPhi(1), "product", timesPhi(far))...)
	solved := products.with(text.Number(far), timesPhi(far), text.Number(pair[0]))
	return []lesson.Beat{
		v.Tell("rays", whole(wideMapSize)),
		v.GuessOption("guess", guess),
		v.Tell("ratio", ratios).With(pilestep.RecallOption(v, guess, settles)),
		v.Tell("formula", products),
		v.Ask("far", lesson.Number{Answer: pair[0], Figure: products, Solved: solved, Wrong: func(given int64) (text.Phrase, game.Figure) {
			switch given {
			case pair[0] + 1:
				return v.Say("far.rounded"), nil
			case pair[1]:
				return v.Say("far.larger"), nil
			}
			theirs := figure.Pair{given, rules.Partner(given)}
			return v.Say("far.wrong", "given", given, "partner", theirs[1], "theirs", gap(theirs)), nil
		}}),
		v.Tell("honest", solved),
	}
}
