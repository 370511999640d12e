package site

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"strings"

	"corro/app/text"
)

// clientCatalogs returns the paths of the client's words files, from the
// checkout's top folder and without their ".LANGUAGE.txt".
func clientCatalogs(dir string) (catalogs []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), "app", func(name string, _ fs.DirEntry, err error) error {
		if name == "app/site" {
			return fs.SkipDir
		}
		catalog, matches := strings.CutSuffix(name, wordsEnding(text.Languages()[0]))
		if matches && path.Base(path.Dir(name)) == "words" {
			catalogs = append(catalogs, catalog)
		}
		return err
	})
	return catalogs, err
}

func wordsEnding(language text.Language) string { return "." + string(language) + ".txt" }

func wordsAsset(language text.Language) string { return "words." + string(language) + ".json" }

// withoutWords has the compiler embed each catalog's path in place of its text.
// By that path the client finds the text in the files that addWords makes.
func withoutWords(dir string) (overlay, error) {
	catalogs, err := clientCatalogs(dir)
	paths := overlay{}
	for _, catalog := range catalogs {
		for _, language := range text.Languages() {
			paths[catalog+wordsEnding(language)] = []byte(catalog)
		}
	}
	return paths, err
}

// addWords adds a file for each language, with every catalog's text by its path.
func (b *builder) addWords() error {
	catalogs, err := clientCatalogs(b.Dir)
	if err != nil {
		return err
	}
	for _, language := range text.Languages() {
		texts := map[string]string{}
		for _, catalog := range catalogs {
			content, err := fs.ReadFile(os.DirFS(b.Dir), catalog+wordsEnding(language))
			if err != nil {
				return err
			}
			texts[catalog] = string(content)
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
