package site

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"corro/app/text"
)

// catalog is one of the client's, with its keys apart so that they travel once for all languages.
type catalog struct {
	// path is that of its files, from the checkout's top folder and without their ".LANGUAGE.txt".
	path    string
	keys    []string
	entries map[text.Language]map[string]string
}

func clientCatalogs(dir string) (catalogs []catalog, err error) {
	checkout := os.DirFS(dir)
	err = fs.WalkDir(checkout, "app", func(name string, _ fs.DirEntry, err error) error {
		if name == "app/site" {
			return fs.SkipDir
		}
		stem, matches := strings.CutSuffix(name, wordsEnding(text.Languages()[0]))
		if !matches || path.Base(path.Dir(name)) != "words" {
			return err
		}
		c, err := readCatalog(checkout, stem)
		catalogs = append(catalogs, c)
		return err
	})
	return catalogs, err
}

func readCatalog(checkout fs.FS, stem string) (catalog, error) {
	c := catalog{path: stem, entries: map[text.Language]map[string]string{}}
	all := map[string]string{}
	for _, language := range text.Languages() {
		source, err := fs.ReadFile(checkout, stem+wordsEnding(language))
		if err != nil {
			return c, err
		}
		c.entries[language] = text.Entries(string(source))
		maps.Copy(all, c.entries[language])
	}
	c.keys = slices.Sorted(maps.Keys(all))
	return c, nil
}

// lines returns a language's entries in the order of the keys. Each starts with a colon, so one that it lacks is an empty line.
func (c catalog) lines(language text.Language) string {
	lines := make([]string, len(c.keys))
	for i, key := range c.keys {
		if entry, found := c.entries[language][key]; found {
			lines[i] = ":" + entry
		}
	}
	return strings.Join(lines, "\n")
}

func wordsEnding(language text.Language) string { return "." + string(language) + ".txt" }

func wordsAsset(language text.Language) string { return "words." + string(language) + ".json" }

// withoutWords has the compiler embed each catalog's path and keys in place of its text.
// By that path the client finds the entries in the files that addWords makes.
func withoutWords(dir string) (overlay, error) {
	catalogs, err := clientCatalogs(dir)
	indexes := overlay{}
	for _, c := range catalogs {
		for _, language := range text.Languages() {
			indexes[c.path+wordsEnding(language)] = []byte(c.path + "\n" + strings.Join(c.keys, "\n"))
		}
	}
	return indexes, err
}

// addWords adds a file for each language, with every catalog's entries by its path.
func (b *builder) addWords() error {
	catalogs, err := clientCatalogs(b.Dir)
	if err != nil {
		return err
	}
	for _, language := range text.Languages() {
		texts := map[string]string{}
		for _, c := range catalogs {
			texts[c.path] = c.lines(language)
		}
		var file bytes.Buffer
		encoder := json.NewEncoder(&file)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(texts); err != nil {
			return err
		}
		b.addPacked(wordsAsset(language), file.Bytes())
	}
	return nil
}

// wordsPaths returns the hashed path of each language's file.
func (b *builder) wordsPaths() map[text.Language]string {
	paths := map[text.Language]string{}
	for _, language := range text.Languages() {
		paths[language] = b.assets[wordsAsset(language)]
	}
	return paths
}
