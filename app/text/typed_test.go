package text

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var people = Limit{Field: Literal("People"), Min: 1, Max: 1e18}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for want, typings := range map[int64][]string{
		41:        {"41", " 41 ", "041", "41.", "el 41", "41st", "41.º", "+41", "４１", "\ufeff41\u200e", "41\n", "\t41\u00a0"},
		1000:      {"1.000", "1,000", "1 000", "1\u202f000", "1\u00a0000", "1'000", "1’000", "1e3", "1E+3", "10³", "10 ^ 3", "10**3"},
		1024:      {"2^10", "2¹⁰"},
		2_500_000: {"2.5e6", "2,5e6", "2.500.000"},
		1e18:      {"10^18", "1e18", "1,000,000,000,000,000,000", "1.000^6"},
	} {
		for _, typed := range typings {
			if got, err := people.Read(typed); got != want || err != nil {
				t.Errorf("Read(%q) = %d, %v; want %d", typed, got, err, want)
			}
		}
	}
}

func TestNumbersInWords(t *testing.T) {
	english := strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	spanish := strings.Fields(`uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve
		veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve`)
	count := func(words []string, tens, joint string) []string {
		words = slices.Clone(words)
		for ten := range strings.FieldsSeq(tens) {
			words = append(words, ten)
			for _, unit := range words[:9] {
				words = append(words, ten+joint+unit)
			}
		}
		return words
	}
	const tens = "twenty thirty forty fifty sixty seventy eighty ninety"
	for _, words := range [][]string{
		append(count(english, tens, "-"), "a hundred", "one hundred and one"), append(count(english, tens, " "), "one hundred"),
		append(count(spanish, "treinta cuarenta cincuenta sesenta setenta ochenta noventa", " y "), "cien"),
	} {
		for i, typed := range words {
			if got, err := people.Read(typed); got != int64(i+1) {
				t.Errorf("Read(%q) = %d, %v", typed, got, err)
			}
		}
	}
	for typed, want := range map[string]string{
		"mil": "[1000]", "a thousand": "[1000]", "a hundred and twenty-one": "[121]", "treinta y una cerillas": "[31]",
		"veinte y tres": "[20 3]", "twenty, one": "[20 1]", "twenty and one": "[20 1]", "treinta y 5": "[30 5]", "treinta, cinco": "[30 5]",
		"treinta y cuarenta y dos": "[30 42]", "treinta y diez": "[30 10]", "cien y mil": "[100 1000]", "a thousand and a hundred": "[1000 100]",
		"doscientas cerillas": "[200]", "ciento uno": "[101]", "novecientos noventa y nueve": "[999]", "doscientos y tres": "[200 3]",
		"dos mil veinticuatro": "[2024]", "mil quinientos": "[1500]", "treinta y un mil": "[31000]", "cien mil": "[100000]",
		"un millón de personas": "[1000000]", "dos mil millones": "[2000000000]", "tres millones doscientos cinco mil diez": "[3205010]",
		"two hundred": "[200]", "two hundred three": "[203]", "fifteen hundred": "[1500]", "two thousand and twenty-four": "[2024]",
		"twenty-one thousand": "[21000]", "a hundred thousand": "[100000]", "a million": "[1000000]", "one, ten, hundred": "[1 10 100]",
		"three million two hundred and five thousand and ten": "[3205010]", "dos, mil": "[2 1000]", "mil y dos mil": "[1000 2000]",
		"one hundred and two hundred": "[100 200]", "one thousand and two thousand": "[1000 2000]",
	} {
		if got, err := people.ReadList(typed); fmt.Sprint(got) != want {
			t.Errorf("ReadList(%q) = %v, %v; want %s", typed, got, err, want)
		}
	}
}

