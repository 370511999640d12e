package gamelab

import (
	"slices"
	"strconv"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/text"
	"corro/solver/nim"
)

// refusedID names the field that was refused, where the focus goes to show why.
const refusedID = "refused"

// setup is the form as the reader has filled it in.
type setup struct {
	// size is the list of piles or, in a race, the goal.
	size                       string
	race                       bool
	take, last, first, against string
	// opening is the game that the fields last matched.
	opening nim.Position

	refusal error
	// refused is the field that the refusal is about.
	refused *string
}

func setupFor(position address.GamePosition, language text.Language) setup {
	opening := position.Game.Opening()
	position.Game = nim.MustGame(opening)
	query := position.Address().Query
	return setup{
		size: typeSize(opening), race: opening.Race > 0, take: address.TypeTake(opening.Take, language),
		last: query.Get("last"), first: query.Get("first"), against: query.Get("against"), opening: opening,
	}
}

func typeSize(opening nim.Position) string {
	if opening.Race > 0 {
		return text.Digits(opening.Race)
	}
	return text.JoinNumbers(", ", opening.Piles).Plain(text.Languages()[0])
}

// sameTake reports whether the amounts are as the lab wrote them, in any language.
func (s *setup) sameTake() bool {
	return slices.ContainsFunc(text.Languages(), func(language text.Language) bool { return s.take == address.TypeTake(s.opening.Take, language) })
}

// edited reports whether the fields may describe another game than the one on the table.
func (s *setup) edited() bool {
	return s.refusal != nil || s.size != typeSize(s.opening) || !s.sameTake()
}

// usualPiles reports whether the piles are still those that the lab supplied, and may give way to a rule.
func (s *setup) usualPiles() bool {
	usual := func(take nim.Take) bool { return slices.Equal(s.opening.Piles, address.UsualPiles(take)) }
	return !s.race && s.size == typeSize(s.opening) && (usual(nim.Any()) || usual(nim.Named(nim.Wythoff)))
}

// read returns the game that the form describes, unless it sets the refusal.
func (s *setup) read() (position address.GamePosition) {
	opening := nim.Position{Rules: nim.Rules{LastLoses: s.last == "loses"}}
	if s.refused = &s.size; s.race {
		opening.Race, s.refusal = address.ReadRace(s.size)
		opening.Piles = []int64{opening.Race}
	} else {
		opening.Piles, s.refusal = address.ReadPiles(s.size)
	}
	// A link's piles=1,500 is two piles, but a person may well mean one.
	if one, err := address.ReadRace(s.size); err == nil && len(opening.Piles) > 1 {
		s.refusal = &text.Refusal{Reason: words.Say("piles.doubt", "typed", text.Quote(s.size), "one", strconv.FormatInt(one, 10), "several", typeSize(opening))}
	}
	// Reading a list again would search for its period again.
	if opening.Take = s.opening.Take; s.refusal == nil && !s.sameTake() {
		s.refused = &s.take
		opening.Take, s.refusal = address.ReadTake(s.take)
	}
	if s.refusal != nil {
		return position
	}
	if opening.Check() != nil && s.usualPiles() {
		opening.Piles = address.UsualPiles(opening.Take)
	}
	// Of two fields that do not go together, the one that was changed is refused.
	check := address.CheckOpening
	if s.refused = &s.size; s.size == typeSize(s.opening) && s.race == (s.opening.Race > 0) {
		s.refused, check = &s.take, address.CheckTake
	}
	if s.refusal = check(opening); s.refusal != nil {
		return position
	}
	if opening.Rules == s.opening.Rules && typeSize(opening) == typeSize(s.opening) {
		opening = s.opening // which a link may have taken up part way
	}
	position = address.GamePosition{Game: nim.MustGame(opening), Against: address.Against(s.against)}
	if s.first == "computer" {
		position.ReaderSide = nim.Second
	}
	return position
}

// apply makes the table match the form, as each field is left. A refusal changes
// nothing else, and the game on the table goes on if it is the one described.
func (l *lab) apply() {
	switch position, table := l.setup.read(), l.board.State.Table; {
	case l.setup.refusal != nil:
		l.badLink = nil
	case position.Game.Opening().Equal(table.Game.Opening()) && position.ReaderSide == table.ReaderSide:
		l.setup = setupFor(table, l.visit.Language())
	default:
		l.deal(position)
	}
}

// submit applies the form, and leads the reader to the field if one is refused.
func (l *lab) submit() bool {
	if l.apply(); l.setup.refusal != nil {
		l.visit.Focus(refusedID)
	}
	return l.setup.refusal == nil
}

// choose applies what a fold has put in the sentence, and brings that into sight.
func (l *lab) choose() {
	if l.submit() {
		l.visit.Focus(sentenceID)
	}
}

// deal starts a game, and keeps the last one if a person had moved in it.
func (l *lab) deal(position address.GamePosition) {
	if moves := l.board.Game().Whole().Played(); moves > 1 || moves == 1 && l.board.Human(nim.First) {
		l.replaced = new(*l.board.State)
	}
	if l.board.TwoPeople() && position.Against == address.Friend {
		position.ReaderSide = l.board.NextSide()
	}
	l.dealt++
	l.load(piles.Play{Table: position})
}
