package e2e

import (
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// timing is one action, in milliseconds from its input event.
type timing struct {
	// Total ends with the frame that shows the whole result, Screen with the first that
	// leaves no work to come within the screen, and Notice with the first that says "working", if any does.
	Total, Screen, Notice float64
	// Block is the longest task, and Silent the longest with no "working" on screen.
	Block, Silent float64

	where string
}

// stopwatch runs in each page before the site's own scripts. Time is kept there,
// so that the protocol's delays are no part of it.
const stopwatch = `{
	const setTimer = setTimeout;
	const pause = (ms) => new Promise((resolve) => setTimer(resolve, ms));
	const tasks = [];
	new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });

	const busy = /Working it out…|Looking for a count/;
	const notices = () => [...document.querySelectorAll("p, text")].filter((e) => busy.test(e.textContent));
	const startsOnScreen = (e) => e.getBoundingClientRect().top < innerHeight;

	// The first task after a frame's callbacks runs once its style, layout and paint are done.
	const frame = () => new Promise((resolve) => requestAnimationFrame(() => {
		const began = performance.now();
		const working = busy.test(document.body.textContent);
		const reached = stopwatch.goal && document.querySelector(stopwatch.goal);
		scheduler.postTask(() => resolve({
			began, working, reached, ended: performance.now(), filled: !working || notices().length > 0 && !notices().some(startsOnScreen),
		}), { priority: "user-blocking" });
	}));

	const timeFrom = async (start) => {
		let shown = await frame();
		const notice = shown.working ? shown : undefined;
		let filled;
		for (; shown.working && !shown.reached; shown = await frame()) filled ??= shown.filled ? shown : undefined;
		stopwatch.goal = undefined;
		await pause(10); // a task is reported after it ends
		const longest = (until) => Math.max(0, ...tasks
			.filter((task) => task.startTime + task.duration > start && task.startTime < until).map((task) => task.duration));
		return {
			Total: shown.ended - start, Screen: (filled ?? shown).ended - start, Notice: notice ? notice.ended - start : 0,
			Block: longest(shown.ended), Silent: longest(notice?.began ?? shown.ended),
		};
	};

	const afterChange = (node, changes, then) => new Promise((resolve) => {
		new MutationObserver((_, observer) => { observer.disconnect(); resolve(then()); }).observe(node, changes);
	});
	const anyChange = { subtree: true, childList: true, attributes: true, characterData: true };

	window.stopwatch = {
		frame,
		timersFired: 0,
		// If set, the next action ends once this selector matches, though other work goes on.
		goal: undefined,
		started: afterChange(document, { subtree: true, attributeFilter: ["data-app"] }, () => timeFrom(0)),
		changed: () => afterChange(document.body, anyChange, () => {}),
		arm(type) {
			this.result = new Promise((resolve) => addEventListener(type, ({ timeStamp }) => {
				resolve(afterChange(document.body, anyChange, () => timeFrom(timeStamp)));
			}, { capture: true, once: true }));
		},
	};

	for (const name of ["setTimeout", "setInterval"]) {
		const set = window[name];
		window[name] = (act, delay) => set(() => {
			stopwatch.timersFired++;
			if (delay >= 500) dispatchEvent(new Event("pauseended"));
			act();
		}, delay);
	}
	const instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = (...what) => instantiate(...what).then((made) => {
		stopwatch.memory = made.instance.exports.mem;
		return made;
	});
}`

// rest lets the page finish, and then waits a random part of a frame: a reader
// does not act in step with the screen.
func (r *bench) rest() {
	r.run(`(async () => { while ((await stopwatch.frame()).working); })()`)
	time.Sleep(time.Duration(r.slowdown)*10*time.Millisecond + time.Duration(r.random.Int64N(int64(time.Second/60))))
}

// timed does something that causes an event of the given type, and times it from there.
func (r *bench) timed(event string, act func()) timing {
	r.rest()
	r.run("stopwatch.arm(" + quote(event) + ")")
	act()
	return eval[timing](r.tab, "stopwatch.result")
}

// timeClick starts when the button is let go. Whatever hovering changes is over by then.
func (r *bench) timeClick(selector string) timing {
	x, y := r.aim(selector)
	r.mouse(chromedp.MouseMoved, x, y)
	r.mouse(chromedp.MousePressed, x, y)
	return r.timed("click", func() { r.mouse(chromedp.MouseReleased, x, y) })
}

// timeEnter types into the named field, and starts at Enter.
func (r *bench) timeEnter(name, value string) timing {
	r.click(`[name="` + name + `"]`)
	r.run("document.activeElement.select()")
	call(r.tab, input.InsertText, input.InsertTextParams{Text: value})
	return r.timed("keydown", func() { r.press(kb.Enter) })
}

// timeDrag takes a slider to and fro, and times each move.
func (r *bench) timeDrag(slider string, moves int, record func(timing)) {
	x, y := r.aim(slider)
	width := eval[float64](r.tab, visible(slider)+"[0].clientWidth")
	r.mouse(chromedp.MousePressed, x, y)
	for i := range moves {
		// Each move crosses the middle, so it always reaches another notch.
		to := x + width*(0.05+0.4*r.random.Float64())*float64(1-i%2*2)
		record(r.timed("pointermove", func() { r.mouse(chromedp.MouseMoved, to, y, chromedp.ButtonLeft) }))
	}
	r.mouse(chromedp.MouseReleased, x, y)
}

func (r *bench) mouse(event input.DispatchMouseEventType, x, y float64, options ...chromedp.MouseOption) {
	if event != chromedp.MouseMoved {
		options = append(options, chromedp.ButtonLeft, chromedp.ClickCount(1))
	}
	r.do(chromedp.MouseEvent(event, x, y, options...))
}

// button returns a selector for the button with this text.
func (r *bench) button(label string) string {
	r.waitFor(visible("button, summary") + ".find((e) => e.textContent === " + quote(label) + " && (e.dataset.label = e.textContent))")
	return "[data-label=" + quote(label) + "]"
}
