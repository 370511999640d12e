package figure

import (
	"math"

	"corro/app/ui/svg"
	"corro/app/view"
)

func (d stripDrawing) hops() *view.Node {
	var opponent, reply svg.Path
	// Elbows share the middle of a gap, so only hops from one number can be told apart there. Others wrap.
	fan := true
	for _, hop := range d.Hops {
		fan = fan && hop.From == d.Hops[0].From
	}
	for _, hop := range d.Hops {
		low, high := min(hop.From, hop.To), max(hop.From, hop.To)
		if high < d.From || low > d.To {
			continue
		}
		path := &opponent
		if hop.Reply {
			path = &reply
		}
		if fan && d.shows(low) && d.shows(high) && d.line(low) != d.line(high) {
			d.elbow(path, hop)
			continue
		}
		for line := d.line(max(low, d.From)); line <= d.line(min(high, d.To)); line++ {
			d.arc(path, hop, line)
		}
	}
	return view.El("g.hops", opponent.Draw("path.out"), reply.Draw("path.in"))
}

// elbow adds a hop from one line to another, which keeps between the numbers.
func (d stripDrawing) elbow(path *svg.Path, hop Hop) {
	from, to := d.line(hop.From), d.line(hop.To)
	x, y, endX, endY := d.across(hop.From, from), d.lineTop(from)-2, d.across(hop.To, to), d.lineTop(to)+d.body+2
	half := -(d.gap/2 - 2)
	if to > from {
		y, endY, half = y+d.body+4, endY-d.body-4, -half
	}
	path.To('M', x, y).To('v', half)
	if max(to-from, from-to) > 1 {
		path.To('H', endX+math.Copysign(d.side/2, x-endX)).To('V', endY-half)
	}
	path.To('H', endX).To('V', endY).Arrowhead(endX, endY, 0, half, 8)
}

// arc adds the part of a hop that passes over one line. The hop is a parabola,
// so a move that wraps runs off one line and comes in on the next that it reaches.
func (d stripDrawing) arc(path *svg.Path, hop Hop, line int64) {
	// The ends stop short of the middle, to keep arriving and leaving apart.
	length := float64(hop.From - hop.To)
	short := math.Copysign(d.side/8, length)
	from, to := d.across(hop.From, line)-short, d.across(hop.To, line)+short
	leaves, enters := d.span(d.From, d.To, line)
	if length < 0 { // a race runs the other way
		enters, leaves, length = leaves, enters, -length
	}
	start, end := max((from-enters)/(from-to), 0), min((from-leaves)/(from-to), 1)

	base, rise := d.lineTop(line)+d.label-2, -hopHeight*(length+1)/(length+2.5)*1.1
	if d.Tall {
		rise = -tallHop * (length + 0.5) / float64(d.perLine-1)
	}
	if hop.Reply {
		base, rise = d.lineTop(line)+d.body+2, -rise
	}
	x := func(t float64) float64 { return from + (to-from)*t }
	y := func(t float64) float64 { return base + 4*rise*t*(1-t) }
	half := (end - start) / 2
	path.To('M', x(start), y(start)).To('Q', x(start+half), y(start)+half*4*rise*(1-2*start), x(end), y(end))
	if end == 1 {
		path.Arrowhead(to, base, to-from, -3.4*rise, 8)
	}
}

// shifts points from each safe number of the first row to the next number of the second.
func (d stripDrawing) shifts() *view.Node {
	if !d.Shift {
		return nil
	}
	var path svg.Path
	for n := d.From; n < d.To; n++ {
		if line := d.line(n); d.cell(d.Rows[0], n) == Safe && d.line(n+1) == line {
			x, y, dx, dy := d.across(n, line)+d.side/8, d.lineTop(line)+d.label+d.tall+2, d.side*.75, d.label-4
			path.To('M', x, y).To('l', dx, dy).Arrowhead(x+dx, y+dy, dx, dy, 10)
		}
	}
	return path.Draw("path.shifts.in")
}

func (d stripDrawing) bracket() *view.Node {
	first, last, ok := d.repeat()
	if !ok {
		return nil
	}
	var path svg.Path
	for line := d.line(first); line <= d.line(min(last, d.To)); line++ {
		left, right := d.span(first, last, line)
		y := d.lineTop(line) + d.body + 12
		path.To('M', left+3, y).To('H', right-3)
		if line == d.line(first) {
			path.To('M', left+3, y).To('v', -10)
		}
		if d.shows(last) && line == d.line(last) {
			path.To('M', right-3, y).To('v', -10)
		}
	}
	return path.Draw("path.bracket")
}
