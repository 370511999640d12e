package text

import "syscall/js"

// resolve returns a words file's text. In the client, the build leaves only
// the catalog's path in each file, and the boot script brings the texts.
func resolve(embedded string, language Language) string {
	return js.Global().Get("corro").Get("words").Get(string(language)).Get(embedded).String()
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
