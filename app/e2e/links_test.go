package e2e

import (
	"strings"
	"testing"

	"corro/app/text"
)

// firstVisitAndOffline runs a test against the host's own pages, and again
// against the worker's shell.
func firstVisitAndOffline(t *testing.T, test func(t *testing.T, tab *tab)) {
	t.Run("first visit", func(t *testing.T) {
		t.Parallel()
		tab := newHost(t).newTab()
		tab.disableWorker()
		test(t, tab)
	})
	t.Run("offline", func(t *testing.T) {
		t.Parallel()
		h := newHost(t)
		tab := h.openSaved("en/")
		h.switchOff()
		test(t, tab)
	})
}

func TestUntidyLinksOpenTheirPage(t *testing.T) {
	const markup = `<img src=x onerror="window.injected=1">`
	firstVisitAndOffline(t, func(t *testing.T, tab *tab) {
		steps := stepsOf(firstSteps()[0])
		for _, link := range []string{
			steps[1] + "index.html",
			steps[1] + "index.html?utm_source=mail#top",
			strings.TrimSuffix(steps[1], "/"),
			strings.TrimSuffix(steps[1], "/") + "?view=projector",
			steps[1] + "?utm_source=mail&fbclid=IwAR0-x_y&gclid=1",
			steps[1] + "#100%",
			steps[1] + "?discount=100%&%zz=%",
			steps[1] + "?view=proj",
			steps[1] + "?view=" + markup + "#" + markup,
		} {
			tab.visit(link)
			tab.waitForPage(steps[1])
			tab.click(nextStep)
			tab.waitForPage(steps[2])
			if eval[bool](tab, `"injected" in window || !!document.querySelector("img[src=x]")`) {
				t.Errorf("%s put markup in the page", link)
			}
		}

		tab.run(`location.hash = "100%"`)
		tab.click(nextStep)
		tab.waitForPage(steps[3])
		tab.back()
		tab.waitForPage(steps[2])
		tab.waitForApp("ready")
	})
}

func TestMarkupInAFieldOrAPositionStaysText(t *testing.T) {
	t.Parallel()
	const markup = `"><blink>7</blink>`
	tab := newHost(t).openSaved("es/lessons/josephus/challenge/")
	expectText := func() {
		if eval[bool](tab, `!!document.querySelector("blink")`) {
			t.Errorf("%s has the markup in it", tab.address())
		}
	}
	tab.fill("answer", markup)
	tab.text(hook("error"))
	expectText()

	for _, document := range documents {
		if len(document.Params) == 0 || document.Language != "es" {
			continue
		}
		for _, name := range document.Params {
			tab.visit(addressOf(document) + "?" + name + "=" + markup)
			expectText()
		}
	}
}

func TestAHostThatOmitsTheLastSlashStillWorks(t *testing.T) {
	t.Parallel()
	h, steps := newHost(t), stepsOf(firstSteps()[0])
	bare := strings.TrimSuffix(steps[0], "/")
	h.inject(bare, answering("text/html", string(built[steps[0]+"index.html"])))
	tab := h.newTab()
	// The browser looks ahead for files before the page has mended its address.
	tab.tolerate("404")
	tab.visit(bare)
	tab.click(nextStep)
	tab.waitForPage(steps[1])
}

func TestALinkToNoPageLeadsBackToTheLessons(t *testing.T) {
	firstVisitAndOffline(t, func(_ *testing.T, tab *tab) {
		tab.tolerate("404")
		stillKept := tab.makeProgress()
		for _, link := range []string{
			"es/lessons/jose", "es/lessons/josephus/no/such/step/", "es/%ff/", "es/<b>bold</b>/",
		} {
			tab.load(link)
			tab.text(hook("error"))
			tab.click(`main a.primary[href$="/es/"]`)
			tab.waitForPage("es/")
			tab.waitForApp("ready")
		}
		stillKept()
	})
}

func TestTheNotFoundPageFindsTheSiteFromAnyDepth(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{"/", "/en/maths/"} {
		tab := newHostAt(t, folder).newTab()
		tab.tolerate("404")
		for _, link := range []string{"e", "fr/lessons/matches/"} {
			tab.load(link)
			tab.click("a[hreflang=es]")
			tab.waitForPage("es/")
		}
	}
}

func TestTheRootGoesToTheSavedLanguageElseTheBrowsers(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	for asked, want := range map[string]text.Language{"fr,es-MX,en": "es", "ca,en": "es", "gl-ES": "es", "eu": "es", "en-GB,es": "en", "ja": text.Languages()[0]} {
		tab := h.newTab()
		tab.speak(asked)
		tab.visit("?view=projector")
		tab.waitUntil("location.href", h.root+string(want)+"/?view=projector")
	}

	firstVisitAndOffline(t, func(_ *testing.T, tab *tab) {
		tab.speak("en")
		tab.visit("es/")
		for _, root := range []string{"", "index.html"} {
			tab.visit(root)
			tab.waitForPage("es/")
		}
	})
}
