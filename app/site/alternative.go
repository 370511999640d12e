package site

import "regexp"

// contentWithAlternative matches a declaration such as content:"✓"/"" in a minified stylesheet.
var contentWithAlternative = func() *regexp.Regexp {
	const quoted = `"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`
	const value = `(?:` + quoted + `|\((?:` + quoted + `|[^"')])*\)|[^"'(;}/!])+`
	return regexp.MustCompile(`([{;])(content:` + value + `)/(` + value + `)(!important)?`)
}()

// withContentFallbacks repeats each generated content without its alternative
// text, at which Safari before 17.4 and Firefox before 128 drop the whole declaration.
func withContentFallbacks(style string) string {
	return contentWithAlternative.ReplaceAllString(style, "$1$2$4;$2/$3$4")
}
