//go:build audit

package e2e

import "strings"

// Each check is a script that returns the faults of the page as it stands.

const (
	wcagAA = `{ type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] }`
	// A theme changes nothing but colours.
	colourRules = `{ type: "rule", values: ["color-contrast", "link-in-text-block"] }`
)

// axeRun leaves out the inside of pictures, which screen readers skip and legibleFigures checks.
func axeRun(rules string) string {
	return `axe.run({ exclude: "svg[role=img] *" }, { runOnly: ` + rules + `, resultTypes: ["violations"], preload: false }).then(({ violations }) =>
		violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((n) => id + ": " + n.target + ": " + n.failureSummary)))`
}

// withHelpers gives a check "all", for the visible matches, and "name", for an element.
func withHelpers(body string) string {
	return `(() => {
		const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((e) => e.checkVisibility());
		const name = (e) => [e.parentElement, e].map((part) => [part.localName, ...part.classList].join(".")).join(" > ");
		` + body + `
	})()`
}

var noOverflow = withHelpers(`
	const { scrollWidth, clientWidth } = document.documentElement;
	if (scrollWidth <= clientWidth) return [];
	const last = all("body *").findLast((e) => e.getBoundingClientRect().right > clientWidth && !e.closest(".scrolling *"));
	return ["the page overflows " + clientWidth + " px sideways" + (last ? " at " + name(last) : "")];`)

// A link within a sentence is as large as its words, which WCAG allows.
var largeTargets = withHelpers(`
	const inSentence = (e) => getComputedStyle(e).display === "inline" && e.parentElement.textContent.trim() !== e.textContent.trim();
	return all("a, button, summary, input, select, textarea").filter((e) => !inSentence(e)).flatMap((e) => {
		const { width, height } = (e.closest(".card") ?? e).getBoundingClientRect();
		return Math.min(width, height) < 43.5 ? [name(e) + " is a target of only " + Math.round(Math.min(width, height)) + " px"] : [];
	});`)

var fitsOneScreen = withHelpers(`
	const boxes = all(".stage :is(svg[role=img], button, input, select, .board-head, .tally):not(details *)").map((e) => e.getBoundingClientRect());
	const height = Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
	return height > innerHeight ? ["the figure and its controls take " + Math.round(height) + " px"] : [];`)

var noMotion = withHelpers(`
	return all("body *").filter((e) => {
		const { animationName, transitionDuration } = getComputedStyle(e);
		return animationName !== "none" || Number.parseFloat(transitionDuration) > 0;
	}).map((e) => name(e) + " moves although the reader asks for reduced motion");`)

// axe cannot tell what lies behind the text of an SVG, and forced colours leave SVG alone.
var legibleFigures = withHelpers(`
	const rgba = (colour) => { const [r, g, b, a = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [0, 0, 0, 0]; return [r, g, b, a]; };
	const over = (back, [r, g, b, a], opacity = 1) => [r, g, b].map((c, i) => c * a * opacity + back[i] * (1 - a * opacity));
	const paint = (back, e) => {
		let opacity = getComputedStyle(e).fillOpacity;
		for (let part = e; part.ownerSVGElement; part = part.parentElement) opacity *= getComputedStyle(part).opacity;
		return over(back, rgba(getComputedStyle(e).fill), opacity);
	};
	const behind = (e) => e ? over(behind(e.parentElement), rgba(getComputedStyle(e).backgroundColor)) : [255, 255, 255];
	const light = (rgb) => rgb.reduce((sum, c, i) =>
		sum + [0.2126, 0.7152, 0.0722][i] * (c <= 10 ? c / 3295 : ((c / 255 + 0.055) / 1.055) ** 2.4), 0.05);
	return all("svg[role=img]").flatMap((svg) => {
		const shapes = [], paper = behind(svg);
		return all("text, rect, circle, path", svg).flatMap((e) => {
			// Just off centre: the browser misses a point that is exactly level with a circle's own.
			const box = e.getBoundingClientRect(), centre = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2 + 0.3);
			if (e.localName !== "text") shapes.push([e, box]);
			if (e.localName !== "text" || !box.width || !e.checkVisibility({ opacityProperty: true })) return [];
			const back = shapes.filter(([shape, { left, right, top, bottom }]) =>
				left < centre.x && centre.x < right && top < centre.y && centre.y < bottom &&
				shape.isPointInFill(centre.matrixTransform(shape.getScreenCTM().inverse()))).map(([shape]) => shape).reduce(paint, paper);
			const ratio = light(paint(back, e)) / light(back), contrast = Math.max(ratio, 1 / ratio);
			return contrast < 4.5 ? [name(svg) + " " + name(e) + " has a contrast of " + contrast.toFixed(1)] : [];
		});
	});`)

// Forced colours drop backgrounds and shadows, so a border must show what is pressed.
var pressedShows = withHelpers(`
	return all("[aria-pressed=true]").filter((e) => Number.parseFloat(getComputedStyle(e).borderTopWidth) < 2)
		.map((e) => name(e) + " does not look pressed");`)

var (
	narrowest = screen{320, 640}
	// zoomed is a laptop at 200%.
	zoomed = screen{laptop.width / 2, laptop.height / 2}
)

// inspect checks the present state in both themes and at the narrowest width.
// What depends only on the kinds of element is checked when a new kind turns up.
func (a *auditor) inspect() {
	a.t.Helper()
	a.check(a.hasNewParts())
}

// inspectIfNew inspects a state only if it holds a kind of element that no earlier one did.
func (a *auditor) inspectIfNew() {
	a.t.Helper()
	if a.hasNewParts() {
		a.check(true)
	}
}

func (a *auditor) check(newParts bool) {
	a.t.Helper()
	a.inspected++
	if !eval[bool](a.tab, `"axe" in window`) {
		a.run(a.axe)
	}
	in := func(scheme, forced string, checks ...string) {
		a.t.Helper()
		a.prefer("prefers-color-scheme", scheme, "forced-colors", forced, "prefers-reduced-motion", "reduce")
		a.report(scheme+", forced colours "+forced, checks)
	}
	if newParts {
		in("dark", "active", legibleFigures, pressedShows, noMotion)
		in("light", "active", legibleFigures)
	}
	in("dark", "none", axeRun(colourRules), legibleFigures)
	in("light", "none", axeRun(wcagAA), legibleFigures, largeTargets)
	if a.screen == laptop {
		a.measure(zoomed, noOverflow)
	}
	a.measure(narrowest, noOverflow, largeTargets)
	a.resize(a.screen)
}

func (a *auditor) hasNewParts() bool {
	return eval[bool](a.tab, withHelpers(`
		const known = (window.kinds ??= new Set()).size;
		for (const e of all("main *")) kinds.add(name(e));
		return kinds.size > known;`))
}

func (a *auditor) measure(on screen, checks ...string) {
	a.t.Helper()
	a.resize(on)
	a.report(quote(on.width)+" px", checks)
}

func (a *auditor) report(setting string, checks []string) {
	a.t.Helper()
	all := "Promise.all([" + strings.Join(checks, ",") + "]).then((found) => found.flat())"
	for _, fault := range eval[[]string](a.tab, all) {
		if !a.reported[fault] {
			a.reported[fault] = true
			a.t.Errorf("at %s (%s): %s", a.address(), setting, fault)
		}
	}
}
