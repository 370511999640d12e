package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"corro/app/course"
	"corro/app/lesson"
)

var shotsFolder = flag.String("shots", "", "a folder for screenshots")

// misfit is a script that says what a beat does not show whole, or "".
const misfit = `{
	const leastFigure = 140, html = document.documentElement, faults = [];
	if (html.scrollHeight > innerHeight) faults.push("the page is " + (html.scrollHeight - innerHeight) + " px too tall");
	if (html.scrollWidth > innerWidth) faults.push("the page is too wide");
	const room = document.querySelector(".beat-figure").getBoundingClientRect(), figure = document.querySelector("[data-test=figure]");
	if (room.height < leastFigure) faults.push("the figure has " + room.height + " px");
	if (figure instanceof HTMLElement && (figure.scrollHeight > figure.clientHeight + 1 || figure.scrollWidth > figure.clientWidth + 1)) faults.push("the figure scrolls");
	for (const label of figure.querySelectorAll("text")) {
		const box = label.getBoundingClientRect(), slack = box.height / 4;
		const outside = box.left < room.left - slack || box.right > room.right + slack || box.top < room.top - slack || box.bottom > room.bottom + slack;
		if (box.width && outside && label.checkVisibility({ opacityProperty: true })) faults.push("the figure cuts off " + label.textContent);
	}
	for (const control of document.querySelectorAll(".beat :is(.button, input, select)")) {
		const box = control.getBoundingClientRect();
		if (box.width && (box.right > innerWidth || Math.min(box.width, box.height) < 43.5)) faults.push("the control " + control.textContent + " is cut off or small");
	}
	faults.join("; ");
}`

// fitting is a pupil on a small phone, who checks the screen after all that they do.
type fitting struct {
	pupil

	lesson  *lesson.Lesson
	screens int
}

func newFitting(t *testing.T, l *lesson.Lesson) *fitting {
	f := &fitting{pupil: pupil{tab: newHost(t).openHeld("es/"), language: "es"}, lesson: l}
	f.resize(phone)
	f.prefer("prefers-reduced-motion", "reduce")
	return f
}

func (f *fitting) check(step int, after string) {
	f.t.Helper()
	place := f.lesson.Steps[step].Name + "." + f.beat()
	if fault := eval[string](f.tab, misfit); fault != "" {
		f.t.Errorf("%s, after %s: %s", place, after, fault)
	}
	if f.screens++; *shotsFolder != "" {
		folder := filepath.Join(*shotsFolder, f.lesson.Name, filepath.Base(f.t.Name()))
		must(f.t, os.MkdirAll(folder, 0o755))
		picture := call(f.tab, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
		must(f.t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("%03d-%s.png", f.screens, place)), picture, 0o644))
	}
}

// eachBeat calls visit on every beat of every step, in order.
func (f *fitting) eachBeat(visit func(step int)) {
	for step := range f.lesson.Steps {
		f.follow(f.stepAddress(f.lesson, step))
		for visit(step); f.shows("[data-turn=forward]"); visit(step) {
			f.tap("[data-turn=forward]")
		}
	}
}

// tryAnswers checks the beat with each of its hints, and with each option up to the right one.
func (f *fitting) tryAnswers(step int) {
	for i := 0; i < 3 && f.shows(hook("hint")); i++ {
		f.tap(hook("hint"))
		f.check(step, "a hint")
	}
	if f.shows("form.number") {
		f.enter("answer", "x")
		f.check(step, "a refusal")
	}
	// The right option takes the others away.
	for i := 0; eval[bool](f.tab, fmt.Sprintf("%s.length > %d", visible(hook("option")), i)); i++ {
		f.tapOn(fmt.Sprintf("%s[%d]", visible(hook("option")), i))
		f.check(step, "an option")
	}
}

// beatsOf returns the names of the beats on a step's prerendered page.
func (b *tab) beatsOf(address string) []string {
	b.t.Helper()
	return eval[[]string](b, `[...new DOMParser().parseFromString(`+quote(documentAt(address).Body)+`, "text/html")
		.querySelectorAll(".beat")].map((beat) => beat.id.replace("beat-", ""))`)
}

func eachLesson(t *testing.T, test func(*testing.T, *lesson.Lesson)) {
	t.Parallel()
	for _, l := range course.Lessons {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			test(t, l)
		})
	}
}

