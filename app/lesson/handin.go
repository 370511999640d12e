package lesson

import (
	"encoding/json"
	"slices"

	"corro/app/game"
	"corro/app/progress"
	"corro/app/result"
	"corro/app/result/card"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// handingIn is whether the card stands in for the challenge's ending.
func (p *stepPage) handingIn() *bool { return Keep(&p.Visit, "/card", false, nil) }

// helped names the beats of the challenge's proof that took a hint or a second answer.
func (p *stepPage) helped() *[]string { return Keep(&p.Visit, "/helped", []string(nil), nil) }

// watched returns a beat that notes such help.
func (p *stepPage) watched(beat Beat) Beat {
	return beat.With(func(scene *game.Scene) {
		missed := scene.Reply.Tone == ui.NotYet && scene.Reply.Says != nil
		if helped := p.helped(); (missed || scene.Help != nil && scene.Help.Used > 0) && !slices.Contains(*helped, beat.Name) {
			*helped = append(*helped, beat.Name)
		}
	})
}

// cardKey is apart from the challenge's work, which starting again clears.
func (l *Lesson) cardKey() string { return "card/" + l.Name }

// result returns the lesson's saved result with the steps solved by now. Its Lesson is nil until there is one.
func (l *Lesson) result(record *progress.Record) result.Result {
	var r result.Result
	if json.Unmarshal(record.Work[l.cardKey()], &r) != nil || !r.Sound() || r.Lesson == nil {
		return result.Result{Attempt: 1, Pupil: record.Name}
	}
	r.Topic, r.Lesson.Solved = l.Name, nil
	for i, step := range l.Steps {
		if record.Steps[l.Key(i)] == progress.Solved {
			r.Lesson.Solved = append(r.Lesson.Solved, step.Name)
		}
	}
	return r
}

func (p *stepPage) changeResult(change func(*result.Result)) {
	l, stamp := p.lesson, card.Stamp(p.Visit.Visit)
	p.Progress.Update(func(record *progress.Record) {
		r := l.result(record)
		change(&r)
		stamp(&r)
		record.Work[l.cardKey()] = encode(r)
	})
}

// handInButton opens the card. It tells of the challenge as it was first handed in.
func (p *stepPage) handInButton() *view.Node {
	return ui.Button(words.Say("card.open"), func() {
		done := result.Lesson{Retries: p.Round(), Helped: len(*p.helped())}
		p.changeResult(func(r *result.Result) {
			if r.Lesson == nil {
				r.Lesson = &done
			}
		})
		*p.handingIn() = true
		p.Focus("card")
	}).Set("id", "hand-in").Hook("hand-in")
}

// cardView returns the card, or nil if it is not on show.
func (p *stepPage) cardView() *view.Node {
	if p.step().Name != Challenge || !*p.handingIn() {
		return nil
	}
	r := p.lesson.result(p.Progress.Record())
	if r.Lesson == nil || !p.lesson.Finished(p.Progress.Record()) || p.beats[p.current()].Name != endingBeat {
		*p.handingIn() = false
		return nil
	}
	var unsolved []text.Phrase
	owed := p.lesson.Owed()
	for _, i := range owed {
		if !slices.Contains(r.Lesson.Solved, p.lesson.Steps[i].Name) {
			unsolved = append(unsolved, p.lesson.StepName(i))
		}
	}
	done := len(owed) - len(unsolved)
	further := len(r.Lesson.Solved) - done
	p.card.Visit, p.card.Change = p.Visit.Visit, p.changeResult
	return p.card.View(r,
		view.El("div", view.Say("p.note", p.lesson.Title()),
			view.Say("h1", words.Say("card.title")).Set("id", "card").Set("tabindex", "-1"),
			p.card.Words(r, words.Say("card.ask"))),
		view.El("ul.marks",
			view.Say("li", words.Say("card.steps", "n", done, "of", len(owed))),
			view.If(unsolved != nil, view.Say("li", words.Say("card.unsolved", "steps", text.Join(" · ", unsolved...)))),
			view.If(further > 0, view.Say("li", words.Say("card.further", "n", further))),
			view.Say("li", words.Say("card.won", "n", r.Lesson.Retries+1)),
			view.Say("li", words.Say("card.helped", "n", r.Lesson.Helped))).Hook("score"),
		ui.Row(ui.Button(words.Say("card.close"), func() {
			*p.handingIn() = false
			p.Focus("hand-in")
		}), p.onward(p.current(), true)))
}
