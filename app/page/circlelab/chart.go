package circlelab

import (
	"slices"
	"strconv"

	"corro/app/game"
	"corro/app/game/circle"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/josephus"
)

const (
	maxPoints = 128
	// pointsBefore is the most points to the left of the present circle.
	pointsBefore = 111
	// pointsPerTooth keeps the teeth visible when not every size can be plotted.
	pointsPerTooth = 32
)

// chart is the plot of the survivor against n.
type chart struct {
	// The sizes are wanted for around, and were chosen for plotted. current is the circle last drawn.
	around, plotted, current josephus.Circle
	points                   game.Memo[circle.Plot]
	picture                  game.Memo[*view.Node]
	// cursor is the slider's value, an index into Sizes.
	cursor string
}

// stepAround spaces the sizes so that they span a few teeth of the saw, each about n/(k − 1) wide.
func stepAround(c josephus.Circle) int64 {
	if c.N() <= pointsBefore {
		return 1
	}
	return max(1, c.N()/max(c.K()-1, 1)/pointsPerTooth)
}

// sizesAround returns the sizes to plot, n among them. None lacks the start seat.
func sizesAround(c josephus.Circle) []int64 {
	n, step, count := c.N(), stepAround(c), maxPoints
	if n <= pointsBefore/2 {
		count /= 2
	}
	var sizes []int64
	for size := n - step*min(pointsBefore, (n-c.Start())/step); size <= c.MaxN() && len(sizes) < count; size += step {
		sizes = append(sizes, size)
	}
	return sizes
}

func (l *lab) plot() *view.Node {
	c, p := l.circle, &l.chart
	// The plot holds still while the reader moves among its points, short of its ends.
	sizes := p.points.Value.Sizes
	index := slices.Index(sizes, c.N())
	resized, _ := c.WithN(p.around.N()) // no circle, if it would lack the start seat
	if index < 1 || index == len(sizes)-1 || p.plotted != p.around || resized != p.around {
		p.around = c
	}
	// With a steady count, all the sizes cost one pass of the solver.
	work := c.Work(c.End())
	if !c.Steady() {
		work *= pointsPerTooth
	}
	if !p.points.Find(&l.backlog, p.around, work, func() circle.Plot {
		p.plotted, p.current = c, josephus.Circle{}
		sizes := sizesAround(c)
		return circle.Plot{Sizes: sizes, Seats: c.Survivors(sizes), Circle: c}
	}) {
		return ui.Stack(ui.Waiting())
	}
	plot := p.points.Value
	index = slices.Index(plot.Sizes, c.N())
	if p.current != c {
		p.current, p.cursor = c, strconv.Itoa(index)
	}
	cursor, _ := strconv.Atoi(p.cursor) // the browser keeps a slider's value valid
	open := func(point int) {
		l.resize(plot.Sizes[point])
		l.sectionsToCome = 0 // they stand beside the plot, and would blink
	}
	picture := p.picture.Get([3]any{p.around, index, cursor}, func() *view.Node {
		return plot.Draw(index, cursor).OnPoint(func(x, _ float64) { open(plot.Nearest(x)) })
	})

	key, step := "plot.every", stepAround(p.around)
	if step > 1 {
		key = "plot.sampled"
	}
	point := words.Say("plot.point", "n", plot.Sizes[cursor], "seat", c.Number(plot.Seats[cursor]))
	openPoint := func() { open(cursor) }
	slider := ui.Slider("point", &p.cursor, int64(len(plot.Sizes)-1), words.Say("plot.slider"), point).
		OnInput(func() {}).
		OnKey(func(key string) bool {
			if key == "Enter" {
				openPoint()
			}
			return key == "Enter"
		})
	return ui.Stack(view.Say("p", words.Say(key, "step", step)), picture, view.El("div", slider),
		ui.Row(view.Say("span", point), ui.Button(words.Say("plot.open"), openPoint).Off(cursor == index)))
}
