package ui

import (
	"corro/app/text"
	"corro/app/view"
)

// Table has a heading over each column.
func Table(rows []*view.Node, headings ...text.Phrase) *view.Node {
	head := view.El("tr")
	for _, heading := range headings {
		head.Add(view.Say("th", heading).Set("scope", "col"))
	}
	return view.El("table", view.El("thead", head), view.El("tbody", rows...))
}

// HeadedRow is a row of a table that starts with a heading of its own.
func HeadedRow(heading text.Phrase, cells ...*view.Node) *view.Node {
	return view.El("tr", view.Say("th", heading).Set("scope", "row")).Add(cells...)
}
