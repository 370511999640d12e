package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// translator does to a page what Chrome's does: it changes the language, swaps
// each text for two nested font elements, and goes on to do so for texts that
// come later. It may move words out of an element, into the sentence around it.
// Its "translation" is the same text in capitals.
const translator = `{
	window.translate = () => {
		document.documentElement.lang = "uk";
		const texts = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
		while (walker.nextNode()) texts.push(walker.currentNode);
		for (const text of texts) {
			if (!text.data.trim() || text.parentElement.closest("font, svg, textarea, [translate=no]")) continue;
			const outer = document.createElement("font");
			outer.appendChild(document.createElement("font")).append(text.data.toUpperCase());
			const holder = text.parentElement;
			const inSentence = holder.matches("b, strong, mark, span") && holder.childNodes.length === 1 &&
				holder.previousSibling?.nodeName === "FONT" && !holder.dataset.test;
			text.replaceWith(outer);
			if (inSentence) holder.before(outer);
		}
	};
	new MutationObserver(() => setTimeout(translate)).observe(document.body, { subtree: true, childList: true });
	translate();
}`

// twins are two readers who do the same things, one of them through a translator.
type twins struct{ plain, translated *tab }

func openTwins(t *testing.T, address string) twins {
	h := newHost(t)
	pair := twins{h.newHeldTab(), h.newHeldTab()}
	for _, b := range []*tab{pair.plain, pair.translated} {
		// Go seeds its random numbers from here, so both meet the same moves and exercises.
		b.beforeEachPage("crypto.getRandomValues = (bytes) => bytes.fill(7)")
		b.visit(address)
		b.waitForOffline("ready")
	}
	pair.translated.run(translator)
	return pair
}

// do acts in both tabs, and checks that they then read the same and have the focus in the same place.
func (pair twins) do(act func(*tab)) {
	pair.plain.t.Helper()
	const reading = `[[...document.querySelectorAll(":not(font)")].indexOf(document.activeElement) + "",
		...document.body.textContent.toUpperCase().split(/(?<=[.?:] ?)/)]`
	act(pair.plain)
	act(pair.translated)
	if want, got := firstDifference(eval[[]string](pair.plain, reading), eval[[]string](pair.translated, reading)); got != want {
		pair.plain.t.Fatalf("at %s the translated page has %q for %q", pair.plain.address(), got, want)
	}
}

func TestATranslatedLabShowsTheNewAnswer(t *testing.T) {
	t.Parallel()
	pair := openTwins(t, "es/circle/?show=answer")
	pair.translated.run(`window.untouched = document.querySelector("h1 font")`)
	pair.do(func(b *tab) { b.enter("n", "100") })
	pair.do(func(b *tab) { b.tap(hook("next")) })
	pair.do(func(b *tab) { b.key(kb.Enter) })
	pair.translated.expectHook("remaining", "98")
	pair.translated.expectHook("survivor", "73")
	pair.translated.waitFor("untouched.isConnected")
}

// Whatever a page offers is pressed, so that parts also come, go and change places.
func TestATranslatedPageKeepsUpWithEveryButton(t *testing.T) {
	t.Parallel()
	pair := openTwins(t, "es/")
	for _, address := range []string{"es/practice/?lesson=mix&level=1&seed=7", "es/play/?piles=3,4,5&take=any&show=answer", "es/circle/?n=7", firstSteps()[0]} {
		pair.do(func(b *tab) { b.follow(address) })
		for turn := range 16 {
			pair.do(func(b *tab) {
				b.run(`{
					const controls = ` + visible("main :is(button, summary, a[rel=next]):not([aria-disabled])") + `;
					const control = controls[` + quote(turn*5) + ` % controls.length];
					control.focus();
					control.click();
				}`)
				b.settle()
			})
			pair.do((*tab).tick)
		}
	}
}

func TestATranslatedPracticeShowsTheNextQuestion(t *testing.T) {
	t.Parallel()
	pair := openTwins(t, "es/practice/?lesson=matches&level=1&seed=7")
	for range 4 {
		before := pair.translated.text("main")
		pair.do(func(b *tab) { b.tapOn(visible("main button") + ".find((e) => /^saltar/i.test(e.textContent))") })
		if pair.translated.text("main") == before {
			t.Fatal("the exercise did not change")
		}
	}
}

func TestATranslatedPageStillSaysThatItHasFailed(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openSaved("es/")
	tab.run(`document.documentElement.lang = "uk"`)
	tab.tolerate("panic", "the wasm client has stopped", "Go program has already exited")
	tab.run(`Document.prototype.createElement = () => { throw new Error("out of order"); }`)
	tab.click("#share")
	tab.startClean()
	tab.waitForPage("es/")
}
