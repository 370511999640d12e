package figure

import "corro/app/text"

// Describe says all that the strip shows.
func (s Strip) Describe() text.Phrase {
	parts := []text.Phrase{stripWords.Say("say.strip", "from", s.From, "to", s.To)}
	for _, row := range s.Rows {
		if row.Label != nil {
			parts = append(parts, text.Join("", row.Label, text.Literal(".")))
		}
		cells := map[Cell][]text.Phrase{}
		var values []text.Phrase
		for n := s.From; n <= s.To; n++ {
			cell := s.cell(row, n)
			cells[cell] = append(cells[cell], text.Number(n))
			if s.Values {
				values = append(values, text.Number(row.Rules.Take.Value(n)))
			}
		}
		if row.Rules.Race > 0 {
			parts, cells[Safe] = append(parts, sayList("say.safe.race", cells[Safe])), nil
		}
		parts = append(parts, sayCells(cells))
		if s.Values {
			parts = append(parts, stripWords.Say("say.values", "values", text.Join(", ", values...)))
		}
	}
	if first, last, ok := s.repeat(); ok {
		parts = append(parts, stripWords.Say("say.period", "first", first, "last", last))
	}
	if s.Shift {
		parts = append(parts, stripWords.Say("say.shift"))
	}
	if s.Turn != nil {
		parts = append(parts, text.Join("", s.sayHere(), text.Literal(".")))
	}
	var opponent, replies []text.Phrase
	for _, hop := range s.Hops {
		said := stripWords.Say("say.hop", "from", hop.From, "to", hop.To)
		if hop.Reply {
			replies = append(replies, said)
		} else {
			opponent = append(opponent, said)
		}
	}
	if s.Friends && len(s.Hops) > 0 {
		return text.Join(" ", append(parts, stripWords.Say("say.moves", "list", text.And(append(opponent, replies...)...)))...)
	}
	return text.Join(" ", append(parts, sayList("say.opponent", opponent), sayList("say.replies", replies), s.Above, s.Below)...)
}

// sayCells lists the positions of each kind. The rest go without saying.
func sayCells(cells map[Cell][]text.Phrase) text.Phrase {
	var parts []text.Phrase
	for _, cell := range []Cell{Safe, Marked, Wrong, Missed} {
		parts = append(parts, sayList("say."+string(cell), cells[cell]))
	}
	if len(cells[Unknown]) > 0 {
		parts = append(parts, sayList("say.unsafe", cells[Unsafe]))
	}
	for _, part := range parts {
		if part != nil {
			return text.Join(" ", parts...)
		}
	}
	return nil
}

func sayList(key string, items []text.Phrase) text.Phrase {
	if len(items) == 0 {
		return nil
	}
	return stripWords.Say(key, "list", text.And(items...))
}

func (s Strip) sayHere() text.Phrase {
	if s.Turn == nil {
		return nil
	}
	return stripWords.Say("here", "at", s.Here, "turn", s.Turn)
}

func (s Strip) sayPeriod() text.Phrase {
	return stripWords.Say("period", "n", s.pattern().Period)
}
