package e2e

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"corro/app/shell"
	"corro/app/text"
)

// openSaved returns a new visitor's tab once it says that the site works offline.
func (h *testHost) openSaved(address string) *tab {
	h.t.Helper()
	b := h.open(address)
	b.waitForOffline("ready")
	return b
}

func TestEveryAddressOpensOfflineAfterOneVisit(t *testing.T) {
	for i, language := range text.Languages() {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			h := newHostAt(t, []string{"/", "/en/2.º de ESO/"}[i%2])
			// The one visit is to a page of another language.
			tab := h.openSaved(addressOf(documents[slices.IndexFunc(documents, func(d shell.Document) bool {
				return d.Language != language && d.Path != ""
			})]))
			h.switchOff()
			for _, document := range documents {
				if document.Language == language {
					tab.visit(addressOf(document) + "?from=a+friend")
					tab.waitForPage(addressOf(document))
				}
			}
			tab.waitForOffline("ready")

			tab.visit("?view=projector")
			tab.waitForPage(string(language) + "/")
			tab.waitUntil("document.documentElement.dataset.view", "projector")
			if downloads := h.requested(".wasm"); downloads != 1 {
				t.Errorf("the wasm was requested %d times", downloads)
			}
		})
	}
}

func TestTheSiteCanBeInstalled(t *testing.T) {
	t.Parallel()
	h, first := newHost(t), firstSteps()[0]
	// The browser's main profile: the other tabs are private ones, which never install.
	tab := newTab(t, browser, h.root)
	tab.visit(first)
	tab.waitForOffline("ready")
	tab.click("header > a")
	tab.waitForPage(string(documentAt(first).Language) + "/")

	for _, problem := range call(tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", problem.ErrorID)
	}
	manifest := call(tab, page.GetAppManifest, page.GetAppManifestParams{}).Manifest
	if manifest.StartURL != h.root || manifest.Scope != h.root || manifest.ID != h.root {
		t.Errorf("the app starts at %s with scope %s and id %s, want %s", manifest.StartURL, manifest.Scope, manifest.ID, h.root)
	}

	h.switchOff()
	for _, icon := range manifest.Icons {
		size := eval[string](tab, "fetch("+quote(icon.URL)+`).then((r) => r.blob()).then(createImageBitmap)
			.then(({ width, height }) => width + "x" + height)`)
		if size != icon.Sizes {
			t.Errorf("%s is %s, and claims to be %s", icon.URL, size, icon.Sizes)
		}
	}
}

func TestTheInstallButtonOpensTheBrowsersOffer(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openSaved("es/")
	tab.run(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt() { window.prompted = true; } }))`)
	tab.click(".device button")
	tab.waitFor(`window.prompted && !document.querySelector(".device button")`)
}
