package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"corro/app/view"
)

// present lets arrow keys and a clicker drive the projector view: they move
// the figure while it can move, then the beat, and then the step.
func (c *client) present(event app.Value) {
	if !c.address().Options().Projector {
		return
	}
	for _, reason := range []string{"ctrlKey", "metaKey", "altKey", "defaultPrevented"} {
		if event.Get(reason).Truthy() {
			return
		}
	}
	key := event.Get("key").String()
	inField := event.Get("target").Call("matches", "input,select,textarea").Truthy()
	var direction view.Direction
	var step string
	switch {
	case key == "PageDown" || key == "ArrowRight" && !inField:
		direction, step = view.Forward, "a[rel=next]"
	case key == "PageUp" || key == "ArrowLeft" && !inField:
		direction, step = view.Backward, "a[rel=prev]"
	default:
		return
	}
	selectors := []string{"main [data-clicker=" + string(direction) + "]:not([aria-disabled])", "[data-turn=" + string(direction) + "]", step}
	// A held key runs the figure to its end, and stops there.
	if event.Get("repeat").Truthy() {
		selectors = selectors[:1]
	}
	for _, selector := range selectors {
		if control := document().Call("querySelector", selector); control.Truthy() {
			event.Call("preventDefault")
			control.Call("click")
			return
		}
	}
}
