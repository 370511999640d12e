package address

import (
	"strings"
	"unicode"

	"corro/app/text"
	"corro/solver/josephus"
)

// readCounting reads what was typed for k: a count, or a list of them.
func readCounting(c josephus.Circle, typed string) (josephus.Circle, error) {
	if err := text.CheckLength(circleField("k"), typed, text.LongestTyped); err != nil {
		return c, err
	}
	next, worded, err := readCount(c, typed)
	if err == nil || worded {
		return next, err
	}
	if _, notOne := (text.Limit{Max: josephus.MaxN}).Read(typed); notOne == nil {
		return c, err
	}
	if k := countedAloud(typed); k > 0 {
		return c.WithK(k), nil
	}
	// A bare "2,5" may be two and a half.
	listed := strings.ContainsAny(strings.TrimSpace(typed), "; ") || strings.Count(typed, ",") > 1 || strings.HasSuffix(text.Numerals(typed), text.Dots)
	if items, _ := text.SplitList(circleField("k"), typed); listed && len(items) > 1 && !text.HasWords(typed) {
		return readCounts(c, typed)
	}
	return c, refuse("circle.refuse.k", "cause", text.Explain(err))
}

// countedAloud reads "one, two, three" in words, which is one count and not three. Anything else is 0.
func countedAloud(typed string) (k int64) {
	for word := range strings.FieldsFuncSeq(text.Numerals(typed), func(r rune) bool { return strings.ContainsRune(" ,;_¡", r) }) {
		if k++; word != digits(k) || strings.ContainsFunc(typed, unicode.IsDigit) {
			return 0
		}
	}
	return k
}

// MayBeRhyme reports whether a text that is no count could be a rhyme. Only the
// reader can tell: "the next one along" has four beats too.
func MayBeRhyme(typed string) bool {
	c, err := readRhyme(josephus.Classic(1), typed)
	return err == nil && c.K() > 1 && !strings.ContainsFunc(typed, unicode.IsDigit)
}

// ReadK reads one count, in any of the ways that the circle lab takes it.
func ReadK(typed string) (int64, error) {
	if err := text.CheckLength(circleField("k"), typed, text.LongestTyped); err != nil {
		return 0, err
	}
	c, _, err := readCount(josephus.Classic(1), typed)
	return c.K(), err
}

// readCount reads "3", "every 3rd", "de 3 en 3" or "skip 2". The words of a count
// set worded, even if its number is refused.
func readCount(c josephus.Circle, typed string) (_ josephus.Circle, worded bool, err error) {
	if strings.ContainsFunc(typed, unicode.IsLetter) && isForm("circle.alternate", plain(typed), plain(text.Numerals(typed))) {
		return c.WithK(2), true, nil
	}
	count, skips := cutLead(typed, "circle.skip")
	if worded = skips; !skips {
		count, worded = cutLead(typed, "circle.every")
	}
	for _, by := range forms("circle.by", text.Languages()...) {
		if first, again, found := strings.Cut(strings.ToLower(count), " "+by+" "); found && text.Numerals(first) == text.Numerals(again) {
			count, worded, skips = again, true, false // to skip along two by two is to count by twos
		}
	}
	limit, extra := text.Limit{Field: circleField("k"), Min: 1, Max: josephus.MaxK}, int64(0)
	if skips {
		extra, limit = 1, text.Limit{Field: words.Say("circle.skipped"), Max: josephus.MaxK - 1}
	}
	k, err := limit.ReadPart(count, typed)
	if err != nil {
		return c, worded, err
	}
	return c.WithK(k + extra), worded, nil
}

// readCounts reads "3, 5", which repeats, or "1, 2, 3…", which grows.
func readCounts(c josephus.Circle, typed string) (josephus.Circle, error) {
	limit := text.Limit{Field: circleField("counts"), Min: 1, Max: josephus.MaxK}
	items, err := text.SplitList(limit.Field, typed)
	if err != nil {
		return c, err
	}
	growing := false
	for len(items) > 0 && items[len(items)-1] == text.Dots {
		items, growing = items[:len(items)-1], true
	}
	if len(items) == 0 {
		items = []string{typed}
	}
	counts, even := make([]int64, len(items)), len(items) > 1
	for i, item := range items {
		if growing && i == 2 { // the first two set the rest
			limit.Max = josephus.MaxN
		}
		if counts[i], err = limit.ReadPart(item, typed); err != nil {
			return c, &text.Refusal{Reason: words.Say("circle.refuse.counts", "cause", text.Explain(err))}
		}
		even = even && (i == 0 || counts[i] >= counts[i-1] && counts[i]-counts[i-1] == counts[1]-counts[0])
	}
	var next josephus.Circle
	switch {
	case growing && !even:
		return c, refuseCircle("counts", words.Say("circle.refuse.step", "typed", text.Quote(typed)))
	case int64(len(counts)) > josephus.MaxBeats:
		return c, tooLongAList("counts", josephus.MaxBeats)
	case growing && counts[1] > counts[0]:
		next, err = c.WithGrowingCounts(counts[0], counts[1]-counts[0])
	default:
		next, err = c.WithCounts(counts...)
	}
	if err != nil {
		return c, tooManyToChange("counts", c.N())
	}
	return next, nil
}

func tooManyToChange(name string, n int64) error {
	return refuseCircle(name, words.Say("circle.refuse.changing", "n", n, "max", josephus.MaxChangingN))
}

func readRhyme(c josephus.Circle, typed string) (josephus.Circle, error) {
	if err := text.CheckLength(circleField("rhyme"), typed, text.LongestTyped); err != nil {
		return c, err
	}
	// "3" and "skip 2" are counts, but "one" is a rhyme.
	rhyme := cleanRhyme(typed)
	if count, _ := cutLead(rhyme, "circle.skip"); strings.Trim(count, "0123456789e' ") == "" {
		if counted, _, err := readCount(c, rhyme); err == nil {
			return counted, nil
		}
	}
	next, err := c.WithRhyme(rhyme)
	if err != nil {
		return c, refuseCircle("rhyme", words.Say("circle.refuse.rhyme", "max", josephus.MaxBeats))
	}
	return next, nil
}

// cleanRhyme keeps a rhyme's words, in small letters, with the hyphens and apostrophes inside them.
func cleanRhyme(typed string) string {
	var clean []rune
	gap := "" // what has come since the last letter
	for _, r := range strings.ToLower(typed) {
		switch {
		case unicode.Is(unicode.Cf, r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r):
			gap += string(r)
			continue
		case gap == "" || clean == nil:
		case gap == "-" || gap == "‐" || gap == "‑":
			clean = append(clean, '-')
		case gap == "'" || gap == "’":
			clean = append(clean, '\'')
		default:
			clean = append(clean, ' ')
		}
		clean, gap = append(clean, r), ""
	}
	return string(clean)
}
