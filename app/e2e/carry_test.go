package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

// pretend makes the browser call itself another, and counts its requests for lasting storage.
func (b *tab) pretend(userAgent, script string) {
	call(b, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: userAgent})
	b.beforeEachPage(`window.asked = 0;
		StorageManager.prototype.persist = async () => ++window.asked > 0;
		StorageManager.prototype.persisted = async () => false;` + script)
}

func TestAnIPadCarriesItsProgressIntoTheInstalledApp(t *testing.T) {
	t.Parallel()
	const iPad = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15"
	const touch = `Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });`
	h := newHost(t)
	safari := h.newTab()
	safari.pretend(iPad, touch)
	safari.visit("es/lessons/matches/win/")
	safari.waitUntil("asked", 1.0)
	safari.click(`.bar a[href$="/es/"]`)
	safari.click(".notice a")
	safari.text(hook("install-steps"))
	link := eval[string](safari, "carried.value")

	installed := h.newTab()
	installed.pretend(iPad, touch+"navigator.standalone = true")
	installed.visit("es/")
	installed.click(".notice a")
	installed.click("#pasted")
	installed.press(link)
	installed.click(hook("read"))
	installed.text(hook("merge"))
	if strings.Contains(installed.stored(), "matches") || installed.shows(hook("install-steps")) {
		t.Errorf("before a yes the installed app holds %s, or is told to install", installed.stored())
	}
	installed.click(hook("merge"))
	installed.click(".offer a")
	installed.click(hook("resume"))
	installed.waitForPath("es/lessons/matches/win/")
}

func TestACarriedLinkOpensOfflineAndLeavesTheAddress(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	from := h.open("en/lessons/nim/")
	from.waitFor(`localStorage["corro.progress"]?.includes("nim/")`)
	from.visit("en/carry/")
	link := strings.TrimPrefix(eval[string](from, "carried.value"), h.root)

	to := h.openOffline(link[:len(link)-5])
	if said := to.text(hook("error")); !strings.Contains(said, "cut short") {
		t.Errorf("a cut link is told %q", said)
	}
	// The page is already open, so the browser only changes the fragment.
	to.run("location.href = " + quote(h.root+link))
	to.click(hook("merge"))
	to.waitFor(`localStorage["corro.progress"].includes("nim/")`)
	to.waitUntil("location.href", h.root+"en/carry/")
}

func TestFirefoxIsAskedToKeepStorageOnlyFromAButton(t *testing.T) {
	t.Parallel()
	tab := newHost(t).newTab()
	tab.pretend("Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", "")
	tab.visit("en/")
	tab.click(hook("carry"))
	tab.text(hook("keep"))
	tab.waitUntil("asked", 0.0)
	tab.click(hook("keep"))
	tab.waitFor(`asked === 1 && document.querySelector("main").innerText.includes("has agreed")`)
}
