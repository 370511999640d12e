package address

import (
	"slices"
	"strings"

	"corro/app/text"
	"corro/solver/nim"
)

// forms lists what may be typed for an entry, the usual form of each language first.
func forms(key string, languages ...text.Language) (all []string) {
	for _, language := range languages {
		all = append(all, strings.Split(words.Say(key).Plain(language), ", ")...)
	}
	return all
}

// cutLead is strings.CutPrefix for the forms of an entry, in any language and either case.
func cutLead(typed, key string) (rest string, found bool) {
	return cutAny(strings.TrimSpace(typed), forms(key, text.Languages()...)...)
}

// TypeTake is what a field shows for the amounts, which ReadTake reads back.
func TypeTake(take nim.Take, language text.Language) string {
	written := take.String()
	if take.Kind() != nim.OneToMost && take.Kind() != nim.FromSet {
		return forms("take."+written, language)[0]
	}
	if from, to, found := strings.Cut(written, "-"); found && from != to && !strings.ContainsAny(written, ",;") {
		return words.Say("take.range", "from", from, "to", to).Plain(language)
	}
	return Spaced(written)
}

// Spaced is a link's list as a field shows it, since 1,4 is a decimal in Spanish. A long one must still fit the field.
func Spaced(list string) string {
	if spaced := strings.NewReplacer(", ", ", ", ",", ", ", ";", ", ").Replace(list); len(spaced) <= text.LongestTyped {
		return spaced
	}
	return list
}

// sayTake quotes the amounts as a field shows them.
func sayTake(take nim.Take) text.Phrase {
	return func(out *strings.Builder, language text.Language) {
		text.Quote(TypeTake(take, language))(out, language)
	}
}

var unaccented = strings.NewReplacer("á", "a", "é", "e", "í", "i", "ó", "o", "ú", "u", "’", "'", "-", " ", "_", " ", ",", " ", "...", " …", "…", " …")

// plain drops what people type differently: case, accents, commas and spacing.
func plain(typed string) string {
	return strings.Join(strings.Fields(unaccented.Replace(strings.ToLower(typed))), " ")
}

// isForm reports whether any of these plain texts is a form of an entry, in any language.
func isForm(key string, texts ...string) bool {
	return slices.ContainsFunc(forms(key, text.Languages()...), func(form string) bool { return slices.Contains(texts, plain(form)) })
}

// ReadTake reads the amounts that a move may take: "1-6" or "up to 6", a set such as
// "1, 3, 4", or "any" or a rule's name in any of the site's languages.
func ReadTake(typed string) (nim.Take, error) {
	if err := text.CheckLength(words.Say("game.take"), typed, text.LongestTyped); err != nil {
		return nim.Take{}, err
	}
	spans, err := text.Limit{Field: words.Say("game.take"), Min: 1, Max: nim.MaxPile}.ReadSpans(typed)
	if err != nil {
		return readTakeName(typed, err)
	}
	if len(spans) == 1 && spans[0].From == 1 {
		return nim.UpTo(spans[0].To)
	}
	var listed [nim.MaxTabled + 1]bool
	var amounts []int64
	for _, span := range spans {
		if span.To > nim.MaxTabled {
			return nim.Take{}, refuse("refuse.amount", "n", span.To, "max", nim.MaxTabled)
		}
		for amount := span.From; amount <= span.To; amount++ {
			if !listed[amount] {
				listed[amount], amounts = true, append(amounts, amount)
			}
		}
	}
	take, err := nim.Set(amounts...)
	if err != nil {
		return take, refuse("refuse.amounts", "n", len(amounts), "max", nim.MaxListed)
	}
	return take, nil
}

// NamedTakes lists the amounts that are typed as a word.
func NamedTakes() []nim.Take {
	takes := []nim.Take{nim.Any()}
	for _, name := range nim.Names() {
		takes = append(takes, nim.Named(name))
	}
	return takes
}

// startsAs reports whether a list is three or more of the first amounts of an endless rule, and dots.
func startsAs(take nim.Take, bare string) bool {
	terms, endless := strings.CutSuffix(bare, " "+text.Dots)
	if take.Name() == nim.Fibonacci {
		terms = strings.Replace(terms, "1 1 2", "1 2", 1)
	}
	count := strings.Count(terms, " ") + 1
	if kind := take.Kind(); !endless || count < 3 || kind != nim.AnyAmount && kind != nim.FromSequence {
		return false
	}
	return terms == plain(writeList(nim.Rules{Take: take}.At(nim.MaxTabled).Amounts(0, count), 0))
}

// readTakeName reads a word, or else says why it is not numbers either.
func readTakeName(typed string, notNumbers error) (nim.Take, error) {
	word, bare := plain(typed), plain(text.Numerals(typed))
	for _, take := range NamedTakes() {
		if isForm("take."+take.String(), word, bare) || startsAs(take, bare) {
			return take, nil
		}
	}
	if text.HasWords(typed) {
		return nim.Take{}, refuse("refuse.name", "typed", text.Quote(typed))
	}
	if strings.HasSuffix(bare, text.Dots) {
		return nim.Take{}, refuse("refuse.endless", "typed", text.Quote(typed))
	}
	if strings.ContainsAny(bare, text.Dots+text.LowerBounds) { // which have their own advice
		return nim.Take{}, notNumbers
	}
	return nim.Take{}, refuse("refuse.take", "cause", text.Explain(notNumbers))
}
