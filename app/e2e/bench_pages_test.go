package e2e

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"corro/app/game"
)

// lessons goes through every beat of every step, and presses the first control that it offers.
func (r *bench) lessons() {
	const control, onward = `.beat-controls button[type="button"]:not([aria-disabled], [aria-pressed="true"])`, "[data-turn=forward]"
	r.openSite("en/")
	for _, first := range firstSteps() {
		if !strings.HasPrefix(first, "en/") {
			continue
		}
		record := func(action, step string, t timing) {
			t.where = path.Base(step)
			r.record(path.Base(first)+": "+action, "", t)
		}
		r.visit(first)
		for i, step := range stepsOf(first) {
			if i > 0 {
				record("open each step", step, r.timeClick("a[rel=next]"))
			}
			// A challenge's last beat leads back to its first, so the beats are counted.
			for left := len(r.beatsOf(step)) - 1; left >= 0; left-- {
				if r.shows(control) {
					record("act in each beat", step, r.timeClick(control))
				}
				if left > 0 && r.shows(onward) {
					record("open each beat", step, r.timeClick(onward))
				}
			}
		}
	}
	for _, quick := range [][3]string{{"josephus", "n", "64"}, {"matches", "pile", "100"}} {
		r.visit("en/quick/" + quick[0] + "/")
		for range 3 {
			r.record("quick answer: other numbers", "", r.timeEnter(quick[1], strconv.FormatInt(r.between(5, 50), 10)))
			r.record("quick answer: at the limit", "", r.timeEnter(quick[1], quick[2]))
		}
	}
}

// classroom measures what a teacher hands out, and the ways of handing it out.
func (r *bench) classroom() {
	r.openSite("en/")
	for _, level := range []int{1, 3} {
		name := fmt.Sprint("level ", level, ": ")
		query := fmt.Sprintf("?lesson=mix&level=%d&seed=%d", level, r.between(1, 9999))
		r.visit("en/practice/" + query)
		for range game.SetSize {
			if r.shows(`[name="answer"]`) {
				r.record(name+"check an answer", "", r.timeEnter("answer", strconv.FormatInt(r.between(1, 3), 10)))
			} else if r.shows(hook("option")) {
				r.record(name+"check an answer", "", r.timeClick(hook("option")))
			}
			r.record(name+"next exercise", "", r.timeClick(hook("next")))
		}
		r.visit("en/worksheet/" + query)
		for i := range int64(5) {
			r.record(name+"a worksheet with its key", "", r.timeEnter("seed", strconv.FormatInt(10_000*(i+1)+r.between(0, 9999), 10)))
		}
	}
	for _, page := range [][2]string{{"a lesson", benchLesson}, {"a long game", r.gameWithOneLeft(1000)}} {
		r.visit(page[1])
		if r.shows("#more") {
			r.click("#more")
		}
		for range 3 {
			r.record(page[0]+": link and QR code", "", r.timeClick("#share"))
			r.click("#share")
		}
		r.visit(page[1])
		for range 4 {
			r.record(page[0]+": change of language", "", r.timeClick("header a[hreflang]"))
		}
	}
}
