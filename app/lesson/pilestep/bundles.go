package pilestep

import (
	"slices"

	"corro/app/game"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/solver/nim"
)

// This file is the proof by bundles, which serves both endings.

var bundleWords = text.Open(files, "bundles")

// borrowing returns the visit that makes the proof's beats. Besides the pile's
// terms, goal is the safe number left first, and safe says what all such are.
func (p Pile) borrowing(v *lesson.Visit) *lesson.Visit {
	safe, whole := bundleWords.Say("safe.wins", "size", p.BundleSize()), bundleWords.Say("whole.wins")
	if p.LastLoses {
		safe, whole = bundleWords.Say("safe.loses", "size", p.BundleSize()), bundleWords.Say("whole.loses")
	}
	v = v.Borrowing(bundleWords)
	v.Fill(p.Terms("goal", p.Goal(), "safe", safe, "whole", whole, "end", p.Goal()%p.BundleSize())...)
	return v
}

// ending names the beat that tells how the game ends.
func (p Pile) ending() string {
	if p.LastLoses {
		return "forced"
	}
	return "emptied"
}

// nearGoal is a strip of a bundle or two, up to the first safe number left.
func (p Pile) nearGoal() figure.Strip {
	strip := p.Strip(p.Goal()-p.span(), p.Goal())
	strip.Tall = true
	return strip
}

// Escapes draws every move from a safe number: the reader's, or else the opponent's.
func (p Pile) Escapes(yours bool) figure.Strip {
	strip := p.nearGoal().Facing(p.Goal(), yours)
	for _, take := range p.Take.Amounts(p.Goal(), nim.MaxAmount) {
		strip.Hops = append(strip.Hops, figure.Hop{From: p.Goal(), To: p.Goal() - take, Reply: yours})
	}
	return strip
}

// Landings draws the winning move from each number that has one.
func (p Pile) Landings() figure.Strip {
	strip := p.nearGoal()
	strip.Below = bundleWords.Say("strip.landings")
	for n := strip.From; n <= strip.To; n++ {
		for _, move := range p.At(n).WinningMoves() {
			strip.Hops = append(strip.Hops, figure.Hop{From: n, To: n - move.Take, Reply: true})
		}
	}
	return strip
}

// Why goes on from the picture of four or five whole bundles, with the opponent
// to move. It empties three, then the last, and gives both halves of the proof.
func (p Pile) Why(v *lesson.Visit) []lesson.Beat {
	v = p.borrowing(v)
	most, bundles := p.Take.Most(), int(p.Reason().Bundled.Quotient)
	theirs := []int64{p.BundleSize() / 2, most, 1, most - 1, 2}[:bundles]
	pair := func(name string, count int) lesson.Beat {
		played := p.Plan(theirs[:count]...)
		last, _ := played.Last()
		return v.Tell(name, p.Moved(played), "theirs", theirs[count-1], "yours", last.Move.Take, "rest", last.After.Piles[0])
	}
	second := p.Plan(theirs[:2]...)
	beats := []lesson.Beat{
		v.Tell("opened", p.Moved(p.Plan(theirs[0]).Undo()), "theirs", theirs[0]),
		pair("finished", 1),
		v.Ask("greedy", p.AskMove(second.Undo(), p.Tied().Layout), "rest", second.Position().Piles[0]),
		pair("timid", 3),
	}
	whole := p.Plan(theirs...)
	if !whole.Position().Over() {
		whole = p.Plan(append(theirs, 1)...)
	}
	return append(beats,
		pair(p.ending(), bundles),
		v.Tell("table", p.Table(whole, v.Say("table.theirs"), v.Say("table.yours"), true)),
		v.Tell("never", p.Escapes(false)),
		v.Tell("always", p.Landings()),
		v.Tell("down", p.Descent()),
	)
}

// Descent is a strip of every number up to the pile, in lines of whole bundles.
func (p Pile) Descent() figure.Strip {
	strip := figure.NewStrip(p.Rules, 0, p.Piles[0])
	strip.Columns = p.span()
	return strip
}

