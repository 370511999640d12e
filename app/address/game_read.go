package address

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"corro/app/text"
	"corro/solver/nim"
)

// ReadGame reads a game from a link. A missing parameter takes its default.
// So does a bad one, which is also reported; moves are kept up to a bad one.
func ReadGame(query Query) (GamePosition, error) {
	opening := nim.Limited(6).At(37)
	var pilesErr, takeErr error
	if typed, given := query.Lookup("piles"); given {
		var piles []int64
		if piles, pilesErr = readPileList(typed); pilesErr == nil {
			opening.Piles = piles
		}
	}
	if typed, given := query.Lookup("take"); given {
		var take nim.Take
		if take, takeErr = ReadTake(typed); takeErr == nil {
			takeErr = CheckOpening(nim.Rules{Take: take}.At(opening.Piles...))
		}
		if takeErr == nil {
			opening.Take = take
		}
	}
	last, lastErr := readWord(query, "last", "wins", "loses")
	first, firstErr := readWord(query, "first", "me", "computer")
	against, againstErr := readWord(query, "against", string(Perfect), string(Learner), string(Friend))
	shared, sharedErr := readWord(query, "shared", "no", "yes")
	opening.LastLoses = last == "loses"

	p := GamePosition{Game: nim.MustGame(opening), Against: Against(against)}
	if first == "computer" {
		p.ReaderSide = nim.Second
	}
	err := cmp.Or(pilesErr, takeErr, lastErr)
	// The moves belong to the game that the link meant, not to one with defaults.
	if err == nil {
		p.Game, err = playMoves(p.Game, query.Get("moves"))
	}
	moves := p.Game.Played()
	p.Shared = shared == "yes" || p.Against == Friend && p.Answered(moves)
	if typed, given := query.Lookup("at"); given && err == nil {
		var at int64
		if at, err = (text.Limit{Field: words.Say("game.at"), Max: int64(moves)}).Read(typed); err == nil {
			p.Game = p.Game.Seek(int(at))
		}
	}
	return p, cmp.Or(err, firstErr, againstErr, sharedErr)
}

func readPileList(typed string) ([]int64, error) {
	items, err := text.SplitList(words.Say("game.piles"), typed)
	if err != nil {
		return nil, err
	}
	return ReadPiles(items)
}

func refuse(key string, namesAndValues ...any) error {
	return &text.Refusal{Reason: words.Say(key, namesAndValues...)}
}

// readWord reads a parameter that is one of a few words, the first by default.
func readWord(query Query, name string, allowed ...string) (string, error) {
	typed, given := query.Lookup(name)
	if word := strings.ToLower(strings.TrimSpace(typed)); slices.Contains(allowed, word) {
		return word, nil
	}
	if !given {
		return allowed[0], nil
	}
	return allowed[0], refuse("refuse.word", "name", name, "typed", text.Quote(typed), "choices", quoteChoices(allowed))
}

func quoteChoices(allowed []string) text.Phrase {
	choices := make([]text.Phrase, len(allowed))
	for i, word := range allowed {
		choices[i] = text.Quote(word)
	}
	return text.Or(choices...)
}

// ReadPiles reads the piles, each typed apart.
func ReadPiles(typed []string) ([]int64, error) {
	if len(typed) == 0 || len(typed) > nim.MaxPiles {
		return nil, refuse("refuse.piles", "n", len(typed), "max", nim.MaxPiles)
	}
	piles := make([]int64, len(typed))
	for i := range typed {
		var err error
		limit := text.Limit{Field: words.Say("game.pile", "n", i+1), Max: nim.MaxPile}
		if piles[i], err = limit.Read(typed[i]); err != nil {
			return nil, err
		}
	}
	return piles, nil
}

// AnyAmount lists what may be typed in a language for "any amount", the usual word first.
func AnyAmount(language text.Language) []string {
	return strings.Split(words.Say("game.any").Plain(language), ", ")
}

// ReadTake reads the amounts that a move may take: "any" (or that word in any
// of the site's languages), "1-6", or a set such as "1, 3, 4".
func ReadTake(typed string) (nim.Take, error) {
	if err := text.CheckLength(words.Say("game.take"), typed, text.LongestTyped); err != nil {
		return nim.Take{}, err
	}
	word := strings.ToLower(strings.TrimSpace(typed))
	for _, language := range text.Languages() {
		if slices.Contains(AnyAmount(language), word) {
			return nim.Any(), nil
		}
	}
	spans, err := text.Limit{Field: words.Say("game.take"), Min: 1, Max: nim.MaxPile}.ReadSpans(typed)
	if err != nil {
		return nim.Take{}, refuse("refuse.take", "cause", text.Explain(err))
	}
	if len(spans) == 1 && spans[0].From == 1 {
		return nim.UpTo(spans[0].To)
	}
	var amounts []int64
	for _, span := range spans {
		if span.To > nim.MaxAmount {
			return nim.Take{}, refuse("refuse.amount", "n", span.To, "max", nim.MaxAmount)
		}
		for amount := span.From; amount <= span.To; amount++ {
			amounts = append(amounts, amount)
		}
	}
	return nim.Set(amounts...)
}

// CheckOpening refuses a pile that is too large for a set with no known period.
func CheckOpening(opening nim.Position) error {
	err := opening.Check()
	if beyond, ok := errors.AsType[*nim.PeriodError](err); ok {
		return refuse("refuse.period", "pile", beyond.Pile+1, "n", beyond.Got, "max", nim.SearchBound)
	}
	return err
}

func playMoves(game nim.Game, typed string) (nim.Game, error) {
	if err := text.CheckLength(words.Say("game.moves"), typed, longestValue); err != nil {
		return game, err
	}
	var moves []nim.Move
	var refusal error
	items := strings.FieldsFunc(typed, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
	for i, item := range items {
		pileTyped, takeTyped, _ := strings.Cut(item, ":")
		pile, pileErr := text.Limit{Min: 1, Max: nim.MaxPiles}.Read(pileTyped)
		take, takeErr := text.Limit{Max: nim.MaxPile}.Read(takeTyped)
		if pileErr != nil || takeErr != nil {
			refusal = refuseMove(i, item, words.Say("move.unreadable"))
			break
		}
		moves = append(moves, nim.Move{Pile: int(pile - 1), Take: take})
	}
	game, err := game.Play(moves...)
	if illegal, ok := errors.AsType[*nim.MoveError](err); ok {
		refusal = refuseMove(illegal.Played, items[illegal.Played], faultOf(illegal))
	}
	return game, refusal
}

func refuseMove(index int, typed string, cause text.Phrase) error {
	return refuse("refuse.move", "n", index+1, "typed", text.Quote(typed), "cause", cause)
}

func faultOf(illegal *nim.MoveError) text.Phrase {
	switch illegal.Fault {
	case nim.GameOver:
		return words.Say("move.over")
	case nim.NoSuchPile:
		return words.Say("move.no-pile", "n", len(illegal.From.Piles))
	case nim.TooMany:
		return words.Say("move.too-many", "n", illegal.From.Piles[illegal.Move.Pile])
	default:
		return words.Say("move.not-allowed", "n", illegal.Move.Take, "take", illegal.From.Take.String())
	}
}
