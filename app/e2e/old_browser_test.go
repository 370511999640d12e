package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"corro/app/shell"
)

// lacking makes the browser deny, and ignore every rule that uses, a feature of CSS.
func lacking(feature string) string {
	return `{
		const feature = ` + quote(feature) + `, supports = CSS.supports;
		CSS.supports = (...asked) => !asked.join().includes(feature) && supports(...asked);
		const drop = (group) => {
			for (let i = group.cssRules.length; i--; ) {
				if (group.cssRules[i].selectorText?.includes(feature)) group.deleteRule(i);
				else if (group.cssRules[i].media) drop(group.cssRules[i]);
			}
		};
		addEventListener("DOMContentLoaded", () => [...document.styleSheets].forEach(drop));
	}`
}

func TestAnOldBrowserIsToldSoAndCanReadEveryBeat(t *testing.T) {
	t.Parallel()
	// A step in which a beat follows a question.
	follows := regexp.MustCompile(`(?s)class="beat awaits.*class="beat[ "]`)
	questioned := addressOf(documents[slices.IndexFunc(documents, func(d shell.Document) bool { return follows.MatchString(d.Body) })])
	for name, emulation := range map[string]string{
		"Safari 15":     "delete window.DecompressionStream; delete AbortSignal.timeout;" + lacking("color-mix"),
		"Safari 16.3":   "delete window.DecompressionStream",
		"Lockdown Mode": "delete window.WebAssembly",
		"Chrome 109":    lacking("color-mix"),
		"Firefox 115":   lacking(":has("),
	} {
		t.Run(name, func(t *testing.T) {
			h, steps := newHost(t), stepsOf("en/lessons/matches/")
			tab := h.newTab()
			tab.resize(phone)
			tab.beforeEachPage(emulation)
			tab.load(steps[0])
			for i, step := range steps[:3] {
				if i > 0 {
					tab.click(nextStep)
				}
				tab.waitForPage(step)
				if said := tab.text(hook("error")); !strings.Contains(said, "Safari or iOS 16.4") || strings.Contains(said, "connection") {
					t.Errorf("the page says %q", said)
				}
				if shown, all := len(tab.texts(".beat")), strings.Count(documentAt(step).Body, `id="beat-`); shown != all || tab.shows(".loading") {
					t.Errorf("%s shows %d of %d beats, or says that it is loading", step, shown, all)
				}
			}

			tab.load(questioned + "?show=never")
			tab.text(hook("error"))
			if tab.shows(".awaits ~ .beat") {
				t.Error("a play-only link shows what follows a question")
			}
			if downloads := h.requested(".wasm"); downloads != 0 {
				t.Errorf("the wasm was requested %d times", downloads)
			}
		})
	}
}
