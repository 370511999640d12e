package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

const (
	reloadButton = ".failure button.primary"
	cleanButton  = ".failure button:not(.primary)"
)

// What the console says when the wasm or the words cannot be had.
var downloadErrors = []string{"Failed to load resource", "WebAssembly", "Failed to fetch", "network error", "MIME type", "JSON"}

// waitForFailure waits for the notice of failure, in the page's language.
func (b *tab) waitForFailure() {
	b.t.Helper()
	b.waitForApp("failed")
	reload := map[string]string{"en": "Reload", "es": "Recargar"}
	b.waitForText(reloadButton, reload[eval[string](b, "document.documentElement.lang")])
}

// panicApp makes the browser throw at the wasm, which Go turns into a panic.
func (b *tab) panicApp() {
	b.t.Helper()
	b.tolerate("panic", "the wasm client has stopped", "Go program has already exited")
	if !b.shows("#share") {
		b.click("#more")
	}
	b.aim("#share")
	b.run(`Document.prototype.createElement = () => { throw new Error("out of order"); }`)
	b.click("#share")
	b.waitForFailure()
}

func (b *tab) startClean() {
	b.t.Helper()
	b.leavePage(func() { b.click(cleanButton) })
	b.waitForApp("ready")
}

// downloaded are the endings of what the boot script fetches: the wasm, and the words.
var downloaded = []string{".wasm", ".json"}

func TestWithNoWasmOrNoWordsTheLessonStaysReadableAndReloadMendsIt(t *testing.T) {
	t.Parallel()
	for _, ending := range downloaded {
		for name, broken := range map[string]fault{
			"missing": missing, "half uploaded": halfUploaded,
			"a login page": answering("text/html", "<h1>Sign in to use the wifi</h1>"),
		} {
			t.Run(ending+" "+name, func(t *testing.T) {
				h, steps := newHost(t), stepsOf(firstSteps()[0])
				h.allowCaching(hostCaching)
				h.inject(ending, broken)
				tab := h.newTab()
				tab.resize(phone)
				tab.tolerate(downloadErrors...)
				tab.load(steps[0])
				tab.waitForFailure()
				tab.click(nextStep)
				tab.waitForPage(steps[1])
				tab.click("header a[hreflang]")
				tab.waitFor("document.documentElement.lang !== " + quote(documentAt(steps[1]).Language))
				tab.waitForFailure()

				h.mend()
				tab.leavePage(func() { tab.click(reloadButton) })
				tab.waitForOffline("ready")
			})
		}
	}
}

func TestWithNoBootScriptThePageStillSaysSo(t *testing.T) {
	t.Parallel()
	h, steps := newHost(t), stepsOf(firstSteps()[0])
	h.inject(".js", missing)
	tab := h.newTab()
	tab.tolerate(downloadErrors...)
	tab.load(steps[0])
	tab.waitForFailure()
	tab.leavePage(func() { tab.click(nextStep) })
	tab.waitForFailure()

	h.mend()
	tab.click(reloadButton)
	tab.waitForOffline("ready")
	tab.waitForPage(steps[1])
}

func TestOneDroppedConnectionGoesUnnoticed(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	for _, ending := range downloaded {
		var dropped atomic.Bool
		h.inject(ending, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
			if dropped.CompareAndSwap(false, true) {
				cutOff(w, r, normal)
			}
			normal.ServeHTTP(w, r)
		})
	}
	tab := h.newTab()
	tab.tolerate("Failed to load resource")
	tab.stepOn()
	tab.waitForOffline("ready")
}

func TestThePackedFilesWorkHoweverAHostLabelsOrEncodesThem(t *testing.T) {
	t.Parallel()
	for name := range built {
		if strings.HasSuffix(name, ".gz") || strings.HasPrefix(string(built[name]), "\x1f\x8b") {
			t.Errorf("some hosts would serve %s as an encoding of another file", name)
		}
	}
	for _, habit := range []fault{mistyped, compressing} {
		h := newHost(t)
		for _, ending := range downloaded {
			h.inject(ending, habit)
		}
		tab := h.openSaved("es/")
		h.switchOff()
		tab.stepOn()
		if downloads := h.requested(".wasm"); downloads != 1 {
			t.Errorf("the wasm was requested %d times", downloads)
		}
	}
}

func TestWithNoServiceWorkerTheSiteWorksAndSaysSo(t *testing.T) {
	t.Parallel()
	tab := newHost(t).newTab()
	tab.disableWorker()
	stillKept := tab.makeProgress()
	tab.waitForOffline("unsupported")
	tab.reload()
	stillKept()
}

func TestSavingResumesWhenTheNetworkComesBack(t *testing.T) {
	t.Parallel()
	for _, ending := range []string{"worker.js", ".png"} {
		h := newHost(t)
		h.inject(ending, missing)
		tab := h.newTab()
		tab.tolerate("404", "icon from the Manifest")
		tab.stepOn()
		tab.waitForOffline("failed")

		h.mend()
		tab.run(`dispatchEvent(new Event("online"))`)
		tab.waitForOffline("ready")
		if downloads := h.requested(".wasm"); downloads > 2 {
			t.Errorf("the wasm was requested %d times in two pages", downloads)
		}
	}
}

func TestAfterAPanicEitherButtonRestartsWithProgressKept(t *testing.T) {
	t.Parallel()
	h, tab, stillKept := savedReader(t, 0)

	tab.click("header a[hreflang=es]")
	tab.waitUntil("document.documentElement.lang", "es")
	tab.panicApp()
	tab.leavePage(func() { tab.click(reloadButton) })
	tab.waitForApp("ready")
	stillKept()

	downloads := h.requested(".wasm")
	tab.panicApp()
	tab.startClean()
	tab.waitForPage("es/")
	tab.waitForOffline("ready")
	stillKept()
	if h.requested(".wasm") == downloads {
		t.Error("starting clean kept the saved wasm")
	}
}

func TestStartingCleanOfflineKeepsTheOnlyCopy(t *testing.T) {
	t.Parallel()
	h, tab, stillKept := savedReader(t, 0)
	h.switchOff()
	tab.tolerate("Failed to load resource")
	tab.panicApp()
	tab.startClean()
	stillKept()
}

func TestOverPlainHTTPTheSiteWorksAndSaysThatItCannotBeInstalled(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.root = strings.Replace(h.root, "127.0.0.1", roomName, 1)
	tab := h.newTab()
	stillKept := tab.makeProgress()
	tab.waitForOffline("insecure")
	tab.click("#more")
	if said := tab.text("[data-offline]"); !strings.Contains(said, "HTTP") {
		t.Errorf("the page says only %q", said)
	}
	tab.reload()
	stillKept()
}
