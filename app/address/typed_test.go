package address_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"corro/app/address"
	"corro/app/text"
)

// enter types in a lab's field, and returns what the link then holds.
func enter(name, typed string) (string, error) {
	switch name {
	case "take":
		take, err := address.ReadTake(typed)
		return take.String(), err
	case "piles":
		piles, err := address.ReadPiles(typed)
		return text.JoinNumbers(",", piles).Plain("en"), err
	}
	p, _ := address.ReadCircle(address.ParseQuery("n=12"))
	p, err := p.With(name, typed)
	if name == "k" {
		return p.Value("k") + p.Value("counts") + p.Value("rhyme"), err
	}
	return p.Value(name), err
}

var understood = map[string][]string{
	"take=1-6": {
		"1, 2, ..., 6", "1, 2, …, 6", "1,2,3,...,6", "1,2,...6", "1,2,..,6", "1, …, 6", "{1, 2, . . ., 5, 6}", "del 1 al 6", "1 al 6", "De uno a seis.",
		"máximo 6", "max 6", "MÁX. 6", "6 como máximo", "≤ 6", "desde 1 hasta 6", "between one and six", "take up to 6 matches", "no más de 6",
	},
	"take=1-1500":     {"1...1,500", "hasta 1.500", "1, 2, …, 1500", "entre 1 y 1 500"},
	"take=1-5":        {"al menos 1 y como mucho 5", "at least one but no more than five", "mínimo 1, máximo 5", "1 como mínimo y 5 como máximo", "5 o menos"},
	"take=2-4":        {"más de 1 y menos de 5", "at most 4 and at least 2", "no menos de dos pero no más de cuatro", "2 or more, up to 4"},
	"take=10-40":      {"de 10 a 40", "entre diez y cuarenta", "ten to forty"},
	"take=1-3,7":      {"up to 3 or 7"},
	"take=any":        {"at least one", "al menos una cerilla", "1 o más", "one or more", "más de cero", "1,2,3...", "1,2,3,4,5..."},
	"piles=5,5,5":     {"3 montones de 5", "Three piles of five matches", "tres filas de 5"},
	"k=12":            {"de doce en doce"},
	"k=21":            {"skip twenty people", "twenty-one", "veintiuno"},
	"k=32":            {"treinta y dos", "de treinta y dos en treinta y dos"},
	"take=1-3":        {"menos de 4", "fewer than 4", "less than four", "<4", "1,2,o 3", "1, 2 ó 3", "una, dos o tres fichas"},
	"take=1-2":        {"1 o 2 cerillas", "una o dos", "one or two", "1 cerilla o 2 cerillas", "1o2"},
	"take=1,3,4":      {"1-3-4", "1, 3..4", "entre 1, 3 y 4"},
	"take=1,3,5,7,9":  {"1, 3, 5, …, 9", "1,3,5...9"},
	"take=divisors":   {"divisor propio", "proper divisor", "los divisores", "cualquier divisor", "un divisor (no todo)"},
	"take=double":     {"twice the previous", "el doble de la anterior"},
	"take=squares":    {"1 4 9 etc.", "the squares"},
	"piles=21":        {"un montón de 21", "twenty one", "21 cerillas", "21."},
	"piles=3,4,5":     {"3 montones de 3, 4 y 5", "piles of 3, 4 and 5", "3-4-5", "3 - 4 - 5", "3, 4 y 5 fichas", "three, four and five"},
	"k=3":             {"de 3 en 3", "De tres en tres", "contando de 3 en 3", "cada 3", "uno de cada tres", "every 3rd", "every third person", "by threes", "3º", "3.º", "salta dos", "salta de 3 en 3"},
	"k=2":             {"skip one", "salta uno", "every other", "Every other person.", "uno sí, uno no", "Uno si y otro no", "skip once", "uno, dos", "uno,dos", "1 sí y 1 no", "una de cada dos", "saltando de dos en dos", "salta 1 y sale 1"},
	"k=3500":          {"3,500"},
	"k=3,5":           {"3, 5", "3 y 5", "3 and 5", "tres y cinco"},
	"k=1,2,3...":      {"1,2,3...", "1,2...", "1,2…", "1 2 3 etc", "uno, dos, tres…"},
	"k=4":             {"uno, dos, tres, cuatro", "One two three four!", "hasta 4", "sale una de cada cuatro", "1 de cada 4", "one in four", "se saltan tres"},
	"k=1,2":           {"1, 2"},
	"take=half":       {"la mitad o menos", "no more than half"},
	"take=primes":     {"2, 3, 5…", "2, 3, 5, 7, 11, 13, 17, etc."},
	"take=fibonacci":  {"1, 2, 3, 5…", "1,1,2,3,5,8,13,21..."},
	"n=2000":          {"2 mil", "2 thousand soldiers", "2mil"},
	"n=1000000":       {"1 millón", "1 million"},
	"counts=1,2,3...": {"1,2,3,...,n", "1 2 3 4 etc", "1, 2, 3 and so on", "1, 2, 3, etc..."},
	"keep=1-4":        {"del 1 al 4", "asientos 1 a 4", "1º, 2º, 3º y 4º", "1st 2nd 3rd 4th", "hasta el 4"},
	"place=5":         {"5º", "5°", "5o", "el quinto", "5th place"},
	"place=12":        {"último", "el ultimo", "the last one"},
	"n=41":            {"41 personas", "41 soldados", "41 alumnos", "41 prisoners"},

	"counts=100,200,300...": {"100,200,300..."},
	"rhyme=one":             {"one"},
	"rhyme=skip one":        {"skip one"},
}

