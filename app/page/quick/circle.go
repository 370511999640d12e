package quick

import (
	"corro/app/address"
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/josephus"
)

var circleAnswer = answer{
	lesson:  "josephus",
	numbers: []number{{"n", text.Limit{Field: words.Say("circle.n"), Min: 2, Max: circle.MaxTabled}, 41, josephus.MaxN}},
	lab:     func(numbers []int64) address.Address { return address.Circle(josephus.Classic(numbers[0]), 0) },
	tell:    func(numbers []int64) story { return tellCircle(josephus.Classic(numbers[0])) },
}

func tellCircle(c josephus.Circle) story {
	why := c.Reduction()
	values := []any{
		"n", why.N, "seat", why.Survivor, "power", why.Power, "raised", text.Power(2, why.Exponent),
		"r", why.Rest, "half", why.Power / 2, "quarter", why.Power / 4,
	}
	var panels []panel
	add := func(says text.Phrase, stage circle.Stage) {
		panels = append(panels, panel{says, circle.Halving{Circle: c, Stage: stage, Still: true}})
	}
	if why.Rest == 0 {
		add(words.Say("circle.power", values...), circle.Paired)
	} else {
		add(words.Say("circle.trimmed", append(values, "exits", sayExits(c, why.Rest))...), circle.Trimmed)
		add(words.Say("circle.paired", values...), circle.Paired)
	}
	if why.Exponent > 1 {
		add(words.Say("circle.halved", values...), circle.Halved(1))
	}
	if why.Exponent > 2 {
		add(words.Say("circle.again", values...), circle.Halved(2))
	}
	add(words.Say("circle.won", values...), circle.Halved(why.Exponent))
	return story{
		title: words.Say("circle.title", values...), rule: words.Say("circle.rule", values...), panels: panels,
		record: words.Say("circle.record"), moral: words.Say("circle.moral"),
		table: func() *view.Node {
			return view.El("div", view.Say("p.note", words.Say("circle.key")), circle.Rounds{Circle: c, Whole: true}.Draw())
		},
	}
}

// sayExits lists the first exits, with a gap if they are many.
func sayExits(c josephus.Circle, count int64) text.Phrase {
	if count <= 3 {
		return text.AndNumbers(c.Exits(1, int(count)))
	}
	return text.Join("… ", text.JoinNumbers(", ", c.Exits(1, 2)), text.Number(c.Out(count)))
}
