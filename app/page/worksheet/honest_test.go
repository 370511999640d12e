package worksheet

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"corro/app/course"
	"corro/app/progress"
	"corro/app/view"
	"corro/solver/josephus"
	"corro/solver/nim"
)

// These tests read sheets as a pupil would, and know nothing of a puzzle's Facts.

// printed is the English of one question on a sheet, and of its answer in the key.
type printed struct {
	question, answer string
	// gone lists the seats that its ring shows empty.
	gone []int64
}

func (p *printed) read(n *view.Node, into *string) {
	switch {
	case n == nil:
		return
	case n.Tag == "svg":
		p.look(n)
		return
	case n.Phrase != nil:
		*into += strings.ReplaceAll(n.Phrase.Plain("en"), "\u00a0", " ") + " "
	}
	for _, child := range n.Children {
		p.read(child, into)
	}
}

func (p *printed) look(n *view.Node) {
	for _, attr := range n.Attrs {
		if attr.Name == "data-pick" && slices.Contains(strings.Fields(strings.ReplaceAll(n.Classes, ".", " ")), "gone") {
			p.gone = append(p.gone, numbers(attr.Value)...)
		}
	}
	for _, child := range n.Children {
		if child != nil {
			p.look(child)
		}
	}
}

// items returns a page's exercises, and then its ticket's questions.
func items(n *view.Node) (found []*view.Node) {
	if n == nil {
		return nil
	} else if strings.Contains(n.Classes, "pair") || n.Tag == "ol" {
		return n.Children
	}
	for _, child := range n.Children {
		found = append(found, items(child)...)
	}
	return found
}

func readSheet(s *sheet) (all []printed) {
	s.parts.Finish()
	questions, answers := items(s.questions()), items(s.key())
	for i, item := range questions {
		var p printed
		p.read(item, &p.question)
		new(printed).read(answers[i], &p.answer)
		all = append(all, p)
	}
	return all
}

var (
	number   = regexp.MustCompile(`\d+`)
	sentence = regexp.MustCompile(`[^.?:]{30,}`)
	// strategies are the words in which the lessons state their rules.
	strategies = regexp.MustCompile(`multiple of|remainder|equal|bundle|partner|power of two|2r|2 · |half|even seats`)
	falsehood  = regexp.MustCompile(`“[^”]*” Why does that fail`)

	limit      = regexp.MustCompile(`Take (?:1 (?:to|or) (\d+)|any amount)`)
	positions  = regexp.MustCompile(`with (\d+) (?:matches|counters)|piles of ([\d, and]+)|\(([\d, ]+)\)|leaves? (\d+)|from (\d+) to \d+\.`)
	people     = regexp.MustCompile(`(\d+) people sit|circle of (\d+),`)
	wantedSeat = regexp.MustCompile(`would seat (\d+) win`)
	leaving    = regexp.MustCompile(`Seats? ([\d, and]+) leaves?\.`)
)

func numbers(s string) (found []int64) {
	for _, digits := range number.FindAllString(s, -1) {
		n, _ := strconv.ParseInt(digits, 10, 64)
		found = append(found, n)
	}
	return found
}

// mentioned saves reading each question again for every other.
var mentioned = map[[2]string][][]int64{}

// mentions returns what each match of a pattern holds.
func mentions(pattern *regexp.Regexp, s string) [][]int64 {
	found, known := mentioned[[2]string{pattern.String(), s}]
	if !known {
		for _, match := range pattern.FindAllStringSubmatch(s, -1) {
			found = append(found, numbers(strings.Join(match[1:], " ")))
		}
		mentioned[[2]string{pattern.String(), s}] = slices.Clip(found)
	}
	return slices.Clip(found)
}

// games reads the positions that a question prints, with their piles in order, and its rules if it gives them.
func games(question string) (found []nim.Position, rules nim.Rules, stated bool) {
	most := mentions(limit, question)
	if most == nil {
		return nil, rules, false
	} else if most[0] != nil {
		rules = nim.Limited(most[0][0])
	}
	if strings.Contains(question, "the same from both") {
		rules.Take = nim.Named(nim.Wythoff)
	}
	rules.LastLoses = strings.Contains(question, "last one loses")
	lists := mentions(positions, question)
	if _, options, _ := strings.Cut(question, "those that are safe"); strings.Contains(question, "one pile. Take 1") {
		lists = append(lists, slices.Collect(slices.Chunk(numbers(options), 1))...)
	}
	for _, piles := range lists {
		found = append(found, sorted(rules.At(piles...)))
	}
	return found, rules, true
}

func sorted(p nim.Position) nim.Position { return p.At(slices.Sorted(slices.Values(p.Piles))...) }

