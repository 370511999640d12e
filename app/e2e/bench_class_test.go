package e2e

import (
	"fmt"
	"html"
)

// results measures the teacher's table, for a class and for a whole year.
func (r *bench) results() {
	// A paste is timed to the table's first rows. The later batches move what is below them.
	drawn := "document.querySelectorAll(" + quote(hook("explanation")) + ").length"
	for _, pupils := range []int{30, 200} {
		name := fmt.Sprint(pupils, " pupils: ")
		for range 3 {
			r.openSite("en/class/") // a teacher's paste is nearly always the page's first
			fragments := classResults(r.b, r.random, pupils+1)
			r.record(name+"paste their inbox", "", r.timePaste("results", classInbox(fragments[1:])))
			r.waitUntil(drawn, float64(pupils))
			r.record(name+"paste one more", "", r.timePaste("results", classInbox(fragments[:1])))
			r.waitUntil(drawn, float64(pupils+1))
			r.record(name+"project a mistake", "", r.timeClick(hook("project")))
			r.record(name+"back to the table", "", r.timeClick(hook("back")))
		}
	}
}

// timePaste uses the clipboard, because the browser is slow to insert a long text as if it were typed.
func (r *bench) timePaste(name, text string) timing {
	r.click(field(name))
	r.copyRich(text, "<pre>"+html.EscapeString(text)+"</pre>")
	return r.timed("paste", func() { r.edit("paste") })
}
