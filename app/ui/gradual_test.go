package ui_test

import (
	"testing"

	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

func TestALongPageComesInPartsEachDrawnOnce(t *testing.T) {
	var parts ui.Gradual
	drawn := 0
	r := pagetest.Show(t, func(*page.Visit) func() *view.Node {
		return func() *view.Node {
			body := view.El("div", ui.Button(text.Literal("Print"), parts.Finish))
			for _, name := range []string{"first", "second", "third", "fourth"} {
				body.Add(parts.Part(func() *view.Node {
					drawn++
					return view.Say("p", text.Literal(name))
				}))
			}
			return body.Add(parts.Rest())
		}
	})
	r.Sees("first", "Working")
	r.SeesNo("second")
	r.Tick()
	r.Sees("second", "third")
	r.SeesNo("fourth")
	r.Press("Print")
	r.Sees("fourth")
	if r.SeesNo("Working"); drawn != 4 || r.Tick() {
		t.Errorf("%d parts were drawn, or more are awaited", drawn)
	}
}
