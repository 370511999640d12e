package text

import (
	"strings"
	"syscall/js"
)

// resolve returns a words file's entries. In the client, the build leaves only the catalog's
// path and its keys in each file, a line each, and the boot script brings the entries in that order.
func resolve(embedded string, language Language) map[string]string {
	path, keys, _ := strings.Cut(embedded, "\n")
	lines := js.Global().Get("corro").Get("words").Get(string(language)).Get(path).String()
	entries := make(map[string]string, strings.Count(keys, "\n")+1)
	for key := range strings.SplitSeq(keys, "\n") {
		var line string
		line, lines, _ = strings.Cut(lines, "\n")
		if entry, found := strings.CutPrefix(line, ":"); found {
			entries[key] = entry
		}
	}
	return entries
}

var reported = map[string]bool{}

// report keeps a reader's page alive. The browser tests fail on a console error.
func report(problem string) {
	if !reported[problem] {
		reported[problem] = true
		js.Global().Get("console").Call("error", problem)
	}
}

func (wordsFile) trace(string) {}