func TestEveryBeatFitsAPhone(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		t.Run("opening", func(t *testing.T) {
			f := newFitting(t, l)
			f.eachBeat(func(step int) { f.check(step, "opening it") })
		})
		t.Run("hints", func(t *testing.T) {
			f := newFitting(t, l)
			f.eachBeat(f.tryAnswers)
		})
		t.Run("transcript", func(t *testing.T) {
			f := newFitting(t, l)
			for step, actions := range transcriptOf(t, l) {
				f.follow(f.stepAddress(l, step))
				for _, action := range actions {
					f.perform(action)
					f.check(step, action.Place)
				}
			}
		})
	})
}

func TestPageDownAloneShowsEveryBeat(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		tab := newHost(t).openHeld("es/" + l.Address(0).Path + "?view=projector")
		const mostPresses = 120
		for step := range l.Steps {
			here := "es/" + l.Address(step).Path
			tab.waitForPage(here)
			beats := tab.beatsOf(here)
			for i, beat := range beats {
				if tab.beat() != beat {
					t.Fatalf("in %s, Page Down shows %s in place of %s", here, tab.beat(), beat)
				}
				if fault := eval[string](tab, misfit); fault != "" {
					t.Errorf("%s, at %s: %s", here, beat, fault)
				}
				if step == len(l.Steps)-1 && i == len(beats)-1 {
					return
				}
				for presses := 0; tab.address() == here+"?view=projector" && tab.beat() == beat; presses++ {
					if presses == mostPresses {
						t.Fatalf("in %s, Page Down never leaves %s", here, beat)
					}
					tab.key(kb.PageDown)
				}
			}
		}
	})
}

func TestLargeTextKeepsTheMenusWordsApart(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("es/")
	tab.resize(phone)
	for size := 100; size <= 200; size += 10 {
		tab.run(`document.documentElement.style.fontSize = "` + quote(size) + `%"`)
		if gap := eval[float64](tab, `Math.min(...[...document.querySelectorAll(".menu a + a")].map((link) => {
			const here = link.getBoundingClientRect(), before = link.previousElementSibling.getBoundingClientRect();
			return here.top > before.top ? 99 : here.left - before.right;
		}))`); gap < 8 {
			t.Errorf("at %d%%, two entries are %.0f px apart", size, gap)
		}
	}
}

// A double tap may be too slow to count as one, and its second half lands where the main button was.
func TestNothingTakesThePlaceOfTheMainButton(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		f := newFitting(t, l)
		f.eachBeat(func(step int) {
			if under := eval[string](f.tab, `[...document.querySelectorAll(".beat-nav .button:not(:disabled, [aria-disabled=true])")]
				.filter((button) => !button.matches(".primary") && button.getBoundingClientRect().right > innerWidth / 2)
				.map((button) => button.textContent).join()`); under != "" {
				t.Errorf("%s.%s has %s there", l.Steps[step].Name, f.beat(), under)
			}
		})
	})
}

func TestABoardOfSeveralPilesKeepsItsSizeAsTheRepliesChange(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("es/lessons/wythoff/challenge/")
	tab.resize(phone)
	tab.waitFor(visible("button") + `.find((e) => e.textContent === "Empiezo yo" && (e.id = "me"))`)
	tab.tap("#me")
	tab.text(".from")
	const height = `document.querySelector(".beat-figure").offsetHeight`
	before := eval[int](tab, height)
	tab.run(`document.querySelector(".beat-reply .reply").append(" La máquina ha quitado 1 de cada montón.")`)
	if after := eval[int](tab, height); after != before {
		t.Errorf("a second line took the board from %d to %d", before, after)
	}
}

func TestNoLineStartsWithTheCommaAfterAMark(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("es/problems/marienbad/")
	tab.tap(hook("why") + " summary")
	if width := eval[int](tab, `{
		const mark = document.querySelector(".prose mark"), comma = new Range();
		comma.setStart(mark.nextSibling, 0);
		comma.setEnd(mark.nextSibling, 1);
		Array.from({ length: 200 }, (_, i) => 200 + i).find((width) => {
			mark.parentElement.style.width = width + "px";
			return comma.getBoundingClientRect().top > [...mark.getClientRects()].at(-1).bottom - 5;
		}) ?? 0;
	}`); width > 0 {
		t.Errorf("the comma is stranded at %d px", width)
	}
}
