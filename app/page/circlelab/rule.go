package circlelab

import (
	"corro/app/address"
	"corro/app/game/circle"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

// sentence is the rule in use, to be edited in place.
func (l *lab) sentence() *view.Node {
	var halves []text.Phrase
	blanks := []*view.Node{ui.Blank(label("n"), l.input("n"))}
	for _, rivals := range [...][]string{startings, countings} {
		for _, name := range rivals {
			if l.zoneOf(name) == inSentence {
				halves = append(halves, words.Say("rule."+name, "n", l.circle.N()))
				blanks = append(blanks, ui.Blank(label(name), l.input(name)))
			}
		}
	}
	// A class chants from the wall, and the field shows one line.
	const fieldWidth = 30
	rhyme := l.position().Value("rhyme")
	return l.zoneForm(inSentence, ui.Sentence(text.Join(" ", append(halves, l.question())...), blanks...),
		view.If(l.visit.Address.Options().Projector && len(rhyme) > fieldWidth, view.Say("p.equation", text.Literal(rhyme)).Hook("chant")))
}

// question ends the sentence. Who wins goes unsaid where a longer rule needs the room.
func (l *lab) question() text.Phrase {
	p := l.position()
	if p.Turns != nil {
		p.Order = josephus.OrderOf(p.Turns)
	}
	switch {
	case len(p.Keep) == 1 || len(p.Keep) == 2:
		return words.Say("rule.keep", "n", len(p.Keep), "seats", circle.SeatList(p.Circle, p.Keep))
	case p.Keep != nil:
		return words.Say("rule.keep", "n", len(p.Keep), "seats", text.Quote(address.Spaced(p.Value("keep"))))
	case p.Place > 0 && p.Seat > 0:
		return words.Say("rule.place", "seat", p.Circle.Number(p.Seat), "place", p.Place)
	case p.Order != nil:
		return words.Say("rule.order", "seats", text.Quote(address.Spaced(p.Value("order"))))
	case p.Value("k") != "":
		return words.Say("rule.winner")
	}
	return nil
}

// asRhyme offers to count by the words that were refused as a count.
func (l *lab) asRhyme() *view.Node {
	k := l.form.field("k")
	if k.refusal == nil || !address.MayBeRhyme(k.refused) {
		return nil
	}
	return ui.Row(ui.Button(words.Say("as-rhyme"), func() {
		l.form.field("rhyme").typed = k.refused
		k.revert()
		l.commit()
	}))
}

// otherRules offers the rules that are not in use.
func (l *lab) otherRules() *view.Node {
	from := l.form.field("from")
	options := []ui.Option{{Value: "1", Label: text.Number(1)}, {Value: "0", Label: words.Say("from.zero")}}
	if from.refusal != nil { // a link's bad value stays, so that either choice mends it
		options = append(options, ui.Option{Value: from.typed, Label: text.Quote(from.typed)})
	}
	return ui.Stack(l.presets(), l.zoneForm(inRules, l.fields(inRules).Add(
		ui.Labelled(label("from"), ui.Select("from", &from.typed, options...).OnChange(l.commit)))))
}

func (l *lab) presets() *view.Node {
	row := ui.Row().Class("presets", true).Set("role", "group").Label(words.Say("presets"))
	open := func(c josephus.Circle) {
		l.change(c)
		l.visit.Focus(string(inSentence))
	}
	for _, preset := range [...][2]string{
		{"twos", "n=41"}, {"threes", "n=41&k=3"}, {"nines", "n=30&k=9"}, {"class", "n=28"}, {"largest", "n=1e18"},
		{"growing", "n=10&counts=1,2..."}, {"rhyme", "n=8&rhyme=" + words.Say("example.rhyme").Plain(l.visit.Language())},
		{"cards", "n=52&out=1"},
	} {
		p, _ := address.ReadCircle(address.ParseQuery(preset[1]))
		c := p.Circle.WithFrom(l.circle.From())
		row.Add(ui.Toggle(words.Say("preset."+preset[0], "n", c.N()), l.circle == c, func() {
			if open(c); preset[0] == "cards" {
				l.form.note = text.Join(" ", words.Say("cards"), l.form.note)
			}
		}))
	}
	return row.Add(ui.Button(words.Say("preset.random"), func() {
		open(josephus.Must(5+l.visit.Random.Int64N(46), 2+l.visit.Random.Int64N(6), 1).WithFrom(l.circle.From()))
	}))
}
