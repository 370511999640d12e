package class

import (
	"slices"
	"strings"
	"testing"

	"corro/app/pagetest"
	"corro/app/view"
)

func tableRows(r *pagetest.Reader) int {
	return len(r.FindAll(func(n *view.Node) bool { return n.Tag == "th" && n.Attr("scope") == "row" }))
}

func TestTheRehearsalReachesATableAndLeavesNoTrace(t *testing.T) {
	r := pagetest.Open(t, Routes, "class/")
	before := r.Text()
	var rows []int
	for r.Tick() {
		rows = append(rows, tableRows(r))
		count(t, r, "pupil-row", 0)
	}
	// Two pupils, and their totals.
	if !slices.Equal(rows, []int{0, 0, 3, 0}) {
		t.Errorf("rows at each step: %v", rows)
	}
	if r.Text() != before {
		t.Errorf("the page now reads %q", r.Text())
	}
	for key, saved := range r.Stored {
		if strings.Contains(saved, "result1") {
			t.Errorf("%s holds %s", key, saved)
		}
	}
}

func TestAPasteEndsTheRehearsalAtAnyStep(t *testing.T) {
	for steps := range 5 {
		r := pagetest.Open(t, Routes, "class/")
		for range steps {
			r.Tick()
		}
		paste(r, links(did("Ana", "nim", "R")))
		if rows := tableRows(r); rows != 1 {
			t.Errorf("after %d steps, one result gives %d rows", steps, rows)
		}
	}
}
