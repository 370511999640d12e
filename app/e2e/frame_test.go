package e2e

import (
	"fmt"
	"html"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// framed is a page of the site inside a school platform's sandboxed frame.
type framed struct{ *tab }

// answerThePlatform runs in every page, since nothing outside a sandbox can look into it.
const answerThePlatform = `if (top !== window) addEventListener("message", ({ data: [wanted, act], ports: [port] }) => {
	const element = [...document.querySelectorAll(wanted)].find((e) => e.checkVisibility());
	if (act) element?.[act]();
	port.postMessage(element ? [element.innerText, element.href, element.target].join(" ").trim() : null);
})`

func (h *testHost) openFramed(address, allowed string) framed {
	h.inject("platform", answering("text/html", fmt.Sprintf(
		`<link rel="icon" href="data:,"><iframe sandbox="%s" src="%s" width="1200" height="700"></iframe>`,
		allowed, html.EscapeString(address))))
	// In one process with its parent, the frame gets the tab's scripts and reports to its console.
	own, stop, err := startBrowser(chromedp.Flag("disable-site-isolation-trials", true))
	must(h.t, err)
	h.t.Cleanup(stop)
	b := newTab(h.t, own, h.root)
	b.beforeEachPage(answerThePlatform)
	b.load("platform")
	return framed{b}
}

// find waits for a visible match in the frame, calls the named method of it if any, and describes it.
func (f framed) find(selector, act string) (described string) {
	f.t.Helper()
	f.poll(selector+" in the frame", func() error {
		found, err := try[*string](f.tab, fmt.Sprintf(`new Promise((resolve) => {
			const { port1, port2 } = new MessageChannel();
			port1.onmessage = ({ data }) => resolve(data);
			setTimeout(resolve, 2000, null);
			frames[0].postMessage(%s, "*", [port2]);
		})`, quote([]string{selector, act})))
		if err != nil || found == nil {
			return fmt.Errorf("not found: %w", err)
		}
		described = *found
		return nil
	})
	return described
}

func TestInASandboxedFrameTheSiteWorksAndEnterApplies(t *testing.T) {
	t.Parallel()
	for _, allowed := range []string{"", "allow-forms", "allow-same-origin", "allow-same-origin allow-forms"} {
		t.Run("allow-scripts "+allowed, func(t *testing.T) {
			frame := newHost(t).openFramed("es/circle/?n=7", "allow-scripts "+allowed)
			frame.find("[data-app=ready]", "")
			frame.find("[name=n]", "focus")
			frame.find("[name=n]", "select")
			frame.press("12" + kb.Enter)
			frame.poll("the new circle", func() error {
				if seats := frame.find(hook("remaining"), ""); seats != "12" {
					return fmt.Errorf("it has %s seats", seats)
				}
				return nil
			})
			frame.find("a.brand", "click")
			frame.find(".home", "")
		})
	}
}

func TestEnterSendsAFormOnceInAFrameThatAllowsForms(t *testing.T) {
	t.Parallel()
	frame := newHost(t).openFramed("en/circle/", "allow-scripts allow-same-origin allow-forms")
	frame.find("[data-app=ready]", "")
	frame.run(`window.sent = 0; frames[0].addEventListener("submit", () => sent++)`)
	frame.find("[name=n]", "focus")
	frame.press(kb.Enter)
	frame.waitUntil("sent", 1.0)
}

func TestAFrameThatMayNotReadTheProgramOffersANewTab(t *testing.T) {
	t.Parallel()
	h, steps := newHost(t), stepsOf(firstSteps()[0])
	// Most hosts send no such header.
	for _, ending := range downloaded {
		h.inject(ending, func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
			body := headerOnly(w, r, normal)
			w.Header().Del("Access-Control-Allow-Origin")
			_, _ = w.Write(body)
		})
	}
	frame := h.openFramed(steps[0]+"?show=never", "allow-scripts allow-popups")
	frame.tolerate(append(downloadErrors, "CORS")...)
	if offer := frame.find(".notice a", ""); !strings.HasSuffix(offer, " "+h.root+steps[0]+"?show=never _blank") {
		t.Errorf("the frame offers %q", offer)
	}
	frame.find(nextStep, "click")
	frame.find(`.notice a[href*="`+steps[1]+`"]`, "")
}

func TestWithNoScriptsAPageOffersANewTabAndIsNotLoading(t *testing.T) {
	t.Parallel()
	tab := newHost(t).newTab()
	tab.disableJavaScript()
	tab.load("en/circle/?n=7")
	tab.waitUntil(firstVisible(".notice a[target=_blank]")+".href", tab.root+"en/circle/?n=7")
	if said := tab.text(".pending"); strings.Contains(said, "loading") || !strings.Contains(said, "JavaScript") {
		t.Errorf("the page says %q", said)
	}
}
