package matches

import (
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/pilestep"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

// question is one of the three that the reader guesses at first and answers at
// the end. Its name and each option's name are keys of entries.
type question struct {
	name    string
	options []string
	answer  int
}

var questions = [...]question{
	{"strategy", []string{"plan", "luck"}, 0},
	{"starter", []string{string(piles.FirstAlwaysWins), string(piles.SecondAlwaysWins), string(piles.ParityDecides), "other"}, 3},
	{"numbers", []string{"only-pile", "only-limit", "both"}, 2},
}

func (q question) view(choice *widget.Choice) *view.Node {
	labels := make([]text.Phrase, len(q.options))
	for i, option := range q.options {
		labels[i] = words.Say("option." + option)
	}
	return choice.View(words.Say("ask."+q.name), labels...)
}

// guess returns the option that the reader first guessed, if any.
func (q question) guess(visit *lesson.Visit) (option int, made bool) {
	guess, made := visit.Guess(q.name, 0, int64(len(q.options)-1))
	return int(guess), made
}

// verdict answers the question, and recalls the reader's guess.
func (q question) verdict(visit *lesson.Visit) text.Phrase {
	var guessed text.Phrase
	if option, made := q.guess(visit); made && option == q.answer {
		guessed = words.Say("guess.same")
	} else if made {
		guessed = words.Say("guess.other", "guess", words.Say("option."+q.options[option]))
	}
	return text.Join(" ", words.Say("answer."+q.name), guessed)
}

func allGuessed(visit *lesson.Visit) bool {
	for _, q := range questions {
		if _, made := q.guess(visit); !made {
			return false
		}
	}
	return true
}

func openQuestions(visit *lesson.Visit) func() lesson.Scene {
	var choices [len(questions)]widget.Choice
	var noted ui.Reply
	for i, q := range questions {
		choices[i].Judge = func(option int) ui.Reply {
			visit.SaveGuess(q.name, int64(option))
			if allGuessed(visit) {
				visit.Solved()
				noted = ui.Reply{Tone: ui.Noted, Says: words.Say("questions.noted")}
			}
			return ui.Reply{}
		}
	}
	return func() lesson.Scene {
		stage := view.El("div.stack.paired", figure.Piles{Sizes: classic.Piles}.Draw().Hook("figure"))
		for i, q := range questions {
			stage.Add(q.view(&choices[i]))
		}
		return lesson.Scene{Prose: prose("questions", classic), Stage: stage, Task: noted.View(), Lab: lab(classic)}
	}
}

func openAnswers(visit *lesson.Visit) func() lesson.Scene {
	board := widget.NewBoard(visit.Visit, classic)
	var choices [len(questions)]widget.Choice
	for i, q := range questions {
		choices[i].Judge = func(option int) ui.Reply {
			switch {
			case option != q.answer:
				return board.Pose(refute(q.options[option]))
			case i == len(questions)-1:
				visit.Solved()
			}
			return ui.Reply{Tone: ui.Right, Says: q.verdict(visit)}
		}
	}
	var all ui.Reveal
	return func() lesson.Scene {
		task, verdicts, reached := ui.Stack(), view.El("ol"), true
		for i, q := range questions {
			task.Add(view.If(reached, q.view(&choices[i])))
			verdicts.Add(view.Say("li", q.verdict(visit)))
			reached = reached && choices[i].Solved()
		}
		return lesson.Scene{
			Prose: prose("answers", classic), Stage: board.View(), Lab: board.Lab(),
			Task: task.Add(all.Answer(visit.Visit, words.Say("answers.reveal"), verdicts)),
		}
	}
}

// refute answers a wrong option with a game, ready to play, that proves it wrong.
func refute(option string) piles.Mistake {
	bundle := classic.At(pilestep.Division(classic).Divisor)
	var p nim.Position
	reader := nim.First
	switch option {
	case "luck":
		p, reader = classic, nim.Second
	case "only-pile":
		p = pile(bundle.Piles[0], classic.Take.Most()-1)
	case "only-limit":
		p = bundle
	default:
		mistake, _ := piles.RefuteClaim(classic.Rules, piles.Slip(option))
		return mistake
	}
	return piles.Mistake{
		Says: say("refute."+option, p, "before", classic.Take.Most(), "won", classic.Piles[0]),
		Game: nim.MustGame(p), Reader: reader,
	}
}