func TestRefusalsNameTheFieldTheCauseAndTheLimit(t *testing.T) {
	for cause, typings := range map[string][]string{
		"is empty":              {"", "  "},
		"is not a whole number": {"1.5", "1,00", "0.500", "1.000,000", "1234.567", "4 1", "41..", "1e", "1.25e1", "1.000e3", "2^-1", "0^0", "--3", "+-5", "-+5", "++5", "+−5", "-"},
		"we do not understand":  {"abc", "<b>", "two dozen", "mil mil", "two hundred hundred", "doscientos trescientos", "dos mil tres mil", "cero mil", "twenty-one two", "4 or 1", "twenty, one", "veinte y tres", "twenty ten", "treinta y cero"},
		"is too small":          {"0", "-3", "−3", "0^5"},
		"is too large":          {"1000000000000000001", "10^19", "2^64", "9^99999999999999999999", "1e999", strings.Repeat("9", LongestTyped)},
		"is too long":           {strings.Repeat("9", 1<<20), "5" + strings.Repeat(" ", LongestTyped) + "x"},
	} {
		for _, typed := range typings {
			_, err := people.Read(typed)
			if err == nil {
				t.Errorf("Read(%q) was accepted", typed)
			} else if said := err.Error(); !strings.HasPrefix(said, "People: ") || !strings.Contains(said, cause) ||
				!strings.Contains(said, "1 to 10¹⁸") || len(said) > 150 {
				t.Errorf("Read(%q): %s; want %q", typed, said, cause)
			}
		}
	}
}

func TestSpansAsPeopleTypeThem(t *testing.T) {
	for _, test := range []struct {
		want    []Span
		typings []string
	}{
		{[]Span{{1, 6}}, []string{"1-6", "1–6", "1..6", " 1 - 6 ", "1…6", "1 to 6", "1 a 6"}},
		{[]Span{{1, 1000}}, []string{"1-1,000", "1-1.000", "1-1 000", "1-10^3"}},
		{[]Span{{1, 1}, {3, 3}, {4, 4}}, []string{"1,3,4", "1, 3, 4", "1;3;4", "1 3 4", "{1, 3, 4}", "1,3,4,", "1, 3 or 4", "1, 3, or 4", "1 and 3 and 4", "1, 3 o 4", "1, 3 Y 4", "1 ó 3 ó 4"}},
		{[]Span{{1, 3}, {5, 5}}, []string{"1-3,5", "1–3 5"}},
		{[]Span{{7, 7}, {8, 8}}, []string{"7 u 8", "7\u00a0u\u00a08"}},
		{[]Span{{1, 1000}, {2000, 2000}}, []string{"1-1,000 or 2,000", "1 a 1 000 y 2 000"}},
		{nil, []string{"or", "1, +-5", "", ",", "6-1", "1-", "-6", "1-2-3, 5", "1--3", "1-2-", "1, -3", "0-6", "1.5", "x"}},
	} {
		for _, typed := range test.typings {
			if got, err := people.ReadSpans(typed); !slices.Equal(got, test.want) || (err != nil) != (test.want == nil) {
				t.Errorf("ReadSpans(%q) = %v, %v; want %v", typed, got, err, test.want)
			}
		}
	}
}

func TestAListTellsThousandsFromSeparatorsOrSaysThatItCannot(t *testing.T) {
	for want, typings := range map[string][]string{
		"[1000]":      {"1,000", "1 000", "1.000", "1\u00a0000"},
		"[1000000]":   {"1,000,000", "1 000 000"},
		"[12500 3]":   {"12\u202f500, 3", "12.500,3", "12500 y 3"},
		"[1000 2050]": {"1,000,2,050", "1,000; 2,050", "1,000, 2,050", "1 000 2 050", "1,000 and 2,050"},
		"[5 100]":     {"5,100", "5 100", "5, 100", "5;100"},
		"[1 10 100]":  {"1,10,100", "1, 10 or 100"},
		"[1 0 0]":     {"1,0,0"},
		"[1 2 3]":     {"01,02,03"},
		"ambiguous":   {"1,000,500", "1,500,000", "1,00", "1, 000", "1,0000", "1234,000", "1,500; 2,500", "1,500 2,500", "1 000 500"},
	} {
		for _, typed := range typings {
			items, err := SplitList(people.Field, typed)
			numbers := make([]int64, len(items))
			for i, item := range items {
				numbers[i], _ = people.ReadPart(item, typed)
			}
			if got := fmt.Sprint(numbers, err); !strings.Contains(got, want) {
				t.Errorf("SplitList(%q) gives %s, want %s", typed, got, want)
			}
		}
	}
}

