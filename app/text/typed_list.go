package text

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Span is a run of whole numbers, both ends included. A lone number has equal ends.
type Span struct{ From, To int64 }

var rangeSpaces = strings.NewReplacer(" - ", "-", " -", "-", "- ", "-", " → ", markTo, " ≤ ", markTo)

// mostSpans bounds what dots can stand for.
const mostSpans = 10_000

// ReadSpans reads a list, as SplitList cuts it, of numbers and ranges such as "1-6",
// "fewer than 7" or "1, 2, …, 6". The ends of a range that stands alone may be grouped: "1-1,500".
func (l Limit) ReadSpans(typed string) ([]Span, error) {
	if err := CheckLength(l.Field, typed, LongestTyped); err != nil {
		return nil, err
	}
	plain := Numerals(typed)
	switch least, most, bounded := readBounds(plain); {
	case bounded && most != tooLarge:
		plain = strconv.FormatInt(max(least, l.Min), 10) + markTo + strconv.FormatInt(most, 10)
	case bounded:
		from, err := l.ReadPart(strconv.FormatInt(max(least, l.Min), 10), typed)
		return nil, cmp.Or[error](err, &Refusal{words.Say("refuse.open", "field", l.Field, "typed", Quote(typed), "from", from, "to", min(from+5, l.Max))})
	case strings.HasPrefix(plain, markUpTo): // "up to 3, or 7"
		plain = strconv.FormatInt(l.Min, 10) + markTo + strings.Trim(plain, markUpTo+" ")
	}
	items, err := split(l.Field, plain, typed)
	for _, mark := range [...]string{"-", markTo, markUpTo, Dots} {
		if from, to, _ := strings.Cut(plain, mark); isWhole(from) && isWhole(to) {
			items, err = []string{from + markTo + to}, nil
		}
	}
	if len(items) == 0 && err == nil {
		items = []string{typed}
	}
	var spans []Span
	for i := 0; i < len(items) && err == nil; i++ {
		var span Span
		if items[i] != Dots {
			span, err = l.readSpan(items[i], typed)
			spans = append(spans, span)
			continue
		}
		if i++; i < len(items) {
			span, err = l.readSpan(items[i], typed)
		}
		if spans = continued(spans, span); spans == nil && err == nil {
			err = &Refusal{words.Say("refuse.dots", "field", l.Field, "typed", Quote(typed))}
		}
	}
	if err != nil {
		return nil, err
	}
	return spans, nil
}

// readBounds reads "≤ 6", "6 ≤" or "≥ 2 ; < 5", with each kind of bound at most once.
// One that is missing is 0, or tooLarge.
func readBounds(plain string) (least, most int64, ok bool) {
	const marks = LowerBounds + upperBounds
	least, most = -1, tooLarge
	for plain != "" {
		at := strings.IndexAny(plain, marks)
		if at < 0 {
			return 0, 0, false
		}
		mark, size := utf8.DecodeRuneInString(plain[at:])
		number, rest := plain[:at], plain[at+size:]
		if at == 0 { // the number runs to the next clause
			end := strings.IndexAny(strings.Replace(rest, ", ", "; ", 1)+markAnd, marks+markAnd)
			number, rest = rest[:end], rest[end:]
		}
		n, whole := parseWhole(strings.TrimSpace(number))
		n = min(n, tooLarge-2) // which is still too large for any field
		switch {
		case whole && mark == '≥' && least < 0:
			least = n
		case whole && mark == '>' && least < 0 && at == 0:
			least = n + 1
		case whole && mark == '≤' && most == tooLarge:
			most = n
		case whole && mark == '<' && most == tooLarge && at == 0:
			most = n - 1
		default:
			return 0, 0, false
		}
		plain, ok = strings.TrimLeft(rest, ",; "), true
	}
	// "Up to 2, or 5 or more" is no range.
	return max(least, 0), most, ok && (least < 0 || least <= most)
}

// continued carries the first terms on to the last by their step, or returns nil. A step
// above 1 must be seen twice, since "1, 4, …, 100" may be squares and "2, 4, …, 64" powers.
func continued(terms []Span, last Span) []Span {
	step := int64(1)
	if len(terms) > 2 {
		step = terms[1].From - terms[0].From
	}
	for i, term := range terms {
		if term.From != term.To || term.From >= last.From || i > 0 && term.From-terms[i-1].From != step {
			return nil
		}
	}
	if len(terms) == 0 || step < 1 {
		return nil
	}
	first := terms[0].From
	if step == 1 {
		return []Span{{first, last.To}}
	}
	if (last.From-first)%step != 0 || (last.From-first)/step > mostSpans {
		return nil
	}
	for n := first + step*int64(len(terms)); n < last.From; n += step {
		terms = append(terms, Span{n, n})
	}
	return append(terms, last)
}

func (l Limit) readSpan(item, typed string) (span Span, err error) {
	from, to, found := strings.Cut(item, markTo)
	if !found {
		from, to, _ = strings.Cut(item, "-")
	}
	if from == "" || to == "" {
		from, to = item, item
	}
	if span.From, err = l.ReadPart(strings.TrimSpace(from), typed); err != nil {
		return span, err
	}
	if span.To, err = l.ReadPart(strings.TrimSpace(to), typed); err != nil {
		return span, err
	}
	if span.From > span.To {
		return span, &Refusal{words.Say("refuse.backwards", "field", l.Field, "typed", quotePart(item, typed), "from", span.To, "to", span.From)}
	}
	return span, nil
}

// ReadList reads one number or more, as SplitList cuts them.
func (l Limit) ReadList(typed string) ([]int64, error) {
	items, err := SplitList(l.Field, typed)
	if len(items) == 0 {
		items = []string{typed}
	}
	numbers := make([]int64, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		numbers[i], err = l.ReadPart(items[i], typed)
	}
	if err != nil {
		return nil, err
	}
	return numbers, nil
}

// SplitList cuts the Numerals of a list at commas, semicolons and spaces, for
// ReadPart. A comma or a space may also group thousands: "5,100" is two numbers,
// "1,000" is one, and "1,000,500" is refused because it could be either.
func SplitList(field Phrase, typed string) ([]string, error) {
	if err := CheckLength(field, typed, LongestTyped); err != nil {
		return nil, err
	}
	return split(field, Numerals(typed), typed)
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
	return clean(typed)
}

// lastDigits counts the digits with which s ends.
func lastDigits(s string) int { return len(s) - len(strings.TrimRight(s, decimalDigits)) }

func split(field Phrase, plain, typed string) ([]string, error) {
	plain = rangeSpaces.Replace(plain)
	// "3-4-5" can be no range.
	if strings.Count(plain, "-") > 1 && strings.Trim(plain, decimalDigits+"-") == "" && !strings.Contains("-"+plain+"-", "--") {
		return strings.Split(plain, "-"), nil
	}
	const separators = ",; "
	var items []string
	mixed := false
	// grouped is set by a gap that must group thousands, and doubtful by one that may.
	grouped, doubtful := false, ""
	for rest := strings.Trim(plain, separators); rest != ""; {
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
			return nil, ambiguous(field, typed)
		case mayGroup:
			doubtful = gap
		}
		items, mixed = append(items, item), mixed || gap != "," && item != Dots
	}
	// In "1,500; 2,500" the commas are probably not what separates.
	if doubtful != "" && grouped || doubtful == "," && mixed {
		return nil, ambiguous(field, typed)
	}
	return items, nil
}

func ambiguous(field Phrase, typed string) error {
	return &Refusal{words.Say("refuse.ambiguous", "field", field, "typed", Quote(typed))}
}
