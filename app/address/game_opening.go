package address

import (
	"cmp"
	"errors"
	"strings"

	"corro/app/text"
	"corro/solver/nim"
)

// readOpening reads the piles or the race, and the amounts. If the two do not go
// together, the amounts give way.
func readOpening(query Query) (nim.Position, error) {
	opening := nim.Limited(6).At(UsualPiles(nim.Any())...)
	take, takeErr := opening.Take, error(nil)
	if typed, given := query.Lookup("take"); given {
		take, takeErr = ReadTake(typed)
	}
	var pilesErr error
	size := "piles"
	if typed, given := query.Lookup("race"); given {
		size = "race"
		if opening.Race, pilesErr = ReadRace(typed); pilesErr == nil {
			opening.Piles[0] = opening.Race
		}
	} else if typed, given := query.Lookup("piles"); given {
		var piles []int64
		if piles, pilesErr = ReadPiles(typed); pilesErr == nil {
			opening.Piles = piles
		}
	} else {
		opening.Piles = UsualPiles(take)
	}
	if takeErr = inLink("take", takeErr); takeErr == nil {
		takeErr = inLink(size, CheckOpening(nim.Rules{Take: take, Race: opening.Race}.At(opening.Piles...)))
	}
	if takeErr == nil {
		opening.Take = take
	}

	// A game may be taken up part way, as one too long for a link is.
	var saidErr, afterErr error
	if typed, given := query.Lookup("said"); given && opening.Race > 0 {
		var said int64
		said, saidErr = text.Limit{Field: words.Say("game.said"), Max: opening.Race}.Read(typed)
		opening.Piles[0] -= said
	}
	if typed, given := query.Lookup("after"); given && opening.Take.Kind() == nim.ByLastMove {
		opening.Last, afterErr = text.Limit{Field: words.Say("game.after"), Max: nim.MaxPile}.Read(typed)
	}
	return opening, cmp.Or(inLink(size, pilesErr), takeErr, saidErr, afterErr)
}

// UsualPiles are those of a game that names none.
func UsualPiles(take nim.Take) []int64 {
	if take.Name() == nim.Wythoff {
		return []int64{7, 9}
	}
	return []int64{37}
}

// ReadPiles reads a list of piles, or "3 piles of 5".
func ReadPiles(typed string) ([]int64, error) {
	limit := text.Limit{Field: words.Say("game.piles"), Max: nim.MaxPile}
	piles, err := limit.ReadList(typed)
	count := int64(len(piles))
	if err != nil && len(typed) <= text.LongestTyped && text.HasWords(typed) {
		if count, piles = readCounted(limit, typed); piles == nil {
			return nil, refuse("refuse.piles.words", "typed", text.Quote(typed))
		}
		err = nil
	}
	if count > nim.MaxPiles {
		return nil, refuse("refuse.piles", "n", count, "max", nim.MaxPiles)
	}
	for int64(len(piles)) < count {
		piles = append(piles, piles[0])
	}
	return piles, err
}

// readCounted reads "3 piles of 5" or "piles of 3, 4 and 5". The sizes are one for all, one each, or nil.
func readCounted(limit text.Limit, typed string) (count int64, sizes []int64) {
	for _, form := range forms("game.piles-of", text.Languages()...) {
		before, after, found := strings.Cut(strings.ToLower(typed), form+" ")
		if !found {
			continue
		}
		sizes, _ = limit.ReadList(after)
		if count = int64(len(sizes)); before != "" {
			count, _ = limit.Read(before)
		}
		// "2 piles of 1,500" could be either.
		if _, notOne := limit.Read(after); count > 0 && (len(sizes) == 1 || int64(len(sizes)) == count && notOne != nil) {
			return count, sizes
		}
	}
	return 0, nil
}

// ReadRace reads the number that a race runs to.
func ReadRace(typed string) (int64, error) {
	return text.Limit{Field: words.Say("game.race"), Min: 1, Max: nim.MaxPile}.Read(typed)
}

// CheckOpening refuses piles, or a race, that the amounts cannot be solved with.
func CheckOpening(opening nim.Position) error { return check(opening, false) }

// CheckTake is CheckOpening for when the amounts are what has changed, and refuses them instead.
func CheckTake(opening nim.Position) error { return check(opening, true) }

func check(opening nim.Position, newTake bool) error {
	err := opening.Check()
	if err == nil {
		return nil
	}
	key, field := "refuse.race", words.Say("game.race")
	pile, n, most := -1, int64(0), int64(0)
	if beyond, ok := errors.AsType[*nim.PeriodError](err); ok {
		key, pile, n, most = "refuse.period", beyond.Pile, beyond.Got, nim.SearchBound
	} else if limit, ok := errors.AsType[*nim.LimitError](err); ok && limit.Of == nim.PileCount {
		key, field, n, most = "refuse.pile-count", words.Say("game.piles"), limit.Got, limit.Max
	} else if ok {
		key, pile, n, most = "refuse.table", limit.Pile, limit.Got, limit.Max
	}
	if pile >= 0 && opening.Race == 0 {
		field = words.Say("game.pile", "n", pile+1)
	}
	if newTake {
		if field = words.Say("game.take"); pile >= 0 {
			key += ".take"
		}
	}
	return refuse(key, "field", field, "take", sayTake(opening.Take), "n", n, "max", most)
}