func TestEverySmallWordIsReadAsItsOwnMark(t *testing.T) {
	for _, language := range Languages() {
		var phrases []string
		for phrase := range strings.SplitSeq(strings.TrimSuffix(clean(words.Say("small-words").Plain(language)), ","), ", ") {
			want, isMark := strings.CutPrefix(phrase, "= ")
			if !isMark {
				phrases = append(phrases, phrase)
				continue
			}
			for _, phrase := range phrases {
				if word, mark := nextWord(phrase + " 1"); word != phrase || mark != want {
					t.Errorf("%s: %q is read as %q, %q; want %q", language, phrase, word, mark, want)
				}
			}
			phrases = nil
		}
	}
}

func TestAListReadsAsTheSiteWritesIt(t *testing.T) {
	for _, numbers := range [][]int64{{1, 3, 4}, {7, 8}, {2, 11}, {5, 100, 12_500}, {1000, 1_000_000}} {
		for _, language := range Languages() {
			for _, list := range []Phrase{Or(Numbers(numbers)...), AndNumbers(numbers)} {
				spans, err := people.ReadSpans(list.Plain(language))
				if !slices.EqualFunc(spans, numbers, func(s Span, n int64) bool { return s == Span{n, n} }) {
					t.Errorf("%q is read as %v, %v", list.Plain(language), spans, err)
				}
			}
		}
	}
}

func TestSpainsOtherLanguagesGetSpanish(t *testing.T) {
	for asked, want := range map[string]Language{
		"ca": "es", "ca-ES-valencia,en-US,en": "es", "GL-es": "es", "eu,en": "es", "en,ca": "en", "fr,es-MX": "es", "ja": "en", "": "en",
	} {
		if got := ChooseLanguage(asked); got != want {
			t.Errorf("%q gets %q, want %q", asked, got, want)
		}
	}
	for _, language := range Languages() {
		if got := ChooseLanguage(string(language)); got != language {
			t.Errorf("%q gets %q", language, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"41", "1.000", "2^10", "2.5e6", "10⁶", "1-6", "1, 3 or 4", "1,000,5", "-3", "del 1 al 5.º", "1, 3, 5, …, 9", "between two and 4", "3-4-5", "6 max", "al menos 2 y menos de treinta y uno", "2 o más"} {
		f.Add(seed)
	}
	anything := Limit{Max: math.MaxInt64 - 1}
	f.Fuzz(func(t *testing.T, typed string) {
		n, err := anything.Read(typed)
		if plain, plainErr := strconv.ParseUint(typed, 10, 62); plainErr == nil && (err != nil || uint64(n) != plain) {
			t.Errorf("Read(%q) = %d, %v", typed, n, err)
		}
		if again, againErr := anything.Read(Digits(n)); n < 0 || again != n || againErr != nil {
			t.Errorf("%d is written %q and read back as %d, %v", n, Digits(n), again, againErr)
		}
		spans, err := anything.ReadSpans(typed)
		if err != nil && strings.Contains(Explain(err).HTML("es"), "<") {
			t.Errorf("the refusal of %q holds markup", typed)
		}
		for _, span := range spans {
			if span.From < 0 || span.From > span.To {
				t.Errorf("ReadSpans(%q) = %v", typed, spans)
			}
		}
	})
}
