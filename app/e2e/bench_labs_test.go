package e2e

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/chromedp/chromedp/kb"

	"corro/solver/josephus"
	"corro/solver/nim"
)

// hugeSize draws a number in the top tenth of what a circle or a pile can hold.
func (r *bench) hugeSize() int64 { return r.between(josephus.MaxN/10*9, josephus.MaxN) }

// drawPiles returns the value of a link's piles.
func drawPiles(count int, size func() int64) string {
	piles := make([]string, count)
	for i := range piles {
		piles[i] = strconv.FormatInt(size(), 10)
	}
	return strings.Join(piles, ",")
}

const takeOne = ".amounts button"

// clicks measures the plainest action there is, at every size.
func (r *bench) clicks() {
	svgNodes := 0
	repeat := func(name, target, selector string) {
		for range 20 {
			r.record(name, target, r.timeClick(selector))
		}
		svgNodes = max(svgNodes, eval[int](r.tab, `document.querySelectorAll("svg, svg *").length`))
	}
	twice := func(name string) string { return fmt.Sprintf("%.0f", 2*r.median(name)) }
	r.use(r.floorHost().newTab())
	r.visit("")
	repeat("floor: 41 seats", "", hook("next"))

	r.openSite("en/circle/")
	repeat("41 seats", "1.5 × floor", hook("next"))
	for _, size := range []struct {
		name string
		n    int64
	}{{"64 seats", 64}, {"about 1,000 seats", r.between(900, 1100)}, {"about 10¹⁸ seats", r.hugeSize()}} {
		r.visit(fmt.Sprintf("en/circle/?n=%d&k=%d&at=%d", size.n, r.between(2, 10), r.between(size.n/4, size.n/2)))
		repeat(size.name+", k ≤ 10", twice("41 seats"), hook("next"))
	}

	r.visit("en/play/?against=friend")
	repeat("37 matches", "1.5 × floor", takeOne)
	for _, game := range [][2]string{
		{"about 100 matches", drawPiles(1, func() int64 { return r.between(90, 100) })},
		{"12 piles of about 30", drawPiles(nim.MaxPiles, func() int64 { return r.between(25, 35) })},
		{"12 piles of about 10¹⁸", drawPiles(nim.MaxPiles, r.hugeSize)},
	} {
		r.visit("en/play/?against=friend&piles=" + game[1])
		repeat(game[0], twice("37 matches"), takeOne)
	}
	r.state("most SVG nodes in any of these", "1500", "%d", svgNodes)
}

// circleLab measures the lab with its answer shown, which is when it has most to do.
func (r *bench) circleLab() {
	r.openSite("en/circle/")
	for _, size := range []struct {
		name, target string
		times        int
		n            func() int64
		k            int64
	}{
		{"small", "", 6, func() int64 { return r.between(20, 64) }, r.between(2, 9)},
		{"10¹⁸, k=1,000", "50", 4, r.hugeSize, 1000},
		{"limits", "400", 2, r.hugeSize, josephus.MaxK},
	} {
		record := func(action string, t timing) { r.record(size.name+": "+action, "", t) }
		n := size.n()
		r.visit(fmt.Sprintf("en/circle/?n=%d&k=%d&show=answer", n, size.k))
		for range size.times {
			for was := n; n == was; {
				n = size.n()
			}
			r.run(`stopwatch.goal = "[data-test=runner-up]"`)
			r.record(size.name+": survivor, runner-up, figure", size.target, r.timeEnter("n", strconv.FormatInt(n, 10)))
		}
		r.timeDrag(`[name="moment"]`, 2*size.times, func(t timing) { record("scrub", t) })
		for range size.times {
			record("one exit", r.timeClick(hook("next")))
		}
		for _, fold := range []string{"The order of exits", "Spotted a pattern?", "What if the circle grows?"} {
			record("open a fold", r.timeClick(r.button(fold)))
		}
		record("last page of exits", r.timeClick(`[aria-label="Last page"]`))
		record("test a rule", r.timeClick(hook("test-rule")))
		r.timeDrag(`[name="point"]`, size.times, func(t timing) { record("move along the plot", t) })
		for range size.times {
			r.run(`document.querySelector("[name=point]").focus()`)
			// The drag ended in the left half. The circle that is open already is stepped over.
			open := r.button("Open this circle")
			r.press(kb.ArrowRight)
			if r.rest(); r.shows(open + "[aria-disabled]") {
				r.press(kb.ArrowRight)
			}
			record("open a point of the plot", r.timeClick(open))
		}
		for i := range int64(2) {
			record("follow a seat, seek its k", r.timeEnter("seat", strconv.FormatInt(n/7*(i+1)+r.between(0, 1), 10)))
		}
	}
}

func (r *bench) gameLab() {
	r.openSite("en/play/")
	for _, game := range [][2]string{
		{"small", fmt.Sprintf("piles=%d&take=1-%d", r.between(30, 60), r.between(3, 6))},
		{"12 huge piles", "take=1-7&piles=" + drawPiles(nim.MaxPiles, r.hugeSize)},
		{"long period", "take=3,20,42,45&last=loses&piles=" + drawPiles(nim.MaxPiles, r.hugeSize)},
	} {
		record := func(action string, t timing) { r.record(game[0]+": "+action, "", t) }
		r.visit("en/play/?" + game[1])
		for range 3 {
			record("a hint", r.timeClick(hook("hint")))
		}
		record("verdict and why", r.timeClick(r.button("Show the answer, and why")))
		for range 2 {
			record("a move, answer shown", r.timeClick(takeOne+":not([aria-disabled])"))
			record("the computer's reply", r.timed("pauseended", func() {}))
		}
		record("unfold the tester", r.timeClick(".folds > :last-child > summary"))
		record("test a rule", r.timeClick(hook("test-rule")))
		for range 3 {
			record("new amounts", r.timeEnter("take",
				fmt.Sprintf("%d, %d, %d, %d", r.between(2, 9), r.between(10, 29), r.between(30, 44), r.between(45, 50))))
		}
	}
	for _, game := range []struct {
		name string
		pile int64
	}{{"review of 37 matches", 37}, {"review of about 700 moves", 1400}} {
		r.visit(r.gameWithOneLeft(game.pile))
		r.record(game.name, "", r.timeClick(takeOne))
		r.text(hook("review"))
		r.record(game.name, "", r.timeClick(hook("review")+" li button"))
	}
}

// gameWithOneLeft returns the address of a game of random moves that is about to end.
func (r *bench) gameWithOneLeft(pile int64) string {
	var moves []string
	for left := pile; left > 1; {
		take := r.between(1, min(3, left-1))
		moves, left = append(moves, fmt.Sprint("1:", take)), left-take
	}
	return fmt.Sprintf("en/play/?piles=%d&take=1-3&against=friend&moves=%s", pile, strings.Join(moves, ","))
}
