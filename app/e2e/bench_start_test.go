package e2e

import (
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"

	"corro/app/site/host"
)

const benchLesson = "en/lessons/josephus/"

const firstPaint = `new Promise((resolve) => new PerformanceObserver((list) => {
	for (const { startTime } of list.getEntriesByName("first-contentful-paint")) resolve({ Total: startTime });
}).observe({ type: "paint", buffered: true }))`

// slowLink measures first visits.
func (r *bench) slowLink() {
	r.firstVisits("floor: ", r.floorHost(), "", "", "")
	r.record("floor: wasm in charge", "", eval[timing](r.tab, "stopwatch.started"))

	h := newHost(r.b)
	r.firstVisits("", h, benchLesson, "1.3 × floor", "a[rel=next]")
	r.record("wasm in charge", "1.15 × floor", eval[timing](r.tab, "stopwatch.started"))
	r.waitForOffline("ready")
	r.state("downloads of the wasm", "1", "%d", h.requested(".wasm"))
	r.state("first response, gzipped", "14 KB", "%.1f KB", float64(len(host.Gzip(built[benchLesson+"index.html"])))/1e3)
}

// firstVisits opens an address as several new visitors, and leaves the last one
// waiting for the wasm. That one follows a link meanwhile, if given one.
func (r *bench) firstVisits(prefix string, h *testHost, address, target, link string) {
	// A real host has compressed its files beforehand.
	r.use(h.newTab())
	r.visit(address)
	h.slowDown()
	for range 9 {
		r.use(h.newTab())
		h.change(func() { h.requests, h.link = nil, &slowLink{} })
		r.load(address)
		r.record(prefix+"text and figure painted", target, eval[timing](r.tab, firstPaint))
	}
	if link != "" {
		r.waitFor("window.corro")
		for range 3 {
			r.record("next step, while the wasm downloads", "", r.timeClick(link))
		}
	}
}

// returnVisits uses the browser's main profile, since a private one keeps no compiled code.
func (r *bench) returnVisits() {
	again := func(name, target, address string) {
		for range 7 {
			r.leavePage(func() { r.run(`location.replace("about:blank")`) })
			r.load(address)
			r.record(name, target, eval[timing](r.tab, "stopwatch.started"))
		}
	}
	r.use(newTab(r.b, browser, r.floorHost().root))
	r.visit("")
	r.run("save()")
	again("floor: wasm in charge", "", "")

	h := newHost(r.b)
	r.use(newTab(r.b, browser, h.root))
	r.visit(benchLesson)
	r.waitForOffline("ready")
	again("wasm in charge", "300", benchLesson)
	h.switchOff()
	again("wasm in charge, offline", "300", benchLesson)
}

// endurance counts what piles up with use, and what runs when nothing should.
func (r *bench) endurance() {
	if r.slowdown != 1 {
		return
	}
	r.openSite("en/circle/")
	for _, name := range []string{"memory in the first 1,200 steps", "memory in the next 1,200"} {
		// Removed nodes last until Go's next collection, so one count alone says nothing.
		var nodes []int64
		for range 15 {
			r.run(`(async () => {
				for (let step = 0; step < 80; step++) {
					const changed = stopwatch.changed();
					document.querySelector(step < 40 ? "[data-test=next]" : "[data-test=back]").click();
					await changed;
				}
			})()`)
			call(r.tab, heapprofiler.CollectGarbage, cdp.Empty{})
			nodes = append(nodes, call(r.tab, memory.GetDOMCounters, cdp.Empty{}).Nodes)
		}
		r.state(name, "level", "wasm %.1f MB, JavaScript %.1f MB, %d to %d DOM nodes",
			eval[float64](r.tab, "stopwatch.memory.buffer.byteLength")/1e6,
			call(r.tab, runtime.GetHeapUsage, cdp.Empty{}).UsedSize/1e6, slices.Min(nodes), slices.Max(nodes))
	}
	time.Sleep(time.Second) // the address catches up
	r.run("stopwatch.timersFired = 0")
	time.Sleep(10 * time.Second)
	r.state("timers fired in 10 idle seconds", "0", "%d", eval[int](r.tab, "stopwatch.timersFired"))
}
