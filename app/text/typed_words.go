package text

import (
	"cmp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// The marks that small words stand for, besides digits and Dots.
const (
	markIdle    = "_"
	markEnding  = "º"
	markAnd     = ";"
	markTo      = "→"
	markUpTo    = "≤"
	markBetween = "["
	markScale   = "×"
)

// LowerBounds are how Numerals writes "at least" and "more than".
const LowerBounds, upperBounds = "≥>", markUpTo + "<"

// Dots is how Numerals writes an ellipsis or "etc.", and Last how it writes "the last".
const (
	Dots = "…"
	Last = "last"
)

// smallWords is the entry "small-words" of every language, cleaned. It is read when first needed.
var (
	smallWords     string
	smallWordsOnce sync.Once
)

func readSmallWords() {
	for _, language := range Languages() {
		smallWords += ", " + clean(words.Say("small-words").Plain(language))
	}
}

// Numerals rewrites numbers among small words as digits and marks: "del uno al
// 4º" is "1 → 4". Any other word stays, to be refused, since it may change the
// meaning: "2 dozen".
func Numerals(typed string) string {
	rest := strings.ReplaceAll(cleanList(typed[:min(len(typed), LongestTyped)]), ". . .", Dots)
	plain, between, gap := "", false, false
	for rest != "" {
		word, mark := nextTerm(rest, !strings.ContainsAny(plain, decimalDigits))
		rest = rest[len(word):]
		counted := lastDigits(strings.TrimRight(plain, " ")) > 0
		switch {
		case mark == markBetween:
			mark, between = markIdle, true
		case mark == markAnd && between:
			mark, between = markTo, false
		case word == ",":
			between = false
		case word == ".." && counted && startsWithDigit(rest):
			mark = markTo // as programmers write a range
		}
		// Numbers with only words between them are no list: "3 of 5", "the first 4".
		if counted && startsWithDigit(cmp.Or(mark, word)) && (gap || mark != "") {
			plain += markIdle
		}
		gap = mark != "" && mark != markEnding || gap && word == " "
		switch mark {
		case "":
			plain += word
		case markIdle, markEnding:
		default:
			plain += " " + mark + " "
		}
	}
	return clean(strings.TrimRight(strings.TrimLeft(plain, "{[(¡¿ "), "}])!?.,; "))
}

// nextTerm is nextWord, but a number of several words is one term: "dos mil treinta y uno".
// So is "2 mil" as the first number. Later, its digits could be decimals: "1.5 hundred".
func nextTerm(s string, first bool) (term, mark string) {
	if rest := strings.TrimLeft(s, decimalDigits); first && rest != s {
		if next := nextNumberWord(strings.TrimPrefix(rest, " ")); next.scales {
			n, _ := parseDigits(s[:len(s)-len(rest)])
			return s[:len(s)-len(next.rest)], strconv.FormatInt(scale(n, next.value, 1), 10)
		}
	}
	if n, rest := spelled(s, tooLarge); n > 0 {
		return s[:len(s)-len(rest)], strconv.FormatInt(n, 10)
	}
	return nextWord(s)
}

// numberWord is a small word that stands for a number above 0, with the text after it.
type numberWord struct {
	value int64
	// scales is set for such as "hundred", which multiply the number before them.
	scales bool
	// joint may join the word to a smaller number, as a space or a hyphen then may too.
	joint, rest string
}

func nextNumberWord(s string) (w numberWord) {
	if firstLetters(s) > 0 {
		word, mark := nextWord(s)
		mark, w.scales = strings.CutPrefix(mark, markScale)
		w.joint, w.rest = strings.TrimLeft(mark, decimalDigits), s[len(word):]
		w.value, _ = parseDigits(strings.TrimSuffix(mark, w.joint))
	}
	return w
}

// spelled reads the longest number in words that is below a bound, or else 0.
func spelled(s string, below int64) (n int64, rest string) {
	last := nextNumberWord(s)
	if last.value == 0 || last.value >= below {
		return 0, s
	}
	n, rest = last.value, last.rest
	for rest != "" && (rest[0] == ' ' || rest[0] == '-') {
		if next := nextNumberWord(rest[1:]); next.scales && rest[0] == ' ' && n < next.value && n*next.value < below {
			n, rest, last = n*next.value, next.rest, next
			continue
		}
		// The smaller number takes the place of noughts. "A thousand and a hundred" may be a list.
		noughts := scale(1, 10, int64(len(strconv.FormatInt(last.value, 10))-1))
		after, joined := strings.CutPrefix(rest[1:], last.joint+" ")
		if joined || rest[0] == '-' {
			noughts = min(noughts, 100)
		}
		smaller, after := spelled(after, noughts)
		// In "one hundred and two hundred", the two starts another number.
		if next := nextNumberWord(strings.TrimPrefix(after, " ")); last.joint == "" || smaller == 0 || next.scales && next.value <= last.value {
			break
		}
		n, rest, last.joint = n+smaller, after, ""
	}
	return n, rest
}

// nextWord returns the longest small word with which s starts, and its mark, or else the first word or character.
func nextWord(s string) (word, mark string) {
	if size := len(s) - len(strings.TrimLeft(s, ".…")); size > 1 {
		return s[:size], Dots
	}
	_, size := utf8.DecodeRuneInString(s)
	word = s[:max(size, firstLetters(s))]
	if s[0] < 'a' && s[0] != '.' {
		return word, ""
	}
	smallWordsOnce.Do(readSmallWords)
	for end := len(word); end <= len(s); end += max(1, firstLetters(s[end:])) {
		at := strings.Index(smallWords, ", "+s[:end])
		if at < 0 || s[end-1] == ',' {
			break
		}
		if _, row, found := strings.Cut(smallWords[at:], ", "+s[:end]+","); found && firstLetters(s[end:]) == 0 {
			_, row, _ = strings.Cut(row, "= ")
			mark, _, _ = strings.Cut(row, ",")
			word = s[:end]
		}
	}
	return word, mark
}

func firstLetters(s string) int { return len(s) - len(strings.TrimLeftFunc(s, unicode.IsLetter)) }

func startsWithDigit(s string) bool { return s != "" && s[0] >= '0' && s[0] <= '9' }

// HasWords reports whether Numerals leaves any word unread.
func HasWords(typed string) bool { return strings.ContainsFunc(Numerals(typed), isWordy) }