// pilesLeak says how one question about piles spoils another, if it does.
func pilesLeak(shown, asked printed) string {
	seen, rules, stated := games(shown.question)
	own, ownRules, ownStated := games(asked.question)
	switch {
	case !stated || !ownStated || rules != ownRules:
		return ""
	case strings.Contains(asked.question, "Mark every number"):
		return "has the rules of the strip"
	case strings.Contains(asked.question, "Spot the mistake"), strings.Contains(asked.question, "Order the lines"):
		own = own[:min(len(own), 1)]
	case strings.Contains(asked.question, "It is your turn"), strings.Contains(asked.question, "You start,"):
		for _, move := range own[0].WinningMoves() {
			own = append(own, sorted(own[0].After(move)))
		}
	}
	for _, p := range own {
		if slices.ContainsFunc(seen, p.Equal) {
			return fmt.Sprint("prints ", p.Piles)
		}
	}
	return ""
}

// circleLeak says how one question about a circle spoils another, if it does.
func circleLeak(shown, asked printed) string {
	seen, own := mentions(people, shown.question), mentions(people, asked.question)
	third := strings.Contains(shown.question, "every third")
	if seen == nil || own == nil || third != strings.Contains(asked.question, "every third") {
		return ""
	} else if seen[0][0] == own[0][0] {
		return "is the same circle"
	}
	if seat := mentions(wantedSeat, asked.question); seat != nil && strings.Contains(shown.question, "Which seat ") &&
		josephus.Classic(seen[0][0]).Survivor() == seat[0][0] {
		return "is a circle which that seat wins"
	}
	if seats := mentions(leaving, asked.answer); seats != nil {
		// The same seats must leave the same circle, as far as the smaller goes.
		before := func(gone []int64) []int64 {
			return slices.DeleteFunc(slices.Sorted(slices.Values(gone)), func(seat int64) bool { return seat > min(seen[0][0], own[0][0]) })
		}
		after := before(slices.Concat(asked.gone, seats[0]))
		if also := mentions(leaving, shown.answer); also != nil && (slices.Equal(after, before(shown.gone)) ||
			slices.Equal(before(asked.gone), before(shown.gone)) && slices.Equal(before(seats[0]), before(also[0])) && len(before(seats[0])) > 3) {
			return "shows or asks that round"
		}
	}
	return ""
}

// leaks lists the ways in which a sheet answers its own questions.
func leaks(sheet []printed) (found []string) {
	for i, shown := range sheet {
		if word := strategies.FindString(falsehood.ReplaceAllString(shown.question, "")); word != "" {
			found = append(found, fmt.Sprintf("%q says %q", shown.question, word))
		}
		blanked := number.ReplaceAllString(shown.question, "#")
		for j, asked := range sheet {
			if i == j {
				continue
			}
			leak := pilesLeak(shown, asked) + circleLeak(shown, asked)
			for _, part := range sentence.FindAllString(number.ReplaceAllString(asked.answer, "#"), -1) {
				if strings.Contains(blanked, strings.TrimSpace(part)) {
					leak = "prints “" + part + "”"
				}
			}
			if leak != "" {
				found = append(found, fmt.Sprintf("%q %s, and spoils %q", shown.question, leak, asked.question))
			}
		}
	}
	return found
}

func TestNoSheetAnswersOneOfItsOwnQuestions(t *testing.T) {
	for _, topic := range course.Topics() {
		for level := 1; level <= progress.Levels; level++ {
			for seed := range int64(25) {
				sheet := readSheet(newSheet(topic, level, seed))
				if len(sheet) != 11 {
					t.Fatalf("%s has %d questions", topic, len(sheet))
				}
				if found := leaks(sheet); found != nil {
					t.Errorf("%s, level %d, seed %d: %s", topic, level, seed, found[0])
					break
				}
			}
		}
	}
}

func TestEachKindOfLeakWouldBeNoticed(t *testing.T) {
	const two, one = " Take any amount from one pile. The last one wins. ", " Take 1 or 2. The last one wins. "
	round := printed{"In a circle of 9, every second", "Seats 2, 4, 6 and 8 leave.", nil}
	for _, sheet := range [][]printed{
		{{question: "So I leave a pair of equal piles."}},
		{{question: "So seat 1 always says “1”, never leaves, and wins."}, {answer: "So seat 1 always says “1”, never leaves, and wins."}},
		{{question: "piles of 6 and 8." + two}, {question: "piles of 8 and 6." + two}},
		{{question: two + "(5, 5) (4, 8)"}, {question: "piles of 5 and 7." + two + "It is your turn."}},
		{{question: "with 18 matches." + one}, {question: one + "Mark every number from 0 to 19"}},
		{{question: "In a circle of 13, every second"}, {question: "13 people sit"}},
		{{question: "23 people sit. Which seat wins?"}, {question: "20 people sit. With how many would seat 15 win?"}},
		{round, {"In a circle of 11, every second", "Seats 1, 5 and 9 leave.", []int64{2, 4, 6, 8, 10}}},
		{round, {"In a circle of 11, every second", "Seats 2, 4, 6, 8 and 10 leave.", nil}},
	} {
		if leaks(sheet) == nil {
			t.Errorf("nothing is found in %v", sheet)
		}
	}
	if rings := readSheet(newSheet("josephus", 2, 7)); len(rings[0].gone) == 0 {
		t.Error("the empty seats of a ring are not seen")
	}
}
