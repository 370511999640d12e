//go:build !js

package text

import (
	"fmt"
	"io/fs"
	"maps"
	"os/exec"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Between them, these two tests make the loss of any entry a failure: either
// the code names it outright, or some test says it and would panic.

func TestEveryEntryThatCodeNamesExistsAndHasItsValues(t *testing.T) {
	for _, language := range Languages() {
		entries := catalogs(t, language)
		for _, folder := range foldersOf(entries) {
			for _, said := range literalSayings(t, folder) {
				entry, found := entries[said.catalog][said.key]
				if !found {
					t.Errorf("%s: app/%s.%s.txt lacks %q", said.place, said.catalog, language, said.key)
				}
				for _, match := range placeholder.FindAllStringSubmatch(entry, -1) {
					if said.allNamesKnown && !slices.Contains(said.names, match[1]) {
						t.Errorf("%s: no value for %s in %q (%s)", said.place, match[0], said.key, language)
					}
				}
			}
		}
	}
}

// For one package: go test ./app/text -run IsUsed/page/teach
func TestEveryEntryIsUsed(t *testing.T) {
	if tracing != "" || testing.Short() {
		t.Skip("it runs other packages' tests")
	}
	// The site's tests prerender every page.
	prerendering := sync.OnceValues(func() (string, error) { return traceTests("site") })
	for _, folder := range foldersOf(catalogs(t, Languages()[0])) {
		t.Run(folder, func(t *testing.T) {
			unused := traceLinesIn(t, folder)
			for _, said := range literalSayings(t, folder) {
				delete(unused, entryName{said.catalog, said.key})
			}
			for _, run := range []func() (string, error){func() (string, error) { return traceTests(folder) }, prerendering} {
				if len(unused) == 0 {
					return
				}
				trace, err := run()
				if err != nil {
					t.Fatal(err)
				}
				maps.DeleteFunc(unused, func(_ entryName, lines []string) bool {
					return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(trace, line) })
				})
			}
			var names []string
			for name := range unused {
				names = append(names, fmt.Sprintf("app/%s: %s", name.catalog, name.key))
			}
			if slices.Sort(names); len(names) > 0 {
				t.Errorf("no literal names these entries, and neither the package's tests nor a prerendered page says them:\n%s",
					strings.Join(names, "\n"))
			}
		})
	}
}

type entryName struct{ catalog, key string }

// foldersOf returns the packages that hold the catalogs.
func foldersOf(catalogs map[string]map[string]string) []string {
	folders := map[string]bool{}
	for catalog := range catalogs {
		folders[path.Dir(path.Dir(catalog))] = true
	}
	return slices.Sorted(maps.Keys(folders))
}

// traceLinesIn returns a package's entries, each with what saying it prints in each language.
func traceLinesIn(t *testing.T, folder string) map[entryName][]string {
	t.Helper()
	lines := map[entryName][]string{}
	files, _ := fs.Glob(sources, folder+"/words/*.txt")
	for _, file := range files {
		source, err := fs.ReadFile(sources, file)
		if err != nil {
			t.Fatal(err)
		}
		catalog, _, _ := strings.Cut(file, ".")
		for key := range Entries(string(source)) {
			name := entryName{catalog, key}
			lines[name] = append(lines[name], traceLine(string(source), key))
		}
	}
	return lines
}

// traceTests runs all of a package's tests, and returns their output with the entries that they say.
func traceTests(folder string) (string, error) {
	output, err := exec.Command("go", "test", "-v", "-ldflags=-X=corro/app/text.tracing=on", "corro/app/"+folder).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf(`"go test ./app/%s" must pass first: %w`, folder, err)
	}
	return string(output), nil
}
