package e2e

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// longestBlock is how many milliseconds an action may hold the page without saying so.
	longestBlock = 100
	// shortestBlock is the shortest task that the browser reports.
	shortestBlock = 50
)

const benchLegend = `
Times are in ms, from the input event to the end of the frame that shows the result.
screen: the median until the screen is complete, where more follows below it.
block: the longest task on the main thread, or "-" if none reached 50 ms. Over 100 ms,
"w" marks one during which the page said that it was working, and "!" one where it did not.
`

// benchRow is one line of the table: timings at each slowdown, or else a fact.
type benchRow struct {
	name, target, fact string
	timings            map[float64][]timing
}

type benchTable struct {
	slowdowns []float64
	rows      []*benchRow
}

func (t *benchTable) row(name, target string) *benchRow {
	if i := slices.IndexFunc(t.rows, func(row *benchRow) bool { return row.name == name }); i >= 0 {
		return t.rows[i]
	}
	t.rows = append(t.rows, &benchRow{name: name, target: target, timings: map[float64][]timing{}})
	return t.rows[len(t.rows)-1]
}

// record adds a timing to the named row.
func (r *bench) record(name, target string, t timing) {
	row := r.figures.row(name, target)
	row.timings[r.slowdown] = append(row.timings[r.slowdown], t)
}

// state adds a row that is not a time, and so is taken at normal speed only.
func (r *bench) state(name, target, format string, values ...any) {
	if r.slowdown == 1 {
		r.figures.row(name, target).fact = fmt.Sprintf(format, values...)
	}
}

// median is that of the named row so far.
func (r *bench) median(name string) float64 {
	total, _ := medians(r.figures.row(name, "").timings[r.slowdown])
	return total
}

func medians(timings []timing) (total, screen float64) {
	var totals, screens []float64
	for _, t := range timings {
		totals, screens = append(totals, t.Total), append(screens, t.Screen)
	}
	slices.Sort(totals)
	slices.Sort(screens)
	low, high := (len(timings)-1)/2, len(timings)/2
	return (totals[low] + totals[high]) / 2, (screens[low] + screens[high]) / 2
}

const benchLine = "%-45s %7s%s\n"

func printBenchHeading(slowdowns []float64) {
	var speeds, columns string
	for _, slowdown := range slowdowns {
		speeds += fmt.Sprintf(" | %-27s", fmt.Sprintf("processor at 1/%g", slowdown))
		columns += " | screen median  worst  block"
	}
	fmt.Printf(benchLine, "", "", strings.Replace(speeds, "processor at 1/1 ", "normal speed     ", 1))
	fmt.Printf(benchLine, "", "target", columns)
}

func (t *benchTable) print(part string) {
	fmt.Println(part)
	for _, row := range t.rows {
		cells := " | " + row.fact
		if row.fact == "" {
			cells = ""
			for _, slowdown := range t.slowdowns {
				cells += " | " + summarize(row.timings[slowdown])
			}
			cells += remark(row.timings[1])
		}
		fmt.Printf(benchLine, "  "+row.name, row.target, cells)
	}
}

// worstOf returns the highest of each figure, and where the highest total was.
func worstOf(timings []timing) (worst timing) {
	for _, t := range timings {
		if t.Total > worst.Total {
			worst.Total, worst.where = t.Total, t.where
		}
		worst.Block, worst.Silent = max(worst.Block, t.Block), max(worst.Silent, t.Silent)
		worst.Notice = max(worst.Notice, t.Notice)
	}
	return worst
}

func summarize(timings []timing) string {
	worst := worstOf(timings)
	block := fmt.Sprintf("%.0f ", worst.Block)
	switch {
	case worst.Silent > longestBlock:
		block = fmt.Sprintf("%.0f!", worst.Silent)
	case worst.Block > longestBlock:
		block = fmt.Sprintf("%.0fw", worst.Block)
	case worst.Block < shortestBlock:
		block = "- "
	}
	total, screen := medians(timings)
	sooner := ""
	if 0 < screen && screen < total {
		sooner = fmt.Sprintf("%.0f", screen)
	}
	return fmt.Sprintf("%6s %6.0f %6.0f %6s", sooner, total, worst.Total, block)
}

func remark(timings []timing) (said string) {
	worst := worstOf(timings)
	if worst.Notice > 0 {
		said = fmt.Sprintf(" \"working\" by %.0f", worst.Notice)
	}
	if worst.where != "" {
		said += " worst: " + worst.where
	}
	return said
}
