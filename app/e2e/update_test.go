package e2e

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"corro/app/site"
	"corro/app/site/host"
)

// nextVersion is the site built again with another wasm: the same program, and
// an empty custom section named "next".
var nextVersion = sync.OnceValue(func() host.Files {
	return buildWith(func(s *site.Source) { s.Wasm = slices.Concat(s.Wasm, []byte("\x00\x05\x04next")) })
})

// hostCaching is how long many free hosts let a browser keep any file.
const hostCaching = 10 * time.Minute

const updateButton = notice + " button.primary"

func (b *tab) acceptUpdate() {
	b.t.Helper()
	b.leavePage(func() { b.click(updateButton) })
	b.waitForApp("ready")
}

// expectVersion checks which build the page runs.
func (b *tab) expectVersion(files host.Files) {
	b.t.Helper()
	boot := strings.TrimPrefix(eval[string](b, `document.getElementById("boot").src`), b.root)
	if files[boot] == nil {
		b.t.Fatalf("the page runs the other version, %s", boot)
	}
}

// savedReader returns a host, and a tab that has saved the site and made some progress.
func savedReader(t *testing.T, caching time.Duration) (h *testHost, b *tab, stillKept func()) {
	h = newHost(t)
	h.allowCaching(caching)
	b = h.newTab()
	stillKept = b.makeProgress()
	b.waitForOffline("ready")
	return h, b, stillKept
}

// evict deletes the caches, as a browser short of space may.
func (b *tab) evict() {
	b.run("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
}

func TestAnUpdateIsOfferedAndNeverForced(t *testing.T) {
	t.Parallel()
	h, tab, stillKept := savedReader(t, hostCaching)
	other := tab.another()
	other.visit("es/")
	h.publish(nextVersion())

	for range 2 {
		tab.reload()
		tab.text(updateButton)
		tab.expectVersion(built)
	}
	address := tab.address()
	tab.acceptUpdate()
	tab.expectVersion(nextVersion())
	tab.waitForPage(address)
	stillKept()

	other.text(updateButton)
	other.expectVersion(built)
	h.switchOff()
	other.acceptUpdate()
	other.expectVersion(nextVersion())
	other.waitUntil("caches.keys().then((names) => names.length)", 1.0)
	if downloads := h.requested(".wasm"); downloads != 2 {
		t.Errorf("two versions of the wasm took %d requests", downloads)
	}
}

func TestAPageLeftOpenHearsOfAnUpdateOnReturn(t *testing.T) {
	t.Parallel()
	h, tab, _ := savedReader(t, hostCaching)
	h.publish(nextVersion())
	tab.run(`document.dispatchEvent(new Event("visibilitychange"))`)
	tab.acceptUpdate()
	tab.expectVersion(nextVersion())
}

func TestAHalfFinishedUpdateLeavesTheOldVersionWorking(t *testing.T) {
	t.Parallel()
	for name, broken := range map[string]fault{"missing": missing, "cut off": cutOff, "half uploaded": halfUploaded} {
		t.Run(name, func(t *testing.T) {
			h, tab, stillKept := savedReader(t, hostCaching)
			h.inject(".wasm", broken)
			h.publish(nextVersion())
			tab.run(`navigator.serviceWorker.ready.then((registration) => new Promise((resolve) => {
				registration.addEventListener("updatefound", () => registration.installing.addEventListener("statechange", resolve));
				registration.update();
			}))`)

			h.switchOff()
			tab.reload()
			tab.expectVersion(built)
			tab.waitForOffline("ready")
			stillKept()
			if tab.shows(updateButton) {
				t.Error("a broken update is offered")
			}

			h.mend()
			h.switchOn()
			tab.reload()
			tab.acceptUpdate()
			tab.expectVersion(nextVersion())
		})
	}
}

func TestAStalePageWhoseFilesAreGoneIsMendedByReloading(t *testing.T) {
	t.Parallel()
	h, first := newHost(t), firstSteps()[0]
	h.allowCaching(hostCaching)
	h.inject(".wasm", missing)
	tab := h.newTab()
	tab.tolerate(downloadErrors...)
	tab.load(first)
	tab.waitForFailure()
	tab.load("manifest.webmanifest")

	h.mend()
	h.publish(nextVersion())
	tab.load(first)
	tab.waitForFailure()
	tab.leavePage(func() { tab.click(reloadButton) })
	tab.waitForOffline("ready")
	tab.expectVersion(nextVersion())
}

func TestAnEvictedCacheIsFilledAgain(t *testing.T) {
	t.Parallel()
	for name, files := range map[string]host.Files{"same version": built, "next version": nextVersion()} {
		t.Run(name, func(t *testing.T) {
			h, tab, stillKept := savedReader(t, 0)
			h.publish(files)
			tab.evict()
			tab.reload()
			tab.waitForOffline("ready")
			if tab.shows(updateButton) {
				t.Error("an update is offered to the newest version")
			}

			h.switchOff()
			tab.visit("es/?offline")
			tab.expectVersion(files)
			stillKept()
		})
	}
}

func TestEvictedAndOfflineThePageSaysSoAndRecovers(t *testing.T) {
	t.Parallel()
	h, tab, stillKept := savedReader(t, 0)
	tab.evict()
	h.switchOff()
	tab.tolerate(downloadErrors...)
	tab.load("es/")
	tab.waitForFailure()

	h.switchOn()
	tab.leavePage(func() { tab.click(reloadButton) })
	tab.waitForOffline("ready")
	stillKept()
}
