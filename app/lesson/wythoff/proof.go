package wythoff

import (
	"corro/app/game"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
)

// rival lies on the diagonal of the safe pair with its difference.
var rival = figure.Pair{5, 7}

func atMostOne(v *lesson.Visit) []lesson.Beat {
	safe, grid := safePair(gap(rival)), whole(mapSize)
	v.Fill(append(terms(safe), "rival", rival.Say())...)
	slope := grid
	slope.Crossed[diagonal] = []figure.Pair{safe}
	joined := sliding(grid, rival, safe)
	return []lesson.Beat{
		v.Tell("difference", slope),
		v.Choose("two", lesson.Choice{
			Options: []string{"far", "seen", "move"}, Right: "move", Figure: standing(slope, rival),
			Shows: map[string]game.Figure{"far": joined, "move": joined},
		}),
		v.Tell("both", joined),
		v.Tell("most", grid.Crossing(safe)),
	}
}

// atLeastOne finds one safe square by an argument that serves for each in turn, and has the reader find the next.
func atLeastOne(v *lesson.Visit) []lesson.Beat {
	const done = 3
	next, after := safePair(done), safePair(done+1)
	v.Fill(append(terms(next), "before", next[0]-1, "last", done-1)...)
	empty := known(mapSize, done)
	empty.Column = next[0]
	rows := empty
	for y := range next[0] {
		rows.Crossed[row] = append(rows.Crossed[row], figure.Pair{rules.Partner(y), y})
	}
	band := rows
	for difference := range int64(done) {
		band.Crossed[diagonal] = append(band.Crossed[diagonal], safePair(difference))
	}
	free, marked := band, known(mapSize, done)
	free.Column = 0
	slopes := marked
	slopes.Crossed[diagonal] = band.Crossed[diagonal]
	down, left, across := figure.Pair{next[0], 0}, figure.Pair{0, next[1]}, figure.Pair{0, done}
	return []lesson.Beat{
		v.Tell("column", standing(empty, figure.Pair{next[0], 0})),
		v.Tell("rows", standing(rows, figure.Pair{next[0], next[0]})),
		v.Tell("band", standing(band, next)),
		v.Tell("free", sliding(free, next, down)),
		v.Tell("moves", sliding(marked, next, left, across)),
		v.Tell("diagonal", sliding(slopes, next, across)),
		v.Tell("row", reaching(sliding(marked, next, left), next)),
		v.Tell("safe", known(mapSize, done+1)),
		v.Ask("again", climbing(v, after), terms(after)...),
		v.Tell("every", whole(wideMapSize)),
	}
}

// climbing asks for the row of a safe square, with those before it marked.
func climbing(v *lesson.Visit, safe figure.Pair) lesson.Number {
	size := safe[1] + 1
	grid := known(size, gap(safe))
	grid.Column = safe[0]
	return lesson.Number{
		Answer: safe[1], Max: size, Figure: grid, Solved: known(size, gap(safe)+1),
		Wrong: func(given int64) (text.Phrase, game.Figure) {
			tried := figure.Pair{safe[0], given}
			shown, key, line := standing(grid, tried), "again.diagonal", diagonal
			switch {
			case given > safe[1]:
				return v.Say("again.high", "tried", tried.Say()), shown.Crossing(found(gap(safe))...)
			case given < safe[0]:
				key, line = "again.row", row
			}
			taken := figure.Pair(at(tried).Lines()[line].Safe)
			shown.Crossed[line] = []figure.Pair{taken}
			return v.Say(key, "tried", tried.Say(), "taken", taken.Say()), shown
		},
	}
}

// example is won only by taking from both piles.
var example = figure.Pair{9, 11}

func pairs(v *lesson.Visit) []lesson.Beat {
	const done = 5
	next, asked := safePair(done), text.Literal("?")
	v.Fill(terms(next)...)
	half := list(done).with(text.Number(done), text.Number(next[0]), asked)
	move := pilestep.HowMany(at(example), figure.Rows())
	move.Figure, move.Stays = list(done+3), true
	return []lesson.Beat{
		v.Tell("list", list(done)),
		v.Ask("least", lesson.Number{
			Answer: next[0], Max: 99, Figure: list(done).with(text.Number(done), asked, nil), Solved: half,
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				if pair := (figure.Pair{given, rules.Partner(given)}); gap(pair) < done {
					return v.Say("least.used", "given", given, "gap", gap(pair)), nil
				}
				return nil, nil
			},
		}),
		v.Ask("partner", lesson.Number{
			Answer: next[1], Min: next[0], Max: 99, Figure: half, Solved: list(done + 1),
			Wrong: func(given int64) (text.Phrase, game.Figure) {
				return v.Say("partner.wrong", "given", given, "theirs", given-next[0]), nil
			},
		}),
		v.Tell("rule", list(done+3)),
		v.Ask("move", move, terms(example)...),
		v.Tell("three", figure.Sight{Position: at(example)}, terms(example)...),
	}
}
