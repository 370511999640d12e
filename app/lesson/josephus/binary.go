package josephus

import (
	"strconv"

	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/josephus"
)

func binaryTerms(c josephus.Circle) []any {
	digits, rotated := c.Reduction().Binary()
	return terms(c, "digits", digits, "rotated", rotated)
}

func binaryBeats(v *lesson.Visit) []lesson.Beat {
	why, asked := cave.Reduction(), josephus.Classic(100)
	v.Fill(binaryTerms(cave)...)
	_, rotated := asked.Reduction().Binary()
	return []lesson.Beat{
		v.Tell("places", inBinary(why.N, why.Power)),
		v.Tell("move", circle.Rotation{Circle: cave}),
		v.Tell("lead", inBinary(why.Rest, why.Power)),
		v.Tell("shift", inBinary(2*why.Rest, why.Power)),
		v.Tell("one", inBinary(why.Survivor, why.Power)),
		v.Ask("hundred", lesson.Number{
			Answer: asked.Survivor(), Max: 9_999_999, Figure: inBinary(asked.N(), asked.Reduction().Power), Solved: circle.Rotation{Circle: asked},
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				if rotated == strconv.FormatInt(given, 10) {
					return v.Say("hundred.digits", binaryTerms(asked)...), nil
				}
				if given == asked.Reduction().Rest*2 {
					return v.Say("hundred.dropped", binaryTerms(asked)...), nil
				}
				return nil, nil
			},
		}, binaryTerms(asked)...),
		v.Tell("always", circle.Rotation{Circle: asked}, binaryTerms(asked)...),
	}
}

// inBinary sets the digits of n under what each place is worth, from the highest down.
func inBinary(n, highest int64) game.Drawing {
	return func() *view.Node {
		var places []int64
		var parts []text.Phrase
		for worth := highest; worth > 0; worth /= 2 {
			if places = append(places, worth); n&worth != 0 {
				parts = append(parts, text.Number(worth))
			}
		}
		return view.El("div.facts",
			facts(words.Say("worth"), words.Say("digit"), places, 0, func(worth int64) text.Phrase { return text.Number(n / worth % 2) }),
			view.Say("p", text.Join(" = ", text.Join(" + ", parts...), text.Number(n))))
	}
}
