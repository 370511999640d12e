package text_test

import (
	"testing"
	"testing/fstest"

	"corro/app/text"
)

func catalog(entries string) *text.Catalog {
	files := fstest.MapFS{}
	for _, language := range text.Languages() {
		files["words/test."+string(language)+".txt"] = &fstest.MapFile{Data: []byte(entries)}
	}
	return text.Open(files, "test")
}

func TestPhrases(t *testing.T) {
	words := catalog("# Comment.\r\nleft: {n|# match|# matches}\r\nplace: {n:ordinal}\nname:\n  <b>{who}</b>\n\n  stays\n")
	for _, test := range []struct {
		phrase   text.Phrase
		language text.Language
		want     string
	}{
		{words.Say("left", "n", 1), "en", "1 match"},
		{words.Say("left", "n", int64(12345)), "en", "12\u202f345 matches"},
		{words.Say("place", "n", 21), "en", "21st"},
		{words.Say("place", "n", 112), "en", "112th"},
		{words.Say("place", "n", 3), "es", "3.º"},
		{words.Say("name", "who", `<i a="{n}">`), "en", "<b>&lt;i a=&#34;{n}&#34;&gt;</b> stays"},
		{words.Say("name", "who", text.Power(2, 10)), "en", "<b>2¹⁰</b> stays"},
		{text.And(text.Numbers([]int{1, 2, 3})...), "es", "1, 2 y 3"},
		{text.Join(" · ", nil, text.Number(-4), nil), "en", "−4"},
	} {
		if got := test.phrase.HTML(test.language); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
	if got := words.Say("name", "who", "<&lt;'").Plain("en"); got != "<&lt;' stays" {
		t.Errorf("plain text is %q", got)
	}
}

func TestAGapPanics(t *testing.T) {
	words := catalog("left: {n|one|many}")
	for name, phrase := range map[string]text.Phrase{
		"entry": words.Say("right"), "value": words.Say("left"), "number": words.Say("left", "n", "1"),
	} {
		t.Run("missing "+name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			phrase.HTML("en")
		})
	}
}

// The grammar's special cases are optional entries, so only this test misses them.
func TestEachLanguagesOrdinalsAndLists(t *testing.T) {
	words := catalog("place: {n:ordinal}\nfeminine: {n:ordinal-feminine}")
	var places []text.Phrase
	for _, n := range []int{1, 2, 3, 4, 11, 12, 13} {
		places = append(places, words.Say("place", "n", n))
	}
	or := func(numbers ...int) string { return text.Or(text.Numbers(numbers)...).Plain("es") }
	for want, got := range map[string]string{
		"1st, 2nd, 3rd, 4th, 11th, 12th or 13th": text.Or(places...).Plain("en"),
		"1.ª":                                    words.Say("feminine", "n", 1).Plain("es"),
		"6 o 7":                                  or(6, 7),
		"7 u 8":                                  or(7, 8),
		"10 u 11":                                or(10, 11),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
