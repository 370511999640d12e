package view

import (
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// readEvent returns what handlers need of an event, and whether they should see it.
func readEvent(event string, raw app.Event) (e Event, relevant bool) {
	switch event {
	case "keydown":
		e.Key = raw.Get("key").String()
		return e, !raw.Get("ctrlKey").Truthy() && !raw.Get("altKey").Truthy() && !raw.Get("metaKey").Truthy()
	case "change":
		// A field changes without losing the focus only on Enter, and its form is sent next.
		return e, !raw.Get("isTrusted").Truthy() || !raw.Get("target").Call("matches", "input:focus").Truthy()
	case "paste":
		e.Markup = raw.Get("clipboardData").Call("getData", "text/html").String()
	case "toggle":
		e.Open = raw.Get("target").Get("open").Truthy()
	case "pointerover", "pointerleave":
		e.Pick = pickAt(raw.Get("target"))
		return e, raw.Get("pointerType").String() == "mouse"
	case "click":
		if raw.Get("target").Call("matches", "[type=submit][hidden]").Truthy() { // Enter, on its way to sending a form
			return e, false
		}
		e.Pick, e.Second = pickAt(raw.Get("target")), IsSecondClick(raw.Value)
		if listener := raw.Get("currentTarget"); listener.Truthy() && listener.Get("getScreenCTM").Truthy() {
			point := app.Window().Get("DOMPoint").New(raw.Get("clientX"), raw.Get("clientY")).
				Call("matrixTransform", listener.Call("getScreenCTM").Call("inverse"))
			e.X, e.Y = point.Get("x").Float(), point.Get("y").Float()
		}
		// A second pick would undo the first, or be the other player's move.
		return e, e.Pick == "" || !e.Second
	}
	return e, true
}

// takePaste returns a field's value with the paste in it. The browser would lay out all
// that text, which a handler may take straight out again.
func takePaste(paste app.Event, value string) string {
	paste.PreventDefault()
	field, units := paste.Get("target"), utf16.Encode([]rune(value))
	pasted := strings.ReplaceAll(paste.Get("clipboardData").Call("getData", "text/plain").String(), "\r\n", "\n")
	return string(utf16.Decode(units[:field.Get("selectionStart").Int()])) + pasted + string(utf16.Decode(units[field.Get("selectionEnd").Int():]))
}

// IsSecondClick reports whether a click is the second half of a double click.
func IsSecondClick(click app.Value) bool { return click.Get("detail").Int() == 2 }

func pickAt(target app.Value) string {
	if part := target.Call("closest", "[data-pick]"); part.Truthy() {
		return part.Call("getAttribute", "data-pick").String()
	}
	return ""
}

// focusPath is the focused element and its ancestors, innermost first.
type focusPath []app.Value

func currentFocusPath() (path focusPath) {
	for element := app.Window().Get("document").Get("activeElement"); element.Truthy(); element = element.Get("parentElement") {
		path = append(path, element)
	}
	return path
}

// refocusNearest keeps the focus nearby when the element that had it has gone, and no other has taken it.
func (path focusPath) refocusNearest() {
	if document := app.Window().Get("document"); !document.Get("activeElement").Equal(document.Get("body")) {
		return
	}
	for i, element := range path {
		if !element.Get("isConnected").Truthy() {
			continue
		}
		if i > 0 {
			if catcher := element.Call("querySelector", "[data-focus]"); catcher.Truthy() {
				element = catcher
			}
			Focus(element, false)
		}
		return
	}
}

// Focus moves the focus to any element, whether or not it is a control.
func Focus(element app.Value, scroll bool) {
	if element.Get("tabIndex").Int() < 0 {
		element.Call("setAttribute", "tabindex", "-1")
	}
	element.Call("focus", map[string]any{"preventScroll": !scroll})
	// Focusing alone ignores the scroll margin of a field that is in view.
	if scroll {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}