// refused holds, by a field and part of its refusal, what must not be guessed at.
var refused = map[string][]string{
	"take=what the dots":          {"1, 3, …, 9", "1,3...9", "1, 2, 4, …, 64", "1, 4, …, 100", "1, 3, 5, …, 10", "…, 6", "3, 2, 1, …, 9", "2, 4, 6, …, 1e17"},
	"take=every amount that fits": {"potencias de 3", "1,3,9,27...", "1, 3, 9, etc.", "1, 2, …, n"},
	"take=do not know the rule":   {"1 or a prime", "2 docenas", "1 a 6 menos 3", "el último", "less than half", "not more than 3"},
	"take=no upper limit. Give the largest number too, as in 2–7.": {"al menos 2", "2 o más", "at least two", "more than 1"},
	"take=do not understand": {"a 3", "un 3", "un número del dos al cinco", "1 al 3 al 5", "hasta", "1 o menos de 4", "3 o más de 5", "1, 3 or more", "at most 2 or at least 5", "at least 1 and at least 2"},
	"take=too small":         {"cero o una", "hasta 0", "1 al −3", "menos de 1", "fewer than 0"},
	"take=too large":         {"at least 10^30", "fewer than 10^30"},
	"take=backwards":         {"del 6 al 1"},
	"piles=Piles: we do not understand “21 manzanas”": {"21 manzanas"},
	"piles=do not understand": {
		"3 de 5", "3 a 5", "1,5 mil", "3 y 5 mil", "dos docenas", "3 montones", "0 montones de 5", "3 montones de 4 y 5", "2 piles of 1,500",
		"2 montones de 3 y uno de 4", "2 piles of 3 and a pile of 4", "1 y 2 montones de 5",
	},
	"piles=not a whole number":                {"3-5"},
	"piles=from 1 to 12 piles":                {"13 piles of 5", "10^18 piles of 5"},
	"piles=too large":                         {"3, 10³⁰"},
	"k=do not understand “every other third”": {"every other third"},
	"k=do not understand":                     {"many", "de 3 en 4", "el de al lado", "kill the next person", "Pim, pam, pum", "dos sí, uno no", "3 de 5"},
	"k=not a whole number":                    {"1.5", "2,5"},
	"k=too large":                             {"200,000", "cada 10⁶"},
	"k=one fixed step":                        {"1, 2, 4…"},
	"keep=do not understand":                  {"the first 4", "los 4 últimos", "every 3rd"},
	"keep=no upper limit":                     {"at least 4"},
	"keep=Seats to keep: “13” is too large":   {"del 1 al 13"},
	"n=do not understand":                     {"último", "4 y 1", "twenty, one", "veinte y tres", "1.5 hundred", "2 mil 500", "2 mil millones"},
}

func TestNumbersAmongSmallWords(t *testing.T) {
	for param, typings := range understood {
		name, want, _ := strings.Cut(param, "=")
		for _, typed := range typings {
			if got, err := enter(name, typed); got != want || err != nil {
				t.Errorf("%s %q gives %s, %v; want %s", name, typed, got, err, want)
			}
		}
	}
	for param, typings := range refused {
		name, want, _ := strings.Cut(param, "=")
		for _, typed := range typings {
			if got, err := enter(name, typed); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s %q gives %s, %v; want %q", name, typed, got, err, want)
			}
		}
	}
}

func TestOnlyALinksRefusalNamesItsParameter(t *testing.T) {
	for _, name := range []string{"take", "piles", "place", "keep", "counts", "start"} {
		query := address.Query{{Name: "n", Value: "12"}, {Name: name, Value: "-1"}}
		_, linked := address.ReadGame(query)
		if linked == nil {
			_, linked = address.ReadCircle(query)
		}
		_, typed := enter(name, "-1")
		link, field := text.Explain(linked).Plain("es"), text.Explain(typed).Plain("es")
		if link != strings.Replace(field, ":", " ("+name+"):", 1) || strings.Contains(field, name) {
			t.Errorf("a link gets %q, and a field %q", link, field)
		}
	}
}

// The first thing that a refusal quotes was typed.
func FuzzQuoted(f *testing.F) {
	for _, table := range []map[string][]string{understood, refused} {
		for _, typings := range table {
			for _, typed := range typings {
				f.Add(typed)
			}
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if !utf8.ValidString(typed) || strings.ContainsAny(typed, "«»") {
			return
		}
		for _, name := range []string{"take", "piles", "n", "k", "counts", "keep", "place", "order"} {
			_, err := enter(name, typed)
			before, quoted, _ := strings.Cut(text.Explain(err).Plain("es"), "«")
			quoted, _, _ = strings.Cut(quoted, "»")
			if utf8.RuneCountInString(quoted) > 30 {
				quoted = strings.TrimSuffix(quoted, "…")
			}
			// After a full stop comes the advice, with examples of its own.
			if !strings.Contains(before, ".") && !strings.Contains(typed, quoted) {
				t.Errorf("%s %q: %v", name, typed, err)
			}
		}
	})
}
