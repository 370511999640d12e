package site

import (
	"regexp"
	"slices"
	"strings"
)

var (
	classAttribute = regexp.MustCompile(`class="([^"]*)"`)
	classSelector  = regexp.MustCompile(`\.[\w-]+`)
	keyframes      = regexp.MustCompile(`@keyframes ([\w-]+)\{(?:[^{}]*\{[^{}]*\})*\}`)
	// What stands in brackets need not be on the page: it may be one of several, or negated.
	bracketed = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]`)
)

// styleFor returns a minified stylesheet without the rules that name a class
// which the HTML lacks. A first response has no time for the rest.
func styleFor(html, style string) string {
	present := map[string]bool{}
	for _, attribute := range classAttribute.FindAllStringSubmatch(html, -1) {
		for class := range strings.FieldsSeq(attribute[1]) {
			present["."+class] = true
		}
	}
	kept := keepRules(style, func(selector string) bool {
		return !slices.ContainsFunc(classSelector.FindAllString(selector, -1), func(class string) bool { return !present[class] })
	})
	unanimated := keyframes.ReplaceAllString(kept, "")
	return keyframes.ReplaceAllStringFunc(kept, func(rule string) string {
		if name := keyframes.FindStringSubmatch(rule)[1]; !strings.Contains(unanimated, "animation:"+name) {
			return ""
		}
		return rule
	})
}

func keepRules(style string, mayMatch func(selector string) bool) string {
	var kept strings.Builder
	for style != "" {
		var prelude, block string
		prelude, block, style = cutRule(style)
		selectors := prelude
		for bracketed.MatchString(selectors) {
			selectors = bracketed.ReplaceAllString(selectors, "")
		}
		if strings.HasPrefix(prelude, "@media") || strings.HasPrefix(prelude, "@container") {
			block = keepRules(block, mayMatch)
		}
		if block != "" && (prelude[0] == '@' || slices.ContainsFunc(strings.Split(selectors, ","), mayMatch)) {
			kept.WriteString(prelude + "{" + block + "}")
		}
	}
	return kept.String()
}

// cutRule splits off the first rule, whose block may hold others.
func cutRule(style string) (prelude, block, rest string) {
	prelude, rest, _ = strings.Cut(style, "{")
	depth := 1
	end := strings.IndexFunc(rest, func(r rune) bool {
		switch r {
		case '{':
			depth++
		case '}':
			depth--
		}
		return depth == 0
	})
	return prelude, rest[:end], rest[end+1:]
}
