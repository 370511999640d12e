package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"corro/app/view"
)

// notePrerendered notes what the reader has done to the prerendered page, which
// go-app is about to throw away, and returns a function that does it again.
func notePrerendered() (restore func()) {
	const focusable = ".site :is(a, summary, h1, [tabindex], [data-turn])"
	var opened []int
	for i, fold := range selectShown(".site details") {
		if fold.Get("open").Truthy() {
			opened = append(opened, i)
		}
	}
	focused, active := -1, document().Get("activeElement")
	for i, element := range selectShown(focusable) {
		if element.Equal(active) {
			focused = i
		}
	}
	scrolled := app.Window().Get("scrollY").Float()

	return func() {
		if len(opened) > 0 {
			folds := selectShown(".site details")
			for _, i := range opened {
				if i < len(folds) {
					folds[i].Set("open", true)
				}
			}
		}
		if focused >= 0 {
			if elements := selectShown(focusable); focused < len(elements) {
				view.Focus(elements[focused], false)
			}
		}
		if scrolled > 0 {
			app.Window().Call("scrollTo", 0, scrolled)
		}
	}
}

// selectShown leaves out what is not drawn, such as the beats that only a prerendered page holds.
func selectShown(selector string) []app.Value {
	list := document().Call("querySelectorAll", selector)
	var elements []app.Value
	for i := range list.Length() {
		if element := list.Index(i); element.Call("getClientRects").Length() > 0 {
			elements = append(elements, element)
		}
	}
	return elements
}
