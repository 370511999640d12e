package shell

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"corro/app/page"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/view"
)

// client is the shell in a browser.
type client struct {
	shell

	engine  *view.Engine
	history history
	// afterDraw holds what must wait until the document is up to date.
	afterDraw []func()
	// remembered is the language that this tab last saved. Two tabs in two languages must not keep saving theirs.
	remembered text.Language
	// described is what the html element and the title last said of the page.
	described description
}

type description struct {
	language            text.Language
	title               string
	projector, playOnly bool
}

// Run takes over from the prerendered page, and never returns.
func Run() {
	c := &client{}
	c.engine = view.NewEngine(c)
	c.shell = shell{
		browser:  c,
		progress: progress.Open(localStorage{}),
		random:   rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		root:     boot().Get("root").String(),
	}
	c.host, c.pupil = c.readHost(), c.progress.Record().Pupil
	restore := notePrerendered()
	c.countRead()
	c.open(c.arrival())
	c.later(func() {
		c.listen()
		restore()
		c.followWanted()
		document().Get("documentElement").Call("setAttribute", "data-app", "ready")
	})
	c.engine.Run()
}

func document() app.Value { return app.Window().Get("document") }

// boot is the object through which the boot script reports on the device.
func boot() app.Value { return app.Window().Get("corro") }

// callback wraps a function that lives as long as the page.
func callback(handle func(event app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(args[0])
		return nil
	})
}

func (c *client) listen() {
	window := app.Window()
	// These replace go-app's own, which know nothing of our addresses.
	window.Set("onclick", callback(c.followLink))
	window.Set("onpopstate", callback(func(app.Value) { c.engine.Answer(c.returned) }))
	window.Set("onresize", nil)
	window.Call("addEventListener", "keydown", callback(c.present))
	window.Call("addEventListener", "keydown", callback(ignoreHeldEnter))
	window.Call("addEventListener", "corro:change", callback(func(app.Value) {
		c.engine.Do(func() { c.host = c.readHost() })
	}))
	// A page that Back brings out of the browser's cache has heard of no changes meanwhile.
	reload := callback(func(app.Value) { c.engine.Do(c.progress.Reload) })
	window.Call("addEventListener", "storage", reload)
	window.Call("addEventListener", "pageshow", reload)
}

func (c *client) readHost() host {
	return host{
		offline:     boot().Get("offline").String(),
		updateReady: boot().Get("updateReady").Truthy(),
		canInstall:  boot().Get("canInstall").Truthy(),
		applyUpdate: func() { boot().Call("applyUpdate") },
		install:     func() { boot().Call("install") },
		Device: page.Device{
			Root: c.root, Apple: boot().Get("apple").String(), Storage: boot().Get("storage").String(),
			KeepStorage: func() { boot().Call("keepStorage") }, Copy: copyField, StorageBlocked: boot().Get("storageBlocked").Truthy(),
			DecimalComma: decimalComma,
		},
	}
}

func decimalComma() bool {
	format := app.Window().Get("Intl").Get("NumberFormat").New(app.Window().Get("navigator").Get("language"))
	return format.Call("format", 0.5).String() == "0,5"
}

// copyField uses the old copy command because the clipboard API is missing
// over plain HTTP, which is how a teacher's laptop serves a room.
func copyField(id string) bool {
	if element := app.Window().GetElementByID(id); element.Get("tagName").String() == "PRE" {
		app.Window().Call("getSelection").Call("selectAllChildren", element)
	} else {
		element.Call("select")
	}
	return document().Call("execCommand", "copy").Truthy()
}

func (c *client) later(act func()) { c.afterDraw = append(c.afterDraw, act) }

// Draw also saves the page and rewrites its address, which is slow: here that
// falls in go-app's wait for a frame.
func (c *client) Draw() (*view.Node, view.Setting) {
	tree, setting := c.shell.Draw()
	status := c.progress.Status()
	if c.screen.Save != nil {
		c.screen.Save()
	}
	if c.progress.Record().Language != c.language && c.remembered != c.language {
		language := c.language
		c.progress.Update(func(r *progress.Record) { r.Language = language })
	}
	c.remembered = c.language
	if c.progress.Status() != status || c.progress.Record().Pupil != c.pupil {
		tree, setting = c.shell.Draw()
	}
	c.history.keep(c.entry(c.address()))
	return tree, setting
}

// Drawn brings what lies outside the tree up to date.
func (c *client) Drawn() {
	c.describe()
	pending := c.afterDraw
	c.afterDraw = nil
	for _, act := range pending {
		act()
	}
}

func (c *client) describe() {
	options := c.address().Options()
	now := description{c.language, c.title(), options.Projector, options.PlayOnly}
	if now == c.described {
		return
	}
	document().Set("title", now.title)
	html := document().Get("documentElement")
	if now.language != c.described.language { // even the same one would restyle the page
		html.Set("lang", string(now.language))
	}
	c.described = now
	mark := func(name, value string, on bool) {
		if on {
			html.Call("setAttribute", name, value)
		} else {
			html.Call("removeAttribute", name)
		}
	}
	mark("data-view", "projector", now.projector)
	mark("data-show", "never", now.playOnly)
}

// Focus implements page.Browser.
func (c *client) Focus(id string) {
	c.later(func() {
		if element := app.Window().GetElementByID(id); element.Truthy() {
			view.Focus(element, true)
		}
	})
}

// Show implements page.Browser.
func (c *client) Show(id string) {
	c.later(func() {
		if element := app.Window().GetElementByID(id); element.Truthy() {
			element.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}

// Print implements page.Browser. The dialog blocks, so it opens from the
// browser's own queue and not from inside the program.
func (c *client) Print() {
	c.later(func() { app.Window().Call("setTimeout", app.Window().Get("print").Call("bind", app.Window())) })
}

// Download implements page.Browser.
func (c *client) Download(name, mediaType string, content []byte) {
	window, link := app.Window(), document().Call("createElement", "a")
	bytes := window.Get("Uint8Array").New(len(content))
	app.CopyBytesToJS(bytes, content)
	file := window.Get("Blob").New(window.Get("Array").Call("of", bytes), map[string]any{"type": mediaType})
	link.Set("href", window.Get("URL").Call("createObjectURL", file))
	link.Set("download", name)
	link.Call("click")
}

// NewPupil implements page.Browser.
func (c *client) NewPupil() {
	c.progress.Forget()
	clear(c.held)
	c.pupil, c.exit, c.pages = c.progress.Record().Pupil, nil, []*openPage{c.current()}
}
