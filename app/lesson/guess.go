package lesson

import (
	"corro/app/game"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
)

// NumberGuess is a guess at a number, typed or tapped on the figure. Like every
// guess it is never marked, and any step of the lesson can recall it by Name.
type NumberGuess struct {
	Name     string
	Min, Max int64
	Figure   game.Figure
}

// GuessNumber is a beat that asks for the guess. An optional entry BEAT.noted,
// which may say {guess}, replies to it.
func (v *Visit) GuessNumber(name string, g NumberGuess, values ...any) Beat {
	guess, made := v.Guess(g.Name, g.Min, g.Max)
	reply, field := v.noted(name, made, text.Number(guess), values), Keep(v, "/"+name, numberField{}, nil)
	return v.Do(name, made, func() game.Scene {
		limit := limitOf(words.Say("guess"), g.Min, g.Max)
		return field.scene(g.Figure, reply, limit, nil, words.Say("guess.keep"), func(n int64) { v.saveGuess(g.Name, n) })
	}, values...)
}

// OptionGuess is a guess among a few options, saved under Name as an index.
// So a lesson may add options at the end, but must not reorder them.
type OptionGuess struct {
	Name    string
	Options []text.Phrase
	Figure  game.Figure
}

// GuessOption is a beat that asks for the guess, and replies as GuessNumber does.
func (v *Visit) GuessOption(name string, g OptionGuess, values ...any) Beat {
	guess, made := v.Guess(g.Name, 0, int64(len(g.Options)-1))
	reply := v.noted(name, made, g.Options[guess], values)
	if !made {
		guess = -1
	}
	return v.Do(name, made, func() game.Scene {
		return game.Scene{
			Figure: g.Figure.Draw(), Reply: reply,
			Controls: options(g.Options, int(guess), func(i int) { v.saveGuess(g.Name, int64(i)) }),
		}
	}, values...)
}

// Recall sets the reply to a guess, if one was made, beside the truth. Give it
// to the With of the beat that tells that truth.
func (v *Visit) Recall(g OptionGuess, reply func(option int) ui.Reply) func(*game.Scene) {
	return func(scene *game.Scene) {
		if option, made := v.Guess(g.Name, 0, int64(len(g.Options)-1)); made {
			scene.Reply = reply(int(option))
		}
	}
}

func (v *Visit) noted(name string, made bool, guess text.Phrase, values []any) ui.Reply {
	if !made {
		return ui.Reply{}
	}
	says := v.sayIfAny(name+".noted", append([]any{"guess", guess}, values...)...)
	if says == nil {
		says = words.Say("guess.noted", "guess", guess)
	}
	return ui.Note(says)
}

// Guess returns a guess that the reader made in any step of this lesson. The
// device's storage may hold anything, so one outside least to most counts as not made.
func (v *Visit) Guess(name string, least, most int64) (guess int64, made bool) {
	guess, made = v.Progress.Record().Guesses[v.lesson.Name+"/"+name]
	if !made || guess < least || guess > most {
		return 0, false
	}
	return guess, true
}

// saveGuess keeps a guess, to be shown beside the result.
func (v *Visit) saveGuess(name string, guess int64) {
	key := v.lesson.Name + "/" + name
	v.Progress.Update(func(r *progress.Record) { r.Guesses[key] = guess })
}
