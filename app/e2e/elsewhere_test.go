package e2e

import (
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"corro/app/address"
	"corro/app/site"
)

func TestEscapedAmpersandsAreMendedBeforeTheWasmArrives(t *testing.T) {
	t.Parallel()
	forms, err := os.ReadFile("../address/testdata/ampersands.txt")
	must(t, err)
	const link = "en/circle/?n=41&k=3&show=never"
	h := newHost(t)
	tab := h.newTab()
	tab.beforeEachPage(`WebAssembly.instantiate = WebAssembly.instantiateStreaming = WebAssembly.compile =
		WebAssembly.compileStreaming = () => new Promise(() => {})`)
	for form := range strings.FieldsSeq(string(forms)) {
		tab.load(strings.ReplaceAll(link, "&", form))
		if tab.address() != link || !eval[bool](tab, `document.documentElement.dataset.show === "never"`) {
			t.Errorf("with %s the address is %s, or its answers show", form, tab.address())
		}
	}

	tab = h.open("en/circle/?n=41&#38;k=3&amp;show=answer")
	tab.waitForText(hook("survivor"), "31")
}

func TestOpenedFromAFileTheSiteSaysWhatToDo(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	must(t, site.Write(folder, built))
	tab := newVisitor(t, "file://"+folder+"/")
	tab.tolerate("file://")
	for _, name := range []string{"index.html", "es/lessons/matches/index.html"} {
		tab.load(name)
		tab.waitUntil("location.href", tab.root+"index.html")
		if said := tab.text(hook("error")); !strings.Contains(said, "start the Corro program") || tab.shows("a") {
			t.Errorf("%s says %q, or links to a folder", name, said)
		}
	}
}

func TestTheSnippetShowsThePositionInsideAnotherPage(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	tab := h.open("en/circle/?n=41&k=3&show=answer")
	tab.click("#share")
	tab.click(".share summary")
	tab.text("#embed")
	h.inject("/course.html", func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		_, _ = io.WriteString(w, `<!doctype html><link rel="icon" href="data:,">`+r.URL.Query().Get("html"))
	})
	course := h.newTab()
	course.load("course.html?html=" + url.QueryEscape(eval[string](tab, "embed.value")))
	course.waitUntil("frames[0].document.querySelector("+quote(hook("survivor"))+")?.textContent", "31")
	course.waitFor(`document.querySelector("iframe").title === frames[0].document.title`)
}

func TestTheFooterLeadsToTheLicencesOfflineToo(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openOffline("es/")
	link := eval[string](tab, `document.querySelector("footer a[target]").href`)
	if link != tab.root+address.LicencesFile {
		t.Fatalf("the footer links to %s", link)
	}
	tab.tolerate("favicon")
	tab.load(address.LicencesFile)
	tab.waitFor(`document.body.innerText.includes("The Go Authors")`)
}

// safariHistory refuses calls as Safari 16 does: past 100 in 30 seconds, and here also while window.spent is set.
const safariHistory = `{
	const calls = [];
	window.refused = 0;
	for (const name of ["pushState", "replaceState"]) {
		const call = History.prototype[name];
		History.prototype[name] = function (...values) {
			if (window.spent || calls.filter((time) => time > Date.now() - 30000).length >= 100) {
				window.refused++;
				throw new DOMException("Attempt to use history more than 100 times per 30 seconds", "SecurityError");
			}
			calls.push(Date.now());
			return call.apply(this, values);
		};
	}
}`

func TestARefusedHistoryCallNeverLeavesTheWrongAddress(t *testing.T) {
	t.Parallel()
	tab := newHost(t).newTab()
	tab.beforeEachPage(safariHistory)
	tab.visit("en/circle/?n=500")
	for range 150 {
		tab.run("document.querySelector(" + quote(hook("next")) + ").click(); new Promise(requestAnimationFrame)")
	}
	tab.waitUntil(`location.search + " " + refused`, "?n=500&k=2&start=1&at=150 0")

	tab.run("window.spent = true")
	tab.click(hook("next"))
	tab.waitFor("refused > 0")
	tab.run("window.spent = false")
	tab.waitUntil("location.search", "?n=500&k=2&start=1&at=151")

	tab.run("window.spent = true")
	tab.click(hook("carry"))
	tab.waitForPage("en/carry/")
}

func TestAMegabyteInAFieldOrALinkIsRefused(t *testing.T) {
	t.Parallel()
	tab := newHost(t).open("en/play/")
	tab.click(`[name="take"]`)
	tab.run(`document.activeElement.select(); document.execCommand("insertText", false, "1,".repeat(1 << 19))`)
	tab.press(kb.Enter)
	if said := tab.text(hook("error")); !strings.Contains(said, "too long") {
		t.Errorf("the page says %q", said)
	}
	tab.waitForOffline("ready") // no host takes such a link, but the worker does
	tab.visit("en/circle/?n=" + strings.Repeat("9", 1<<20) + "&show=never")
	if said := tab.text(hook("error")); !strings.Contains(said, "too long") || !strings.HasSuffix(tab.address(), "show=never") {
		t.Errorf("the page says %q, or has lost the next parameter", said)
	}
}
