//go:build !js

package text

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// sources is every package of the app, so that these tests cover all its words.
var sources = os.DirFS("..")

// catalogs returns the entries of each words file in one language, by the
// file's path without its language.
func catalogs(t *testing.T, language Language) map[string]map[string]string {
	t.Helper()
	found := map[string]map[string]string{}
	err := fs.WalkDir(sources, ".", func(file string, _ fs.DirEntry, err error) error {
		name, matches := strings.CutSuffix(file, "."+string(language)+".txt")
		if err != nil || !matches {
			return err
		}
		source, err := fs.ReadFile(sources, file)
		found[name] = Entries(string(source))
		return err
	})
	if err != nil || len(found) == 0 {
		t.Fatalf("found %d files words/*.%s.txt: %v", len(found), language, err)
	}
	return found
}

var placeholder = regexp.MustCompile(`\{(\w+)(?::[\w-]+|\|[^{}|]*\|[^{}|]*)?\}`)

func placeholders(entry string) []string {
	names := map[string]bool{}
	for _, match := range placeholder.FindAllStringSubmatch(entry, -1) {
		// A count that only picks a word's form may be needed in one language alone.
		if !strings.Contains(match[0], "|") || strings.Contains(match[0], "#") {
			names[match[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// grammarFile holds what each language does in its own way.
const grammarFile = "text/words/text"

func TestEveryEntryIsInEveryLanguageWithTheSamePlaceholders(t *testing.T) {
	first := Languages()[0]
	for _, other := range Languages()[1:] {
		compare(t, first, other)
		compare(t, other, first)
	}
}

func compare(t *testing.T, from, to Language) {
	t.Helper()
	optional, translations := regexp.MustCompile(`^(ordinal[.-]|(and|or)\.before\.)`), catalogs(t, to)
	for name, entries := range catalogs(t, from) {
		if translations[name] == nil {
			t.Errorf("app/%s.%s.txt is missing", name, to)
			continue
		}
		for key, entry := range entries {
			translation, found := translations[name][key]
			switch {
			case name == grammarFile && optional.MatchString(key):
			case !found:
				t.Errorf("app/%s.%s.txt lacks %q", name, to, key)
			case !slices.Equal(placeholders(entry), placeholders(translation)):
				t.Errorf("app/%s: %q has %v in %s and %v in %s", name, key, placeholders(entry), from, placeholders(translation), to)
			}
		}
	}
}

func TestEveryLanguageWithAGrammarIsRegistered(t *testing.T) {
	files, _ := fs.Glob(sources, grammarFile+".*.txt")
	for _, file := range files {
		if code, found := FindLanguage(strings.Split(file, ".")[1]); !found {
			t.Errorf("Languages, in app/text/language.go, lacks %q", code)
		}
	}
}

func TestEveryNumberFormIsDefinedByItsLanguage(t *testing.T) {
	formed := regexp.MustCompile(`\{\w+:([\w-]+)\}`)
	for _, language := range Languages() {
		for name, entries := range catalogs(t, language) {
			for key, entry := range entries {
				for _, match := range formed.FindAllStringSubmatch(entry, -1) {
					if !words.has(language, match[1]) {
						t.Errorf("app/%s.%s.txt lacks %q, which %q of %s needs", grammarFile, language, match[1], key, name)
					}
				}
			}
		}
	}
}

func TestALanguageSetsItsOwnGrammar(t *testing.T) {
	site := words
	t.Cleanup(func() { words = site })
	words = Open(fstest.MapFS{"words/french.en.txt": {Data: []byte(
		"singular: 0 1\nordinal: {n}e\nordinal.only.1: {n}er\nsample: {n|# tour|# tours}, {n:ordinal}")}}, "french")
	for n, want := range map[int]string{0: "0 tour, 0e", 1: "1 tour, 1er", 2: "2 tours, 2e", 101: "101 tours, 101e"} {
		if got := words.Say("sample", "n", n).Plain("en"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryEntryIsWellFormed(t *testing.T) {
	for _, language := range Languages() {
		for name, entries := range catalogs(t, language) {
			for key, entry := range entries {
				if strings.ContainsAny(key, " <") || strings.ContainsAny(placeholder.ReplaceAllString(entry, ""), "{}") {
					t.Errorf("%s.%s.txt: %q has a bad name or placeholder", name, language, key)
				}
				decoder := xml.NewDecoder(strings.NewReader("<entry>" + strings.ReplaceAll(entry, "<br>", "") + "</entry>"))
				decoder.Entity = map[string]string{"nbsp": " "}
				var err error
				for err == nil {
					_, err = decoder.Token()
				}
				if !errors.Is(err, io.EOF) {
					t.Errorf("%s.%s.txt: %q: %v", name, language, key, err)
				}
			}
		}
	}
}
