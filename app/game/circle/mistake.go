package circle

import (
	"corro/app/text"
	"corro/solver/josephus"
)

var mistakeWords = text.Open(files, "mistake")

// Slip is a way of reaching the wrong survivor. Its value names its reply.
type Slip string

// Slips of counting, then slips of the formula 2r + 1, then seats that show no method.
const (
	RestartsRounds   Slip = "restarts"
	CountsEmptySeats Slip = "empty-seats"
	DoublesN         Slip = "doubles-n"
	SmallPower       Slip = "small-power"
	ForgetsOne       Slip = "forgets-one" // 2r, which counting from 0 also gives
	CountsFromZero   Slip = "from-zero"
	GivesRest        Slip = "gives-rest"
	NoSuchSeat       Slip = "no-seat"
	PicksRunnerUp    Slip = "runner-up"
	PicksLeaver      Slip = "leaves"
)

// Mistake is a wrong survivor, recognised.
type Mistake struct {
	Slip Slip
	Says text.Phrase
	// Ring is the moment that shows it.
	Ring Ring
}

// SurvivorLimit is the limit for a field that asks for a survivor. It lets
// through 0 and seats beyond n, because those answers have replies of their own.
func SurvivorLimit(c josephus.Circle) text.Limit {
	return text.Limit{Field: mistakeWords.Say("field"), Max: max(999, 2*c.N()+1)}
}

// FindMistake recognises any answer but the survivor, from a reader who has met 2r + 1.
func FindMistake(c josephus.Circle, given int64) Mistake {
	if c != josephus.Classic(c.N()) || c.N() == 1 {
		return FindCountingMistake(c, given)
	}
	why := c.Reduction()
	mistake := func(slip Slip, exits int64, values ...any) Mistake {
		says := mistakeWords.Say(string(slip), append(values, "given", given, "n", why.N, "r", why.Rest, "power", why.Power)...)
		return Mistake{slip, says, Ring{Circle: c, At: exits, Arc: exits}}
	}
	switch {
	case given == 2*why.N+1:
		return mistake(DoublesN, why.Rest)
	case why.Rest == 0: // the slips below would name no seat, and no exit
	case given == 0:
		return mistake(CountsFromZero, why.Rest)
	case given == 2*why.Rest:
		return mistake(ForgetsOne, why.Rest)
	case given == why.Rest && given > 1: // 1 more often comes from restarting each round
		return mistake(GivesRest, why.Rest)
	}
	for exponent := 1; exponent < why.Exponent; exponent++ {
		if rest := why.N - 1<<exponent; given == 2*rest+1 {
			return mistake(SmallPower, rest, "small", text.Power(2, exponent), "rest", rest)
		}
	}
	return FindCountingMistake(c, given)
}

// FindCountingMistake recognises any answer but the survivor, and gives no formula away.
func FindCountingMistake(c josephus.Circle, given int64) Mistake {
	n := c.N()
	if given < 1 || given > n {
		return Mistake{NoSuchSeat, mistakeWords.Say(string(NoSuchSeat), "n", n), Ring{Circle: c}}
	}
	switch classic := c == josephus.Classic(n); {
	case classic && given == 1:
		return leaving(c, given, RestartsRounds)
	case classic && given == n && n%2 == 1:
		return leaving(c, given, CountsEmptySeats)
	case given == c.RunnerUp():
		return leaving(c, given, PicksRunnerUp)
	}
	return Exit(c, given)
}

// Exit says when a seat other than the survivor leaves, and reads no method into the choice.
func Exit(c josephus.Circle, seat int64) Mistake { return leaving(c, seat, PicksLeaver) }

// leaving shows the count that is about to end on a seat.
func leaving(c josephus.Circle, seat int64, slip Slip) Mistake {
	place := c.ExitOf(seat)
	says := mistakeWords.Say(string(slip),
		"given", seat, "place", place, "round", c.Progress(place).Round, "turn", c.Turn(place-1))
	return Mistake{slip, says, Ring{Circle: c, At: place - 1, Followed: seat}.Counting()}
}
