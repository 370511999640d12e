package view

import (
	"cmp"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Program is what an Engine runs.
type Program interface {
	// Draw returns the whole page as it should now be.
	Draw() (*Node, Setting)
	// Drawn is called each time the document has been brought up to date.
	Drawn()
}

// Engine is the one go-app component. It draws a Program after each event.
type Engine struct {
	app.Compo

	program Program
	ctx     app.Context
	// shown is in the document; next, if any, awaits go-app's next frame.
	shown, next *frame
	waiting     map[any]*timeout
	garbage     idleCollector
}

// NewEngine returns an engine for the program.
func NewEngine(program Program) *Engine {
	return &Engine{program: program, shown: &frame{}, waiting: map[any]*timeout{}}
}

// Run replaces the body's first element with the program, and never returns.
//
// The boot script must first have hidden the storage's keys from go-app and
// repaired the address, and the program must replace go-app's onclick and onpopstate.
func (e *Engine) Run() {
	// go-app routes only once: the program follows every later address itself.
	app.Route(app.Window().URL().Path, func() app.Composer { return e })
	app.RunWhenOnBrowser()
}

// Do runs a change that comes from outside the tree, and draws the result.
func (e *Engine) Do(change func()) {
	e.ctx.Dispatch(func(app.Context) {
		change()
		e.drawNext()
	})
}

// Answer is Do for an event that is still being handled: the document is up to date when it ends.
func (e *Engine) Answer(change func()) {
	e.ctx.Dispatch(func(app.Context) {
		defer outlastFrameWait(time.Now())
		change()
		e.drawNext()
	})
}

// drawNext draws at once: go-app waits 8 ms between an event and its frame, and
// work done in that gap costs the reader nothing.
func (e *Engine) drawNext() {
	e.next = e.draw()
	e.stopTimersMissingFrom(e.next)
}

// OnMount is called by go-app once the first drawing is in the document.
func (e *Engine) OnMount(ctx app.Context) {
	e.ctx = ctx
	ctx.PreventUpdate()
	e.drawn(nil)
	// go-app's first frame jumps to the address's fragment, which the reader may have scrolled on from.
	if scrolled := app.Window().Get("scrollY"); scrolled.Truthy() {
		ctx.Defer(func(app.Context) { app.Window().Call("scrollTo", 0, scrolled) })
	}
}

func (e *Engine) drawn(focused focusPath) {
	e.pushFields()
	e.startTimers()
	e.program.Drawn()
	focused.refocusNearest()
	e.garbage.collectIfNear()
}

// Render is called by go-app just before it patches the document.
func (e *Engine) Render() app.UI {
	if e.next == nil {
		e.drawNext()
	}
	root := e.next.root.after(e.shown.root)
	if e.shown.root != nil {
		focused := currentFocusPath()
		e.ctx.Defer(func(app.Context) { e.drawn(focused) })
		if e.shown.root.kind == e.next.root.kind {
			e.shown.root.handOver(e.next.root)
		}
	}
	e.shown, e.next = e.next, nil
	return root
}

func (e *Engine) handle(ctx app.Context, l *listener, event string, raw app.Event) {
	began := time.Now()
	if event == "submit" {
		raw.PreventDefault()
		e.pullFields()
	}
	// A second event can come before the frame. Handlers of an outdated tree must never see it.
	if l.frame != cmp.Or(e.next, e.shown) {
		return
	}
	n := l.node
	// Text that a keyboard inserts all at once brings an input event for each of its lines.
	repeated := false
	if n.Field != nil {
		value := ctx.JSSrc().Get("value").String()
		if event == "paste" {
			value = takePaste(raw, value)
		}
		*n.Field, repeated = value, event == "input" && n.Tag == "textarea" && value == *n.Field
	}
	details, relevant := readEvent(event, raw)
	if repeated || !relevant || !n.Fire(event, details) {
		ctx.PreventUpdate()
		return
	}
	if event == "keydown" {
		raw.PreventDefault()
	}
	e.drawNext()
	if event == "click" || event == "submit" || event == "input" && n.Attr("type") == "range" {
		outlastFrameWait(began)
	}
}

// outlastFrameWait holds the event until go-app's frame is due, so that go-app
// patches the document before it returns. Its timer would fire only after the
// browser had painted a frame without the change, about 8 ms later in all.
func outlastFrameWait(began time.Time) {
	const frameWait = time.Second/120 + 200*time.Microsecond
	for time.Since(began) < frameWait {
		continue
	}
}

// pushFields sets values as properties: go-app drops an empty value, and may
// give a slider its value before its maximum.
func (e *Engine) pushFields() {
	for _, field := range e.shown.fields {
		if element := field.element.JSValue(); element.Get("value").String() != *field.node.Field {
			element.Set("value", *field.node.Field)
		}
	}
}

// pullFields catches text that was filled in with no input event.
func (e *Engine) pullFields() {
	if e.next != nil {
		return // the fields on screen are behind their variables
	}
	for _, field := range e.shown.fields {
		*field.node.Field = field.element.JSValue().Get("value").String()
	}
}
