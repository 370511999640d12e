package class

import (
	"slices"

	"corro/app/course"
	"corro/app/game"
	"corro/app/lesson"
	"corro/app/result"
	"corro/app/result/card"
	"corro/app/text"
	"corro/app/view"
)

// work is one piece of work that was set, and what came back.
type work struct {
	key, topic string
	// set gives the level and the seed of exercises; it is nil for a lesson.
	set *result.Set
	// counted are the rows that the totals take in.
	rows, counted []*row

	// parts are the table in batches, the mistakes, and the explanations in batches.
	// So many are fresh; the rest show the last gathering until their turn comes.
	parts []*view.Node
	fresh int
}

func (w *work) lesson() *lesson.Lesson { return course.LessonAt(w.topic, 0) }

func (w *work) title() text.Phrase {
	if w.set == nil {
		return words.Say("work.lesson", "title", course.Title(w.topic))
	}
	return words.Say("work.set", "title", course.Title(w.topic), "level", w.set.Level, "seed", w.set.Seed)
}

// column is an exercise, or a step that a lesson asks for.
type column struct {
	number int
	name   text.Phrase
}

func (w *work) columns() (columns []column) {
	for i, verdict := range w.rows[0].verdicts {
		columns = append(columns, column{i + 1, verdict.Exercise.Title})
	}
	if w.set == nil {
		for _, i := range w.lesson().Owed() {
			columns = append(columns, column{i + 1, w.lesson().StepName(i)})
		}
	}
	return columns
}

// outcomes says how a row did in each column. A step is solved, or it is not.
func (w *work) outcomes(r *row) (outcomes []result.Outcome, right int) {
	for _, verdict := range r.verdicts {
		outcomes = append(outcomes, verdict.Outcome)
	}
	if w.set == nil {
		for i, step := range w.lesson().Owed() {
			if outcomes = append(outcomes, result.Skipped); slices.Contains(r.Lesson.Solved, w.lesson().Steps[step].Name) {
				outcomes[i] = result.Right
			}
		}
	}
	for _, outcome := range outcomes {
		if outcome == result.Right {
			right++
		}
	}
	return outcomes, right
}

// marks has one for each result.Outcome.
var marks = [...]string{"–", "✗", "✗✓", "?", "(✓)", "✓"}

func (w *work) sayOutcome(outcome result.Outcome) text.Phrase {
	if w.set != nil {
		return card.Outcome(outcome)
	}
	if outcome == result.Right {
		return words.Say("step.right")
	}
	return words.Say("step.skipped")
}

func (w *work) slipName(exercise int, mistake *game.Mistake) text.Phrase {
	return course.LessonAt(w.topic, int64(exercise)).SlipName(mistake.Slip)
}

func (r *row) name() text.Phrase {
	if r.Pupil == "" {
		return words.Say("nameless")
	}
	return text.Literal(r.Pupil)
}

// note says what sets a row apart from a pupil's only attempt, if anything.
func (r *row) note() text.Phrase {
	var note text.Phrase
	if r.attempt > 1 && r.Attempt == 1 {
		note = words.Say("attempt.or-namesake", "n", r.attempt)
	} else if r.attempt > 1 {
		note = words.Say("attempt", "n", r.attempt)
	}
	if r.original != nil {
		note = text.Join("; ", note, words.Say("same-card", "name", r.original.name()))
	}
	return note
}

// heading is the row's name, with its note.
func (r *row) heading(tag string) *view.Node {
	heading := view.Say(tag, r.name()).Set("translate", "no")
	if note := r.note(); note != nil {
		heading.Add(view.Say("small", text.Spaced(note)).Hook("attempt"))
	}
	return heading
}

func names(rows []*row) text.Phrase {
	var all []text.Phrase
	for _, r := range rows {
		all = append(all, r.name())
	}
	return text.Join(" · ", all...)
}

// batch is how many rows are worth a frame. It fills whole lines of one to four explanations.
const batch = 48

// glimpse is how many rows of a new table are painted before the rest is drawn.
const glimpse = 8

// drawMore draws parts until it has done so many rows' worth, and returns how many that leaves.
func (w *work) drawMore(rows int) int {
	batches := (len(w.rows) + batch - 1) / batch
	if len(w.parts) != 2*batches+1 {
		w.parts = make([]*view.Node, 2*batches+1)
	}
	if w.parts[0] == nil && len(w.rows) > 2*glimpse && rows > 0 {
		w.parts[0] = w.drawTable(w.rows[:glimpse], true).StaticHTML()
		return 0
	}
	for ; w.fresh < len(w.parts) && rows > 0; w.fresh++ {
		from := w.fresh % (batches + 1) * batch
		some := w.rows[min(from, len(w.rows)):min(from+batch, len(w.rows))]
		switch rows -= len(some); {
		case w.fresh < batches:
			w.parts[w.fresh] = w.drawTable(some, from == 0).StaticHTML()
		case w.fresh == batches:
			w.parts[w.fresh] = w.drawMistakes().StaticHTML()
		default:
			w.parts[w.fresh] = w.drawExplanations(some, from == 0).StaticHTML()
		}
	}
	return rows
}

// drawExplanations sets the pupils' own words side by side.
func (w *work) drawExplanations(rows []*row, first bool) *view.Node {
	cards := view.El("ul.explanations")
	for _, r := range rows {
		said := view.Say("p", text.Literal(r.Words)).Set("dir", "auto")
		if r.Words == "" {
			said = view.Say("p.note", words.Say("wordless"))
		}
		cards.Add(view.El("li", r.heading("b"), said).Hook("explanation"))
	}
	switch {
	case !first:
		return cards
	case w.set == nil:
		return view.El("div", view.Say("h3", words.Say("rules")), cards)
	}
	return view.El("div", view.Say("h3", words.Say("explanations")), view.Say("p", w.explain().Ask), cards)
}

func (w *work) explain() game.Why { return course.Explain(w.topic, w.set.Level, w.set.Seed) }
