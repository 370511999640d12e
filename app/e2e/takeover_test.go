package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"corro/app/text"
)

// gateWasm holds the compiled wasm back until the test calls letStart.
const gateWasm = `{
	localStorage.clear();
	const instantiate = WebAssembly.instantiateStreaming;
	const gate = new Promise((resolve) => { window.letStart = resolve; });
	WebAssembly.instantiateStreaming = (...what) => Promise.all([instantiate(...what), gate]).then(([made]) => made);
}`

// describePage lists every node with its attributes and its place on the page.
// It leaves out the loading states: controls that are disabled until the wasm
// runs, the label that says so, the footer's news of the device, and what only a pupil's link shows.
const describePage = `{
	const lines = [document.title, document.documentElement.lang];
	const describe = (node) => {
		if (node.nodeType === Node.TEXT_NODE) return lines.push(JSON.stringify(node.data));
		if (node.matches(".loading, .pending, .device, .more > div, section.closed, .barrier, .beat-wait") || node.matches(".beat") && !node.checkVisibility()) return;
		// The link that leads to another beat becomes a button.
		if (node.matches(".turn")) return lines.push([node.textContent, ...Object.values(node.getBoundingClientRect().toJSON()).map(Math.round)].join());
		const attributes = [...node.attributes]
			.filter(({ name }) => !["disabled", "xmlns", "value", "selected"].includes(name))
			.map(({ name, value }) => ({ name, value: name === "class" ? value.replace(/ ?withheld/, "") : value }))
			.filter(({ name, value }) => name !== "class" || value)
			.map(({ name, value }) => name + "=" + (name === "href" && node.matches("a") ? new URL(value, location) : value));
		if (node.matches("input, select, textarea")) attributes.push("value=" + node.value);
		const { x, y, width, height } = node.getBoundingClientRect();
		const placed = node.matches("header, header *, main *") && node.checkVisibility();
		lines.push([node.namespaceURI.split("/").pop(), node.localName, ...attributes.sort(),
			...(placed ? [x, y, width, height].map(Math.round) : [])].join(" "));
		node.childNodes.forEach(describe);
	};

	describe(document.body.firstElementChild);
	// A browser joins neighbouring texts when it parses them, and go-app does not.
	lines.join("\n").replaceAll('"\n"', "").split("\n").filter((line) => line !== '""');
}`

func TestNothingChangesOrMovesWhenTheWasmTakesOver(t *testing.T) {
	for i, language := range text.Languages() {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			h.allowCaching(time.Hour)
			tab := h.newTab()
			// Between them, the languages try every page on both screens.
			tab.resize([]screen{laptop, phone}[i%2])
			tab.prefer("prefers-reduced-motion", "reduce")
			tab.disableWorker()
			tab.beforeEachPage(gateWasm)
			for _, document := range documents {
				// The links on these pages depend on the device and the host, so they are not prerendered.
				if document.Language != language || document.Path == "carry/" || document.Path == "teach/set/" {
					continue
				}
				tab.load(addressOf(document))
				if tab.shows("details[open]") {
					t.Errorf("%s starts with a fold open", addressOf(document))
				}
				before := eval[[]string](tab, describePage)
				tab.run("letStart()")
				tab.waitForApp("ready")
				if was, is := firstDifference(before, eval[[]string](tab, describePage)); was != is {
					t.Errorf("%s changed at takeover:\nbefore: %s\nafter:  %s", addressOf(document), was, is)
				}
			}
		})
	}
}

func firstDifference(a, b []string) (string, string) {
	a, b = append(slices.Clone(a), "the end"), append(slices.Clone(b), "the end")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return a[i], b[i]
		}
	}
	return "", ""
}

func TestTakeoverKeepsTheBeatTheMenuAndTheFocus(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	release := h.hold(".wasm")
	tab := h.newTab()
	tab.resize(phone)
	tab.load("es/lessons/josephus/why/")
	tab.click("[data-turn=forward]")
	tab.click("[data-turn=forward]")
	tab.click("#more")
	state := `JSON.stringify([scrollY, document.activeElement.id, ` + firstVisible(".beat-words") + `.innerText,
		document.querySelector(".more").open])`
	tab.text("details[open]")
	before := eval[string](tab, state)

	release()
	tab.waitForApp("ready")
	if after := eval[string](tab, state); after != before {
		t.Errorf("the page went from %s to %s", before, after)
	}
}

func TestLabelsWaitOnlyForPiecesThatMove(t *testing.T) {
	t.Parallel()
	const waiting = `document.getAnimations().filter((a) => a.animationName).length`
	h := newHost(t)
	tab := h.newTab()
	tab.disableWorker()
	tab.beforeEachPage(gateWasm)
	for _, address := range []string{"en/quick/matches/", "en/quick/josephus/", "en/lessons/matches/", "en/play/"} {
		tab.load(address)
		before := eval[int](tab, waiting)
		tab.run("letStart()")
		tab.waitForApp("ready")
		if after := eval[int](tab, waiting); before+after > 0 {
			t.Errorf("%s hides %d parts at first paint, and %d at takeover", address, before, after)
		}
	}
	tab.do(chromedp.MouseClickXY(tab.aimAt(labelled("Show the answer, and why"))))
	tab.waitFor(waiting)
}
