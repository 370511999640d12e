package game

import (
	"slices"

	"corro/app/text"
)

// ProofLine names one sentence of a proof, and the lines that it rests on.
type ProofLine struct {
	Key   string
	Needs []int64
}

// Line returns a ProofLine.
func Line(key string, needs ...int64) ProofLine { return ProofLine{key, needs} }

// Proof is its lines in one right order. A last line named StrayLine has no place in it.
type Proof []ProofLine

// StrayLine is the key of a line that proves nothing.
const StrayLine = "stray"

// early returns the first line of an order that comes before one it rests on.
func (lines Proof) early(order Answer) (line, needed int64, found bool) {
	for place, line := range order {
		for _, needed := range lines[line].Needs {
			if !slices.Contains(order[:place], needed) {
				return line, needed, true
			}
		}
	}
	return 0, 0, false
}

// Shuffle returns the lines in an order that is not already right.
func (lines Proof) Shuffle(d *Dice) []int64 {
	for {
		order := d.Shuffled(len(lines))
		if _, _, wrong := lines.early(order); wrong {
			return order
		}
	}
}

// AskOrder makes the exercise one of putting a proof's shuffled lines in order.
func (e *Exercise) AskOrder(lines Proof, shuffled []int64, say func(key string) text.Phrase) {
	letter := func(line int64) text.Phrase { return text.Literal(string(rune('A' + slices.Index(shuffled, line)))) }
	letters := func(chosen []int64) (named []text.Phrase) {
		for _, line := range chosen {
			named = append(named, letter(line))
		}
		return named
	}
	e.Form, e.Title, e.Ask = OrderedOptions, exerciseWords.Say("proof.title"), exerciseWords.Say("proof.ask")
	for _, line := range shuffled {
		e.Offer(line, exerciseWords.Say("proof.line", "letter", letter(line), "line", say(lines[line].Key)))
	}
	var rules []text.Phrase
	var leftOut text.Phrase
	for i, line := range lines {
		if line.Key == StrayLine {
			e.Ask = text.Join(" ", e.Ask, exerciseWords.Say("proof.ask.stray"))
			leftOut = exerciseWords.Say("proof.stray", "line", letter(int64(i)))
			continue
		}
		e.Key = append(e.Key, int64(i))
		if line.Needs != nil {
			rules = append(rules, exerciseWords.Say("proof.after", "line", letter(int64(i)), "needed", text.And(letters(line.Needs)...)))
		}
	}
	e.Nudge, e.Method = exerciseWords.Say("proof.nudge"), exerciseWords.Say("proof.method", "line", letter(e.Key[len(e.Key)-1]))
	e.Result = exerciseWords.Say("proof.result", "order", text.Join(", ", letters(e.Key)...))
	e.Solution = text.Join(" ", exerciseWords.Say("proof.why", "rules", text.Join("; ", rules...)), leftOut)
	e.Judge = func(a Answer) *Mistake {
		line, needed, early := lines.early(a)
		switch {
		case slices.Contains(a, int64(len(e.Key))):
			return &Mistake{"examples-prove", leftOut, e.Worked}
		case early:
			return &Mistake{"too-early", exerciseWords.Say("proof.too-early", "line", letter(line), "needed", letter(needed)), e.Worked}
		case len(a) < len(e.Key):
			return &Mistake{"unfinished", exerciseWords.Say("proof.unfinished", "count", len(e.Key)-len(a)), e.Worked}
		}
		return nil
	}
}
