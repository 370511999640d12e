package shell

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// entry is an address in the browser's history, with the pupil who was there.
type entry struct {
	href  string
	pupil int
}

// history keeps the browser's address in step with the position.
type history struct {
	// written is what the bar shows, and wanted what it should.
	written, wanted entry
	// credit allows a burst of rewrites, and then one a pause: Safari throws
	// after 100 in ten seconds, which scrubbing would reach.
	credit float64
	earned time.Time
	flush  *time.Timer
}

const (
	rewriteBurst = 30
	rewritePause = 200 * time.Millisecond
)

// keep rewrites the current entry, now or as soon as the browser allows.
func (h *history) keep(wanted entry) {
	h.wanted = wanted
	if h.wanted == h.written || h.flush != nil {
		return
	}
	h.credit = min(rewriteBurst, h.credit+float64(time.Since(h.earned))/float64(rewritePause))
	h.earned = time.Now()
	if h.credit < 1 {
		h.flush = time.AfterFunc(rewritePause, func() {
			h.flush = nil
			h.keep(h.wanted)
		})
		return
	}
	h.credit--
	h.write("replaceState", wanted)
}

// push adds an entry, after making sure that the one being left is current.
func (h *history) push(from, to entry) {
	if from != h.written {
		h.write("replaceState", from)
	}
	h.write("pushState", to)
}

// moved notes that the browser has changed entries by itself.
func (h *history) moved() { h.written, h.wanted = entry{}, entry{} }

// leftBefore reports whether the current entry is an earlier pupil's.
func (h *history) leftBefore(pupil int) bool {
	state := app.Window().Get("history").Get("state")
	return state.Type() == app.TypeNumber && state.Int() < pupil
}

func (h *history) write(method string, e entry) {
	h.written, h.wanted = e, e
	// A browser that refuses the call only leaves the bar behind; the page goes on.
	defer func() { _ = recover() }()
	app.Window().Get("history").Call(method, e.pupil, "", e.href)
}
