package text

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// Catalog is one set of entries in every language, read from the files
// words/NAME.LANGUAGE.txt:
//
//	# A comment.
//	left: {n|Queda # cerilla|Quedan # cerillas}.
//	story:
//	  <p>Indented lines continue the entry.</p>
//	  <p>Seat {seat} is the {place:ordinal} to leave.</p>
//
// An entry is a fragment of HTML. {name} stands for a value, {name|one|other}
// for the form that fits a count, with # for the count itself, and
// {name:ordinal} for a form that the language defines.
type Catalog struct {
	name  string
	files map[Language]func() wordsFile
}

// wordsFile is a catalog in one language.
type wordsFile struct {
	source  string
	entries map[string]string
}

// Open returns the named catalog. Each file is read when first needed.
func Open(files fs.FS, name string) *Catalog {
	c := &Catalog{name: name, files: map[Language]func() wordsFile{}}
	for _, language := range Languages() {
		c.files[language] = sync.OnceValue(func() wordsFile {
			embedded, err := fs.ReadFile(files, "words/"+name+"."+string(language)+".txt")
			if err != nil {
				report(err.Error())
				return wordsFile{}
			}
			return wordsFile{string(embedded), resolve(string(embedded), language)}
		})
	}
	return c
}

func (c *Catalog) has(language Language, key string) bool {
	_, found := c.files[language]().entries[key]
	return found
}

// Has reports whether the catalog holds an entry. That makes the entry optional:
// only a test that reads it will notice if it is deleted.
func (c *Catalog) Has(key string) bool { return c.has(Languages()[0], key) }

// Say returns an entry with its placeholders filled from pairs of a name and a
// value. A value is an int, an int64, a Phrase, or a string, which is escaped.
//
// A missing entry or value panics when it is drawn by a test or by the build.
// A reader sees the key, or "…" for the value, and the page goes on.
func (c *Catalog) Say(key string, namesAndValues ...any) Phrase {
	return func(out *strings.Builder, language Language) {
		file := c.files[language]()
		file.trace(key)
		rest, found := file.entries[key]
		if !found {
			report(fmt.Sprintf("text: %s.%s.txt lacks %q", c.name, language, key))
			Literal(key)(out, language)
		}
		for rest != "" {
			var literal, placeholder string
			literal, rest, found = strings.Cut(rest, "{")
			out.WriteString(literal)
			if !found {
				return
			}
			placeholder, rest, _ = strings.Cut(rest, "}")
			filled := fill(placeholder, namesAndValues, language)
			if filled == nil {
				report(fmt.Sprintf("text: no fit value for {%s} in %q of %s.%s.txt", placeholder, key, c.name, language))
				filled = Literal("…")
			}
			filled(out, language)
		}
	}
}

// fill returns what a placeholder stands for, or nil if no value fits it.
func fill(placeholder string, namesAndValues []any, language Language) Phrase {
	name, forms, counted := strings.Cut(placeholder, "|")
	name, form, formed := strings.Cut(name, ":")
	value := valueNamed(name, namesAndValues)
	if small, ok := value.(int); ok {
		value = int64(small)
	}
	n, isNumber := value.(int64)
	switch {
	case isNumber && counted:
		one, other, _ := strings.Cut(forms, "|")
		if language.singular(n) {
			other = one
		}
		return markup(strings.ReplaceAll(other, "#", Digits(n)))
	case isNumber && formed:
		return language.numberForm(form, n)
	case isNumber:
		return Number(n)
	case counted || formed:
		return nil
	}
	switch value := value.(type) {
	case string:
		return Literal(value)
	case Phrase:
		return Join("", value)
	}
	return nil
}

func valueNamed(name string, namesAndValues []any) any {
	for i := 0; i+1 < len(namesAndValues); i += 2 {
		if namesAndValues[i] == name {
			return namesAndValues[i+1]
		}
	}
	return nil
}
