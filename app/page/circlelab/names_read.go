package circlelab

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"corro/app/game/circle"
	"corro/app/text"
)

const (
	maxNameLength = 60
	longestList   = 50_000
)

// readNames reads a pasted list. Its records are its lines or, on a single
// line, what semicolons or tabs separate. Commas separate names too, unless
// most records look like one person in two parts: "García, Ana", or a
// spreadsheet's row.
func readNames(typed string) ([]string, error) {
	if err := text.CheckLength(words.Say("names.field"), typed, longestList); err != nil {
		return nil, err
	}
	records := split(typed, "\r\n\u2028")
	if len(records) == 1 {
		records = split(typed, ";\t")
	}
	var cells, people []string
	inParts, listed := 0, false
	for _, record := range records {
		if len(records) > 1 {
			record = unnumbered(record) // a spreadsheet's first column
		}
		parts := split(record, ",;\t")
		for i, part := range parts {
			parts[i] = strings.Join(strings.Fields(unnumbered(part)), " ")
		}
		joint := ", "
		if strings.Contains(record, "\t") {
			joint = " "
		} else if len(parts) > 2 || len(parts) == 2 && strings.HasSuffix(record, ",") {
			listed = true
		}
		if len(parts) > 1 {
			inParts++
		}
		if len(parts) > 0 {
			cells, people = append(cells, parts...), append(people, strings.Join(parts, joint))
		}
	}
	if listed || len(people) == 1 || 2*inParts <= len(people) {
		people = cells
	}
	return people, checkNames(people)
}

func checkNames(people []string) error {
	if len(people) == 0 || len(people) > circle.MaxSeats {
		return &text.Refusal{Reason: words.Say("names.refuse.count", "n", len(people), "max", circle.MaxSeats)}
	}
	for _, name := range people {
		if utf8.RuneCountInString(name) > maxNameLength {
			return &text.Refusal{Reason: words.Say("names.refuse.long", "typed", text.Quote(name), "max", maxNameLength)}
		}
	}
	return nil
}

// split cuts at any of the separators, and drops blank pieces and the padding of the rest.
func split(s, separators string) []string {
	var pieces []string
	for _, piece := range strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		piece = strings.TrimFunc(piece, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '"' })
		if piece != "" {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// unnumbered drops a list's "12.", "3)" or bullet from before a name.
func unnumbered(s string) string {
	rest := strings.TrimLeft(s, "0123456789")
	name := strings.TrimLeft(rest, ".)º°:-–•*,; \t\u00a0\"")
	if name == rest || strings.Trim(name, "0123456789,; \t") == "" {
		return s
	}
	return name
}
