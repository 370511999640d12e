package lastloses

import (
	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// openEndings hides the other ending's row until the reader has guessed at it.
func openEndings(visit *lesson.Visit) func() lesson.Scene {
	p := classic.At(13)
	guesses := []string{"endings.same", "endings.swap", "endings.shift"}
	var options []text.Phrase
	for _, key := range guesses {
		options = append(options, words.Say(key))
	}
	var finding ui.Reveal
	guess := widget.Choice{Judge: func(option int) ui.Reply {
		finding.Open = true
		visit.Solved()
		return ui.Reply{Tone: ui.Noted, Says: say(guesses[option]+".reply", p)}
	}}
	return func() lesson.Scene {
		strip, picture := figure.BothEndings(p.Take, 0, p.Piles[0]), counters(p)
		strip.Columns = p.Piles[0] + 1
		whole := strip.Draw()
		_, guessed := guess.Picked()
		if guessed {
			picture.Layout = figure.LayoutFor(p)
		} else {
			strip.Rows[0].Cell = func(int64) figure.Cell { return figure.Unknown }
		}
		return lesson.Scene{
			Prose: view.Text(say("endings.prose", p)),
			Stage: ui.Stack(strip.Draw().Hook("figure"), guess.View(words.Say("endings.ask"), options...), view.El("div.paired", picture.Draw())),
			Task: finding.Answer(visit.Visit, words.Say("endings.reveal"),
				view.Text(say("endings.finding", p, "rest", p.Piles[0]-1)), view.If(!guessed, whole)),
			Lab: new(address.Game(nim.Rules{Take: p.Take}.At(p.Piles...))),
		}
	}
}
