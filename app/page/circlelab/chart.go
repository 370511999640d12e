package circlelab

import (
	"slices"
	"strconv"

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
	circle.Plot

	// around is the circle that the sizes were chosen for, and current the one last drawn.
	around, current josephus.Circle
	points, picture finding
	drawing         *view.Node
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
	for size := n - step*min(pointsBefore, (n-c.Start())/step); size <= josephus.MaxN && len(sizes) < count; size += step {
		sizes = append(sizes, size)
	}
	return sizes
}

func (l *lab) plot() *view.Node {
	c, p := l.circle(), &l.chart
	// The plot holds still while the reader moves among its points, short of its ends.
	index := slices.Index(p.Sizes, c.N())
	if index < 1 || index == len(p.Sizes)-1 || p.points.question != p.around || c.K() != p.around.K() || c.Start() != p.around.Start() {
		p.around = c
	}
	// However many sizes there are, they cost one pass of the solver.
	if !l.agenda.need(&p.points, p.around, c.Work(c.End()), func() {
		p.Sizes = sizesAround(c)
		p.Seats, p.current = c.Survivors(p.Sizes), josephus.Circle{}
	}) {
		return section("plot", working())
	}
	index = slices.Index(p.Sizes, c.N())
	if p.current != c {
		p.current, p.cursor = c, strconv.Itoa(index)
	}
	cursor, _ := strconv.Atoi(p.cursor) // the browser keeps a slider's value valid
	l.agenda.need(&p.picture, [3]any{p.around, index, cursor}, 0, func() {
		p.drawing = p.Draw(index, cursor).OnPoint(func(x, _ float64) { l.resize(p.Sizes[p.Nearest(x)]) })
	})

	key, step := "plot.every", stepAround(p.around)
	if step > 1 {
		key = "plot.sampled"
	}
	point := words.Say("plot.point", "n", p.Sizes[cursor], "seat", p.Seats[cursor])
	openPoint := func() { l.resize(p.Sizes[cursor]) }
	slider := ui.Slider("point", &p.cursor, int64(len(p.Sizes)-1), words.Say("plot.slider"), point).
		OnInput(func() {}).
		OnKey(func(key string) bool {
			if key == "Enter" {
				openPoint()
			}
			return key == "Enter"
		})
	return section("plot", view.Say("p", words.Say(key, "k", c.K(), "step", step)), p.drawing, view.El("div", slider),
		ui.Row(view.Say("span", point), ui.Button(words.Say("plot.open"), openPoint).Off(cursor == index)))
}
