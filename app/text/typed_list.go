package text

import (
	"slices"
	"strings"
)

// Span is a run of whole numbers, both ends included. A lone number has equal ends.
type Span struct{ From, To int64 }

var (
	rangeMarks  = strings.NewReplacer("...", "-", "..", "-", "…", "-")
	rangeSpaces = strings.NewReplacer(" - ", "-", " -", "-", "- ", "-")
)

// ReadSpans reads a list, as SplitList cuts it, of numbers and ranges such as
// "1-6" or "1..6". The ends of a range that stands alone may be grouped: "1-1,500".
func (l Limit) ReadSpans(typed string) ([]Span, error) {
	if err := CheckLength(l.Field, typed, LongestTyped); err != nil {
		return nil, err
	}
	cleaned := rangeSpaces.Replace(replaceWords(rangeMarks.Replace(cleanList(typed)), "range", "-"))
	items, err := splitCleaned(l.Field, cleaned)
	from, to, _ := strings.Cut(cleaned, "-")
	_, fromWhole := parseWhole(from)
	_, toWhole := parseWhole(to)
	if fromWhole && toWhole || len(items) == 0 && err == nil {
		items = []string{cleaned}
	} else if err != nil {
		return nil, err
	}
	spans := make([]Span, len(items))
	for i, item := range items {
		if spans[i], err = l.readSpan(item); err != nil {
			return nil, err
		}
	}
	return spans, nil
}

func (l Limit) readSpan(item string) (span Span, err error) {
	from, to, _ := strings.Cut(item, "-")
	if from == "" || to == "" {
		from, to = item, item
	}
	if span.From, err = l.Read(from); err != nil {
		return span, err
	}
	if span.To, err = l.Read(to); err != nil {
		return span, err
	}
	if span.From > span.To {
		return span, &Refusal{words.Say("refuse.backwards", "field", l.Field, "typed", Quote(item), "from", span.To, "to", span.From)}
	}
	return span, nil
}

// SplitList cuts a list of numbers at commas, semicolons, spaces and words such
// as "or". A comma or a space may also group thousands: "5,100" is two numbers,
// "1,000" is one, and "1,000,500" is refused because it could be either.
func SplitList(field Phrase, typed string) ([]string, error) {
	if err := CheckLength(field, typed, LongestTyped); err != nil {
		return nil, err
	}
	return splitCleaned(field, cleanList(typed))
}

// cleanList is clean for a list, in which the spaces that only ever group
// thousands must not become those that separate.
func cleanList(typed string) string {
	for _, space := range []string{"\u202f", "\u2009", "\u00a0"} {
		pieces := strings.Split(typed, space)
		typed = pieces[0]
		for _, piece := range pieces[1:] {
			if lastDigits(typed) > 0 && len(piece)-len(strings.TrimLeft(piece, decimalDigits)) == 3 {
				typed += "'" + piece
			} else {
				typed += " " + piece
			}
		}
	}
	return replaceWords(strings.Trim(clean(typed), "{}[]() "), "between", "; ")
}

// replaceWords replaces the words that an entry lists, in any language.
func replaceWords(cleaned, key, mark string) string {
	for _, language := range Languages() {
		for word := range strings.FieldsSeq(words.Say(key).Plain(language)) {
			cleaned = strings.ReplaceAll(cleaned, " "+word+" ", mark)
		}
	}
	return cleaned
}

// lastDigits counts the digits with which s ends.
func lastDigits(s string) int { return len(s) - len(strings.TrimRight(s, decimalDigits)) }

func splitCleaned(field Phrase, cleaned string) ([]string, error) {
	const separators = ",; "
	var items, gaps []string
	// grouped is set by a gap that must group thousands, and doubtful by one that may.
	grouped, doubtful := false, ""
	for rest := strings.Trim(cleaned, separators); rest != ""; {
		start := strings.TrimLeft(rest, separators)
		gap, item := rest[:len(rest)-len(start)], start
		if end := strings.IndexAny(start, separators); end >= 0 {
			item = start[:end]
		}
		rest = start[len(item):]
		if len(items) == 0 {
			items = append(items, item)
			continue
		}
		last := &items[len(items)-1]
		mayGroup := (gap == "," || gap == " ") && lastDigits(*last) > 0 && lastDigits(*last) <= 3 && len(item) == 3 && lastDigits(item) == 3
		padded := len(item) > 1 && item[0] == '0' && lastDigits(item) == len(item) && (*last)[0] != '0'
		switch {
		case padded && mayGroup:
			*last, grouped = *last+gap+item, true
			continue
		case padded:
			return nil, ambiguous(field, cleaned)
		case mayGroup:
			doubtful = gap
		}
		items, gaps = append(items, item), append(gaps, gap)
	}
	// In "1,500; 2,500" the commas are probably not what separates.
	if doubtful != "" && grouped || doubtful == "," && slices.ContainsFunc(gaps, func(gap string) bool { return gap != "," }) {
		return nil, ambiguous(field, cleaned)
	}
	return items, nil
}

func ambiguous(field Phrase, typed string) error {
	return &Refusal{words.Say("refuse.ambiguous", "field", field, "typed", Quote(typed))}
}
