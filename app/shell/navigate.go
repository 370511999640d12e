package shell

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"corro/app/address"
	"corro/app/text"
	"corro/app/view"
)

// located returns the address in the browser's bar, with a language chosen if it has none.
func (c *client) located() address.Address {
	at := c.parse(app.Window().Get("location").Get("href"))
	if at.Language == "" {
		asked := app.Window().Get("navigator").Get("languages").Call("join").String()
		at.Language = text.ChooseLanguage(string(c.progress.Record().Language) + "," + asked)
	}
	if was, visited := recall(); visited && was.pupil < c.pupil {
		return afresh(at)
	}
	return at
}

func (c *client) follow(to address.Address) {
	to = c.resolve(to)
	if to.String() == c.address().String() {
		c.sharing = sharing{}
		return
	}
	c.history.push(c.entry(c.address()), c.entry(to))
	if c.open(to) {
		c.later(func() {
			app.Window().Call("scrollTo", 0, 0)
			focusHeading()
		})
	}
}

func (c *client) entry(at address.Address) entry {
	return entry{c.root + at.String(), c.wayOut(), c.pupil}
}

// returned follows Back and Forward. The browser restores the scroll as soon as
// the event ends, so the page must be drawn by then.
func (c *client) returned() {
	c.history.moved()
	if c.open(c.located()) {
		c.later(focusHeading)
	}
}

// focusHeading makes a screen reader announce the new page.
func focusHeading() {
	if heading := document().Call("querySelector", "main h1"); heading.Truthy() {
		view.Focus(heading, false)
	}
}

// followLink takes over plain clicks on links to the site's own pages.
func (c *client) followLink(event app.Value) {
	link := event.Get("target").Call("closest", "a[href]:not([download],[target])")
	for _, reason := range []string{"ctrlKey", "metaKey", "shiftKey", "altKey", "defaultPrevented"} {
		if !link.Truthy() || event.Get(reason).Truthy() {
			return
		}
	}
	href := link.Call("getAttribute", "href").String()
	if id, inPage := strings.CutPrefix(href, "#"); inPage {
		event.Call("preventDefault")
		c.engine.Do(func() { c.Focus(id) })
	} else if relative, ours := strings.CutPrefix(href, c.root); ours {
		event.Call("preventDefault")
		// The link under a second click belongs to a page that the reader has not seen yet.
		if !view.IsSecondClick(event) {
			c.engine.Answer(func() { c.follow(address.Parse(relative)) })
		}
	}
}

// ignoreHeldEnter makes a held Enter count once, except on the buttons that run a figure.
func ignoreHeldEnter(event app.Value) {
	if event.Get("repeat").Truthy() && event.Get("key").String() == "Enter" &&
		!event.Get("target").Call("matches", "[data-clicker], textarea").Truthy() {
		event.Call("preventDefault")
	}
}
