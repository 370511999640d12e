package pilestep

import (
	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// Challenge ends a lesson. The reader wins a new position unaided, and then
// completes its proof; doing both solves the step.
type Challenge struct {
	// Openings are offered in turn. The reader chooses who starts.
	Openings []nim.Position
	Counters bool
	Prose    func(opening nim.Position) text.Phrase
	// Proof argues who wins an opening. Its figure lies in rows until the first
	// line is done, and then takes the layout that explains it.
	Proof func(opening nim.Position) widget.Proof
}

type attempt struct {
	Challenge

	visit   *lesson.Visit
	round   int
	game    *Game
	proof   widget.Proof
	worked  ui.Reveal
	proving bool
	won     bool
}

// Open is the step's Open function.
func (c Challenge) Open(visit *lesson.Visit) func() lesson.Scene {
	a := &attempt{Challenge: c, visit: visit, game: NewGame(visit, c.Openings[0], Unaided)}
	a.game.Counters, a.game.ChooseStart = c.Counters, true
	a.game.OnMove = func(nim.Turn) { a.check() }
	a.start(0)
	return a.scene
}

func (a *attempt) start(round int) {
	opening := a.Openings[round%len(a.Openings)]
	a.game.Start(opening)
	a.round, a.proof, a.worked, a.proving, a.won = round, a.Proof(opening), ui.Reveal{}, false, false
	a.proof.OnLine = func(int) { a.check() }
}

func (a *attempt) check() {
	if a.won = a.won || a.game.passed() && !a.worked.Open; a.won && a.proof.Solved() {
		a.visit.Solved()
	}
}

func (a *attempt) scene() lesson.Scene {
	opening, turn := a.game.Game.Opening(), "prove"
	if a.proving {
		turn = "play"
	}
	scene := a.game.Scene(ui.Status("div", view.Text(a.Prose(opening))),
		ui.Row(
			ui.Button(words.Say(turn), func() { a.proving = !a.proving }).Class("primary", a.game.Won() && !a.proving),
			ui.Button(words.Say("another"), func() { a.start(a.round + 1) })),
		a.workedProof())
	if a.proving {
		picture := figure.Piles{Sizes: opening.Piles, Counters: a.Counters}
		if a.proof.Done() > 0 {
			picture.Layout = figure.LayoutFor(opening)
		}
		scene.Stage = view.El("div.stack.paired", picture.Draw().Hook("figure"), view.Say("p.label", piles.SayRules(opening)), a.proof.View())
		scene.Lab = new(address.Game(opening))
	}
	return scene
}

// workedProof is the proof with its gaps filled. Opening it counts as help.
func (a *attempt) workedProof() *view.Node {
	lines := view.El("ol")
	for _, blank := range a.proof.Blanks {
		lines.Add(view.El("li", view.Text(text.Join("", blank.Before, text.Literal(" "))),
			view.Say("b", text.Number(blank.Answer)), view.Text(text.Spaced(blank.After))))
	}
	fold := a.worked.Answer(a.visit.Visit, words.Say("worked"), lines, view.Say("p", a.proof.Conclusion))
	if fold == nil {
		return nil
	}
	return fold.OnToggle(func(open bool) {
		if open && !a.game.Over() {
			a.game.Aid()
		}
	})
}

// Lines returns what makes the lines of a proof about p, in which the rival takes
// theirs. A line's words are the entries line.KEY, line.KEY.after and, for a
// wrong number given, line.KEY.help.
func Lines(say func(string, nim.Position, ...any) text.Phrase, p nim.Position, theirs int64) func(key string, answer int64) widget.Blank {
	return func(key string, answer int64) widget.Blank {
		part := func(ending string, given int64) text.Phrase {
			return say("line."+key+ending, p, "theirs", theirs, "given", given)
		}
		return widget.Blank{
			Before: part("", 0), After: part(".after", 0), Answer: answer,
			Help: func(given int64) text.Phrase { return part(".help", given) },
		}
	}
}
