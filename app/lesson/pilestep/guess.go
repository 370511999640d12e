package pilestep

import (
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
)

// Guess is a choice that is saved, never marked, and shown beside the result,
// in the same step or a later one.
type Guess struct {
	visit   *lesson.Visit
	name    string
	options []text.Phrase
	choice  widget.Choice
}

// NewGuess returns the guess saved under a name. Each pick is answered with noted.
func NewGuess(visit *lesson.Visit, name string, noted text.Phrase, options ...text.Phrase) *Guess {
	g := &Guess{visit: visit, name: name, options: options}
	g.choice.Judge = func(option int) ui.Reply {
		visit.SaveGuess(name, int64(option))
		return ui.Reply{Tone: ui.Noted, Says: noted}
	}
	return g
}

// GuessWinner is the guess at whether the first or the second player wins.
func GuessWinner(visit *lesson.Visit, name string) *Guess {
	return NewGuess(visit, name, words.Say("guess.noted"), words.Say("guess.first"), words.Say("guess.second"))
}

// FirstGame draws a lesson's first game, with a guess at its winner saved as "play".
func (g *Game) FirstGame(prose text.Phrase) func() lesson.Scene {
	winner := GuessWinner(g.visit, "play")
	return func() lesson.Scene {
		return g.Scene(ui.Stack(view.Text(prose), winner.View(words.Say("guess.ask"))))
	}
}

// View asks for the guess. Put it in a scene's prose: a narrow screen shows the
// task only after the figure.
func (g *Guess) View(ask text.Phrase) *view.Node { return g.choice.View(ask, g.options...) }

// Recall says what the reader guessed, if they did.
func (g *Guess) Recall() *view.Node {
	option, made := g.visit.Guess(g.name, 0, int64(len(g.options)-1))
	if !made {
		return nil
	}
	return view.Say("p.note", words.Say("guess.yours", "guess", g.options[option]))
}
