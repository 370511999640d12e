package gamelab

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

// refusedID names the field that was refused, where the focus goes to show why.
const refusedID = "refused"

// setup is the form as the reader has filled it in.
type setup struct {
	piles                      []string
	take, last, first, against string

	refusal error
	// refused is the field that the refusal is about, if any.
	refused *string
}

func setupFor(position address.GamePosition) setup {
	position.Game = position.Game.Seek(0)
	query := position.Address().Query
	s := setup{take: query.Get("take"), last: query.Get("last"), first: query.Get("first"), against: query.Get("against")}
	for _, pile := range position.Game.Opening().Piles {
		s.piles = append(s.piles, text.Digits(pile))
	}
	return s
}

// read returns the game that the form describes, unless it sets the refusal.
func (s *setup) read() (position address.GamePosition) {
	opening := nim.Position{Rules: nim.Rules{LastLoses: s.last == "loses"}}
	for i := range s.piles {
		s.refused = &s.piles[i]
		if opening.Piles, s.refusal = address.ReadPiles(s.piles[:i+1]); s.refusal != nil {
			return position
		}
	}
	s.refused = &s.take
	if opening.Take, s.refusal = address.ReadTake(s.take); s.refusal != nil {
		return position
	}
	if s.refusal = address.CheckOpening(opening); s.refusal != nil {
		return position
	}
	position = address.GamePosition{Game: nim.MustGame(opening), Against: address.Against(s.against)}
	if s.first == "computer" {
		position.Reader = nim.Second
	}
	return position
}

// apply starts the game that the form describes. A refusal changes nothing else.
func (l *lab) apply() {
	position := l.setup.read()
	if l.badLink = nil; l.setup.refusal != nil {
		l.visit.Focus(refusedID)
		return
	}
	if l.board.Game.Played() > 0 {
		l.replaced = new(l.board.GamePosition)
	}
	l.load(position)
}

func (l *lab) addPile() {
	s := &l.setup
	piles := append(slices.Clone(s.piles), strconv.Itoa(len(s.piles)+2))
	if len(piles) > nim.MaxPiles {
		_, s.refusal = address.ReadPiles(piles)
		s.refused, l.badLink = nil, nil
		return
	}
	s.piles = piles
	l.apply()
}

func (l *lab) setupView() *view.Node {
	s := &l.setup
	start := ui.Button(words.Say("start"), func() {
		if l.apply(); s.refusal == nil {
			l.visit.Focus(tableID)
		}
	}).Class("primary", true).CatchFocus()
	resume := ui.Button(words.Say("resume"), func() {
		l.load(*l.replaced)
		l.replaced = nil
	})
	return section(words.Say("setup"),
		ui.Form("form.stack", l.apply, l.pileFields(), s.refusalOf(nil), l.takeField()),
		view.El("div.row.game-choices",
			choice("last", &s.last, l.apply, "wins", "loses"),
			choice("first", &s.first, l.apply, "me", "computer"),
			choice("against", &s.against, func() { l.board.Against = address.Against(s.against) },
				string(address.Perfect), string(address.Learner), string(address.Friend))),
		ui.Row(start, view.If(l.replaced != nil, resume)))
}

func (s *setup) input(name string, typed *string) *view.Node {
	field := ui.Input(name, typed).Class("long", utf8.RuneCountInString(*typed) > 5)
	if s.refuses(typed) {
		field.Set("id", refusedID).Bool("aria-invalid", true)
	}
	return field
}

func (s *setup) refuses(field *string) bool { return s.refusal != nil && s.refused == field }

// refusalOf is the refusal if it is about this field, to be shown right under it.
func (s *setup) refusalOf(field *string) *view.Node {
	return view.If(s.refuses(field), ui.Refusal(s.refusal))
}

func (l *lab) pileFields() *view.Node {
	s := &l.setup
	// Every pile and its refusal have their places, so the button after them keeps the focus.
	places := make([]*view.Node, 2*nim.MaxPiles)
	for i := range s.piles {
		remove := ui.Button(text.Literal("×"), func() {
			s.piles = slices.Concat(s.piles[:i], s.piles[i+1:])
			l.apply()
		})
		places[2*i] = view.El("div.game-pile", ui.Labelled(figure.PileName(i), s.input("piles", &s.piles[i])),
			remove.Label(words.Say("remove", "n", i+1)).Off(len(s.piles) == 1))
		places[2*i+1] = s.refusalOf(&s.piles[i])
	}
	return view.El("div.row.game-fields", places...).Add(ui.Button(words.Say("add"), l.addPile).CatchFocus())
}

func (l *lab) takeField() *view.Node {
	s, anyAmount := &l.setup, address.AnyAmount(l.visit.Language())[0]
	for _, language := range text.Languages() {
		if s.take == address.AnyAmount(language)[0] {
			s.take = anyAmount
		}
	}
	anyButton := ui.Toggle(words.Say("any"), s.take == anyAmount, func() {
		s.take = anyAmount
		l.apply()
	})
	return view.El("div",
		view.El("div.row.game-fields",
			ui.Labelled(words.Say("take"), s.input("take", &s.take).Set("aria-describedby", "take-note")), anyButton, s.refusalOf(&s.take)),
		view.Say("p.note", words.Say("take.note")).Set("id", "take-note"))
}

// choice is a select named as its parameter, with the address's values.
func choice(name string, chosen *string, changed func(), values ...string) *view.Node {
	var options []ui.Option
	for _, value := range values {
		options = append(options, ui.Option{Value: value, Label: words.Say(name + "." + value)})
	}
	return ui.Labelled(words.Say(name), ui.Select(name, chosen, options...).OnChange(changed))
}
