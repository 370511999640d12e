package class

import (
	"slices"
	"strconv"

	"corro/app/result"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// rank says whether so many right out of so many are three quarters or more, or less than half.
func rank(right, of int) (high, low bool) { return 4*right >= 3*of, 2*right < of }

// drawTable sets a batch of pupils against the columns. The first batch comes under what the totals say.
func (w *work) drawTable(rows []*row, first bool) *view.Node {
	columns := w.columns()
	total := words.Say("column.right", "of", len(columns))
	if w.set == nil {
		total = words.Say("column.solved", "of", len(columns))
	}
	head := view.El("tr", columnHeading(words.Say("column.pupil")), columnHeading(total))
	for _, column := range columns {
		head.Add(columnHeading(text.Number(column.number)).Words("title", column.name))
	}
	if w.set == nil {
		head.Add(columnHeading(words.Say("column.positions")), columnHeading(words.Say("column.helped")))
	}
	var lead, sums *view.Node
	if first {
		lead, sums = w.drawTotals(columns)
	}
	body := view.El("tbody", sums)
	for _, r := range rows {
		body.Add(w.drawRow(r))
	}
	return view.El("div", lead, ui.Scrolling(w.title(), view.El("table", view.El("thead", head), body)))
}

func columnHeading(name text.Phrase) *view.Node { return view.Say("th", name).Set("scope", "col") }

func (w *work) drawRow(r *row) *view.Node {
	outcomes, right := w.outcomes(r)
	high, low := rank(right, len(outcomes))
	line := view.El("tr", r.heading("th").Set("scope", "row"),
		view.Say("td.total", text.Number(right)).Class("hit", high).Class("miss", low)).Class("further", r.further).Hook("pupil-row")
	for i, outcome := range outcomes {
		line.Add(view.Say("td", text.Literal(marks[outcome])).Words("title", w.sayCell(r, i, outcome)).
			Class("hit", outcome == result.Right).Class("miss", outcome > result.Skipped && outcome < result.Hinted))
	}
	if w.set == nil {
		line.Add(view.Say("td", text.Number(r.Lesson.Retries+1)), view.Say("td", text.Number(r.Lesson.Helped)))
	}
	return line
}

// sayCell words how a row did in one column, with its mistake if it made one.
func (w *work) sayCell(r *row, column int, outcome result.Outcome) text.Phrase {
	if w.set == nil || r.verdicts[column].Mistake == nil {
		return w.sayOutcome(outcome)
	}
	return text.Join(": ", w.sayOutcome(outcome), w.slipName(column, r.verdicts[column].Mistake))
}

// drawTotals returns what stands above the table, and the row of totals.
func (w *work) drawTotals(columns []column) (lead, sums *view.Node) {
	totals := make([]int, len(columns))
	var secure int
	var struggling []*row
	for _, r := range w.counted {
		outcomes, right := w.outcomes(r)
		for i, outcome := range outcomes {
			if outcome == result.Right {
				totals[i]++
			}
		}
		if high, low := rank(right, len(columns)); high {
			secure++
		} else if low {
			struggling = append(struggling, r)
		}
	}
	sums = ui.HeadedRow(words.Say("totals", "n", len(w.counted)), view.El("td")).Class("by-column", true).Hook("totals")
	key, numbered := view.El("ul.legend.note"), view.El("ul.legend.note")
	for i, column := range columns {
		_, low := rank(totals[i], len(w.counted))
		sums.Add(view.Say("td", text.Number(totals[i])).Class("miss", low))
		numbered.Add(view.El("li", view.Say("b", text.Literal(strconv.Itoa(column.number)+".")), view.Text(column.name)))
	}
	summary := w.summary(totals, secure, struggling)
	legend := []result.Outcome{result.Right, result.Hinted, result.Mended, result.Wrong, result.Told, result.Skipped}
	if w.set == nil {
		summary, legend = view.Say("p", words.Say("summary.lesson", "n", len(w.counted))), []result.Outcome{result.Right, result.Skipped}
		sums.Add(view.El("td"), view.El("td"))
	}
	for _, outcome := range legend {
		key.Add(view.El("li", view.Say("b", text.Literal(marks[outcome])), view.Text(w.sayOutcome(outcome))))
	}
	return view.El("div", summary.Hook("summary"),
		view.If(len(w.counted) < len(w.rows), view.Say("p.note", words.Say("totals.note"))), numbered, key), view.If(len(w.rows) > 1, sums)
}

// summary says who understood, and which exercise was hardest.
func (w *work) summary(totals []int, secure int, struggling []*row) *view.Node {
	summary := view.El("div")
	if len(w.counted) < 2 {
		return summary
	}
	summary.Add(view.Say("p", words.Say("summary.secure", "n", len(w.counted), "secure", secure, "least", (3*len(totals)+3)/4, "of", len(totals))))
	var hardest []int64
	least := slices.Min(totals)
	for i, total := range totals {
		if total == least {
			hardest = append(hardest, int64(i+1))
		}
	}
	if 2*len(hardest) < len(totals) {
		summary.Add(view.Say("p", words.Say("summary.hardest", "count", len(hardest), "numbers", text.AndNumbers(hardest), "right", least, "n", len(w.counted))))
	}
	return summary.Add(view.If(struggling != nil, view.Say("p", words.Say("summary.struggling", "names", names(struggling)))))
}
