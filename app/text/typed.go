package text

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Refusal is an error that can be shown to the reader in any language.
type Refusal struct{ Reason Phrase }

func (r *Refusal) Error() string { return r.Reason.Plain(Languages()[0]) }

// Explain returns what to tell the reader about err: nothing if it is nil.
func Explain(err error) Phrase {
	if err == nil {
		return nil
	}
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Reason
	}
	return Literal(err.Error())
}

// Quote repeats what the reader typed, shortened if it is long.
func Quote(typed string) Phrase {
	const longest = 30
	typed = strings.TrimSpace(typed)
	runes := []rune(typed[:min(len(typed), utf8.UTFMax*(longest+1))])
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	return words.Say("quote", "typed", string(runes))
}

// quotePart quotes all that was typed if the part has been rewritten since.
func quotePart(part, typed string) Phrase {
	if strings.Contains(typed, part) {
		return Quote(part)
	}
	return Quote(typed)
}

// LongestTyped bounds, in bytes, what is read from a one-line field or a parameter.
const LongestTyped = 2000

// CheckLength refuses a text of more than so many bytes, before any work is spent on it.
func CheckLength(field Phrase, typed string, longest int) error {
	if len(typed) <= longest {
		return nil
	}
	return &Refusal{words.Say("refuse.length", "field", field, "typed", Quote(typed), "max", longest)}
}

// Limit names a number field and the values that it accepts.
type Limit struct {
	Field    Phrase
	Min, Max int64
}

// Read returns the whole number that the reader typed, or a Refusal that names
// the field, the cause and the limit.
func (l Limit) Read(typed string) (int64, error) { return l.ReadPart(typed, typed) }

// ReadPart is Read for a part of what was typed, such as an item of SplitList.
func (l Limit) ReadPart(part, typed string) (int64, error) {
	cleaned := clean(part[:min(len(part), LongestTyped)])
	if !isWhole(cleaned) {
		cleaned = Numerals(part)
	}
	unsigned, negative := strings.CutPrefix(cleaned, "-")
	if !negative {
		unsigned = strings.TrimPrefix(cleaned, "+")
	}
	n, whole := parseWhole(unsigned)
	var cause string
	switch {
	case len(part) > LongestTyped:
		cause = "refuse.long"
	case cleaned == "" && clean(part) == "":
		cause = "refuse.empty"
	case !whole && strings.ContainsFunc(part, isWordy) || !whole && !strings.Contains(typed, part):
		// A word means little alone, and words may well be a whole number: "two dozen".
		cause, part = "refuse.words", typed
	case !whole:
		cause = "refuse.nonsense"
	case n < l.Min || negative:
		cause = "refuse.small"
	case n > l.Max || n == tooLarge:
		cause = "refuse.large"
	default:
		return n, nil
	}
	maximum := Number(l.Max)
	if l.Max == 1e18 {
		maximum = Power(10, 18)
	}
	return 0, &Refusal{words.Say("refuse", "field", l.Field, "min", l.Min, "max", maximum,
		"cause", words.Say(cause, "typed", quotePart(part, typed)))}
}

// isWordy is false for the e of 1e6.
func isWordy(r rune) bool { return unicode.IsLetter(r) && r != 'e' }

// clean maps what keyboards and pasting produce to plain ASCII: wide digits,
// superscripts, accents, dashes, odd spaces and invisible marks.
func clean(typed string) string {
	var out strings.Builder
	raised := false
	for _, r := range typed {
		digit := strings.IndexRune(superscripts, r)
		if digit >= 0 && !raised {
			out.WriteByte('^')
		}
		raised = digit >= 0
		switch {
		case raised:
			r = '0' + rune(len([]rune(superscripts[:digit])))
		case unicode.Is(unicode.Cf, r):
			continue
		case unicode.IsSpace(r):
			r = ' '
		case r >= '！' && r <= '～':
			r += '!' - '！'
		case strings.ContainsRune("‐‑‒–—−", r):
			r = '-'
		case r == '’':
			r = '\''
		}
		r = unicode.ToLower(r)
		if accented := strings.IndexRune("áéíóú", r); accented >= 0 {
			r = rune("aeiou"[accented/len("á")])
		}
		out.WriteRune(r)
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

// tooLarge stands for every whole number that does not fit an int64.
const tooLarge = math.MaxInt64

// parseWhole reads 41, 1.000, 2^10, 1e6 or 2.5e6.
func parseWhole(s string) (n int64, whole bool) {
	if base, exponent, found := strings.Cut(strings.Replace(s, "**", "^", 1), "^"); found {
		b, baseWhole := parseGrouped(base)
		e, exponentWhole := parseGrouped(exponent)
		return scale(1, b, e), baseWhole && exponentWhole && (b != 0 || e != 0)
	}
	mantissa, exponent, found := strings.Cut(s, "e")
	if !found {
		return parseGrouped(s)
	}
	e, exponentWhole := parseDigits(strings.TrimPrefix(exponent, "+"))
	units, decimals, _ := strings.Cut(strings.Replace(mantissa, ",", ".", 1), ".")
	m, mantissaWhole := parseDigits(units + decimals)
	places := int64(len(decimals))
	// Three decimals could as well be a group of thousands: 1.000e3.
	return scale(m, 10, e-places), exponentWhole && mantissaWhole && places != 3 && places <= e
}

func isWhole(s string) bool {
	_, whole := parseWhole(strings.TrimSpace(s))
	return whole
}

// scale returns n·base^exponent, or tooLarge.
func scale(n, base, exponent int64) int64 {
	for range min(exponent, 64) {
		if base != 0 && n > tooLarge/base {
			return tooLarge
		}
		n *= base
	}
	return n
}

// parseGrouped reads digits, either bare or in threes with one kind of mark.
func parseGrouped(s string) (n int64, whole bool) {
	s = strings.TrimSpace(s)
	mark := strings.IndexAny(s, "., '")
	if mark < 0 {
		return parseDigits(s)
	}
	if mark == 0 || mark > 3 || s[0] == '0' {
		return 0, false
	}
	groups := strings.Split(s, s[mark:mark+1])
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return 0, false
		}
	}
	return parseDigits(strings.Join(groups, ""))
}

const decimalDigits = "0123456789"

func parseDigits(s string) (n int64, whole bool) {
	if s == "" || strings.Trim(s, decimalDigits) != "" {
		return 0, false
	}
	n, err := strconv.ParseInt(s, 10, 64)
	if err != nil {
		return tooLarge, true
	}
	return n, true
}