// AskSize is the beat "size", which asks how many pieces make a good bundle. The
// pieces take the reader's bundles, and the opponent spoils any but the right ones.
func (p Pile) AskSize(v *lesson.Visit) lesson.Beat {
	v = p.borrowing(v)
	bundled := p.Reason().Bundled.N
	return v.Ask("size", lesson.Number{
		Answer: p.BundleSize(), Min: 2, Max: bundled, Figure: p.Rows(), Solved: p.Tied(),
		Wrong: func(given int64) (text.Phrase, game.Figure) {
			key, picture := "size.large", p.Tied()
			if picture.Theirs.Take = 1; given < p.BundleSize() {
				key, picture.Theirs.Take = "size.small", given
			}
			if picture.Layout = figure.Bundles(given); p.LastLoses {
				picture.Layout = figure.BundlesAndLast(given)
			}
			picture.Sizes = []int64{p.Piles[0] - bundled%given - picture.Theirs.Take}
			return v.Say(key, "given", given, "rest", given-1), picture
		},
	})
}

// Challenge is the lesson's own beat "win", a game to win unaided, and then its
// proof, in which the reader chooses the reasons: first any that the lesson adds.
func (p Pile) Challenge(v *lesson.Visit, added ...lesson.Beat) []lesson.Beat {
	win := Win(v, "win", p.Board(piles.Unaided), p.Terms()...)
	return slices.Concat([]lesson.Beat{win}, added, []lesson.Beat{p.AskSize(v)}, p.reasons(p.borrowing(v)))
}

func (p Pile) reasons(v *lesson.Visit) []lesson.Beat {
	opening := p.Tied()
	opening.Marked = p.Reason().Move
	start, claim := "start", piles.FirstAlwaysWins
	if p.Safe() {
		start, claim = "wait", piles.SecondAlwaysWins
	}

	// Neither copying this move nor taking the limit finishes its bundle.
	most, theirs := p.Take.Most(), int64(2)
	if 2*theirs == p.BundleSize() {
		theirs++
	}
	opened := p.Plan(theirs).Undo()
	answered := func(take int64) figure.Piles { return p.Moved(nim.Must(opened.Play(nim.Move{Take: take}))) }

	// Against an opponent who always takes the limit, the reader wins with fewer pieces.
	greedy := p.Plan()
	for greedy.Position().Piles[0] > p.BundleSize()+1 {
		greedy = Punished(nim.Must(greedy.Play(nim.Move{Take: most})))
	}
	ended := Punished(nim.Must(greedy.Play(nim.Move{Take: most})))

	return []lesson.Beat{
		p.ChooseAmongClaims(v, start, lesson.Choice{
			Options: []string{string(claim), "whole", string(piles.ParityDecides)}, Right: "whole", Figure: opening,
		}),
		v.Choose("cannot", lesson.Choice{
			Options: []string{"game", "trick", "limit"}, Right: "limit", Figure: p.Moved(p.Plan()),
			Shows: map[string]game.Figure{"game": p.Escapes(false), "trick": p.Moved(p.Plan(most).Undo()), "limit": p.Escapes(false)},
		}),
		v.Choose("can", lesson.Choice{
			Options: []string{"fits", "copy", "most"}, Right: "fits", Figure: p.Moved(opened),
			Shows: map[string]game.Figure{"fits": p.Moved(Punished(opened)), "copy": answered(theirs), "most": answered(most)},
		}, "theirs", theirs, "yours", p.BundleSize()-theirs, "copied", 2*theirs, "grabbed", theirs+most),
		v.Choose("wins", lesson.Choice{
			Options: []string{"more", "out", "slip"}, Right: "out", Figure: p.Moved(greedy),
			Shows: map[string]game.Figure{"more": p.Moved(ended), "out": p.Moved(ended), "slip": p.Of(greedy.Position().Piles[0]).Exchange()},
		}),
		v.Tell("proved", p.Tied(), "opening", v.Say("proved."+start)),
	}
}
