package ui

import (
	"strings"
	"unicode/utf8"

	"corro/app/text"
	"corro/app/view"
)

// Sentence is a rule that can be edited in place. Each ___ in the phrase, which
// must lie outside any tag, gives way to the next of the blanks, so every language
// has them in the same order.
func Sentence(phrase text.Phrase, blanks ...*view.Node) *view.Node {
	// The punctuation that starts a piece is kept on the line of the blank before it.
	piece := func(i int, punctuation bool) *view.Node {
		return view.Text(func(out *strings.Builder, language text.Language) {
			if pieces := strings.Split(phrase.HTML(language), "___"); i < len(pieces) {
				part := strings.TrimLeft(pieces[i], ".,;:?!")
				if punctuation {
					part = strings.TrimSuffix(pieces[i], part)
				}
				out.WriteString(part)
			}
		})
	}
	sentence := view.El("p.sentence", piece(0, false))
	for i, blank := range blanks {
		sentence.Add(view.El("span.blank", blank, piece(i+1, true)), piece(i+1, false))
	}
	return sentence
}

// Blank fits an Input or a Select for a Sentence: it has a name for screen
// readers, and an Input is as wide as its text.
func Blank(label text.Phrase, field *view.Node) *view.Node {
	const widest = 26
	if field.Tag == "input" {
		field.Int("size", int64(min(max(utf8.RuneCountInString(*field.Field), 1), widest)))
	}
	return field.Label(label)
}
