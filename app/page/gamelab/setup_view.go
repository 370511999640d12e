package gamelab

import (
	"strconv"

	"corro/app/address"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// sentenceView is the rule of the game, with a blank for each part of it.
func (l *lab) sentenceView() *view.Node {
	s := &l.setup
	if s.sameTake() { // a rule's name follows the page's language
		s.take = address.TypeTake(s.opening.Take, l.visit.Language())
	}
	sentence, size := words.Say("rule", "n", s.opening.Piles[0]), l.blank("piles", words.Say("piles"), &s.size)
	if s.race {
		sentence, size = words.Say("rule.race"), l.blank("race", words.Say("race"), &s.size)
	} else if len(s.opening.Piles) > 1 {
		sentence = words.Say("rule.piles")
	}
	return ui.Form("form", func() { l.submit() },
		// The amounts come last, where the longest name has a phone's line to itself.
		ui.Sentence(sentence, size, ui.Blank(words.Say("last"), choice("last", &s.last, l.apply, "wins", "loses")),
			l.blank("take", words.Say("take"), &s.take)),
		ui.Refusal(s.refusal))
}

func (l *lab) blank(name string, label text.Phrase, typed *string) *view.Node {
	field := ui.Input(name, typed).OnChange(l.apply)
	if l.setup.refusal != nil && l.setup.refused == typed {
		field.Set("id", refusedID).Bool("aria-invalid", true)
	}
	return ui.Blank(label, field)
}

// rulesView offers what the sentence can say but does not show.
func (l *lab) rulesView() *view.Node {
	s := &l.setup
	add := ui.Button(words.Say("add"), func() {
		s.size += ", " + strconv.Itoa(len(s.opening.Piles)+2)
		l.choose()
	}).Off(s.race)
	race := ui.Toggle(words.Say("as-race"), s.race, func() {
		s.race, s.size = !s.race, text.Digits(s.opening.Piles[0])
		// Some rules make no race. One of several piles, or a move of any amount, would make one that is won at once.
		unfit := s.opening.Take.Kind() == nim.AnyAmount || nim.Rules{Take: s.opening.Take, Race: 1}.At(1).Check() != nil
		if s.race && unfit {
			s.take = "1-10"
		}
		if s.race && (unfit || len(s.opening.Piles) > 1) {
			s.size = "100"
		}
		l.choose()
	})
	return ui.Stack(ui.Row(race, add), l.namedRules(), view.Say("p.note", words.Say("take.note")))
}

func (l *lab) playersView() *view.Node {
	s := &l.setup
	return view.El("div.row.game-choices",
		ui.Labelled(words.Say("against"), choice("against", &s.against, func() { l.board.State.Table.Against = address.Against(s.against) },
			string(address.Perfect), string(address.Learner), string(address.Friend))),
		// Friends take turns to start.
		view.If(!l.board.TwoPeople(), ui.Labelled(words.Say("first"), choice("first", &s.first, l.apply, "me", "computer"))))
}

// choice is a select named as its parameter, with the address's values.
func choice(name string, chosen *string, changed func(), values ...string) *view.Node {
	var options []ui.Option
	for _, value := range values {
		options = append(options, ui.Option{Value: value, Label: words.Say(name + "." + value)})
	}
	return ui.Select(name, chosen, options...).OnChange(changed)
}
