package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const nextStep = "a[rel=next]"

// waitForPage waits until the tab shows a page of the site, by its address.
func (b *tab) waitForPage(address string) {
	b.t.Helper()
	b.waitForPath(address)
	b.waitUntil("document.title", documentAt(address).Title)
	b.waitUntil("document.documentElement.lang", string(documentAt(address).Language))
	b.text("main h1")
}

// readThrough follows a lesson's links from the first step, where the tab is, to the last.
func (b *tab) readThrough(first string) {
	b.t.Helper()
	for _, step := range stepsOf(first)[1:] {
		b.click(nextStep)
		b.waitForPage(step)
	}
	if b.shows(nextStep) {
		b.t.Errorf("the last step of %s leads on", first)
	}
}

func TestLessonsCanBeReadWithNoJavaScript(t *testing.T) {
	t.Parallel()
	tab := newHost(t).newTab()
	tab.disableJavaScript()
	for _, first := range firstSteps() {
		tab.load(first)
		tab.readThrough(first)
	}
	for _, address := range []string{"es/lessons/josephus/why/", "en/lessons/matches/why/"} {
		tab.load(address)
		if beats := strings.Count(documentAt(address).Body, `id="beat-`); beats < 4 || len(tab.texts(".beat-figure > *")) != beats {
			t.Errorf("%s does not list its %d beats, each with its figure", address, beats)
		}
	}
	for _, address := range []string{"es/quick/josephus/", "en/quick/matches/"} {
		if tab.load(address); len(tab.texts(".panels svg")) != 5 || !tab.shows("main table") {
			t.Errorf("%s lacks its pictures or its table", address)
		}
	}

	tab.load("")
	tab.click("a[hreflang=es]")
	tab.waitForPage("es/")
}

func TestLessonsCanBeReadWhileTheWasmDownloadsOnce(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	release := h.hold(".wasm")
	tab := h.newTab()
	tab.load("en/")
	for _, first := range firstSteps() {
		if language := string(documentAt(first).Language); tab.address() != language+"/" {
			tab.click("header a[hreflang=" + language + "]")
			tab.waitForPage(language + "/")
		}
		tab.click(`main a[href$="/` + first + `"]`)
		tab.waitForPage(first)
		tab.readThrough(first)
		tab.click("header > a")
		tab.waitForPage(string(documentAt(first).Language) + "/")
	}
	tab.back()
	steps := stepsOf(firstSteps()[len(firstSteps())-1])
	tab.waitForPage(steps[len(steps)-1])

	release()
	tab.waitForOffline("ready")
	tab.back()
	tab.waitForPage(steps[len(steps)-2])
	tab.forward()
	tab.waitForPage(steps[len(steps)-1])
	if downloads := h.requested(".wasm"); downloads != 1 {
		t.Errorf("the wasm was requested %d times", downloads)
	}
}

func TestBeatsCanBeSteppedThroughBeforeTheWasmArrives(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.hold(".wasm")
	tab := h.newTab()
	tab.resize(phone)
	for _, address := range []string{"es/lessons/josephus/why/", "es/lessons/matches/why/"} {
		tab.load(address)
		for i, beat := range tab.beatsOf(address) {
			if i > 0 {
				tab.click("[data-turn=forward]")
			}
			tab.waitUntil(visible(".beat:has(.beat-figure > *)")+".map((beat) => beat.id).join()", "beat-"+beat)
			tab.waitUntil("document.documentElement.scrollHeight <= innerHeight", true)
		}
	}
}

func TestOnASlowLinkALessonMovesOnBeforeTheWasmArrives(t *testing.T) {
	t.Parallel()
	h, steps := newHost(t), stepsOf(firstSteps()[0])
	h.slowDown()
	tab := h.newTab()
	tab.load(steps[0] + "?view=projector&show=never")
	tab.waitFor("window.corro")
	tab.run("document.querySelector(" + quote(nextStep) + ").focus()")
	tab.press(kb.Enter)
	tab.waitForPage(steps[1])
	tab.waitUntil("document.activeElement.localName", "h1")
	tab.waitUntil("location.search", "?view=projector&show=never")
	tab.waitUntil("[document.documentElement.dataset.view, document.documentElement.dataset.show].join()", "projector,never")

	tab.waitForOffline("ready")
	if downloads := h.requested(".wasm"); downloads != 1 {
		t.Errorf("the wasm was requested %d times", downloads)
	}
}

func TestAPositionInTheQueryHidesTheDefaultOne(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.hold(".wasm")
	tab := h.newTab()
	for _, document := range documents {
		for _, name := range document.Params {
			tab.load(addressOf(document) + "?" + name + "=3")
			if tab.shows(hook("figure")) || !tab.shows(".pending") {
				t.Errorf("%s paints its default position, or does not say that it is loading", tab.address())
			}
		}
		if len(document.Params) > 0 {
			tab.load(addressOf(document) + "?utm_source=newsletter")
			if tab.shows(".pending") {
				t.Errorf("%s hides its default position", tab.address())
			}
		}
	}
}
