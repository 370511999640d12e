package figure

import (
	"strconv"

	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
)

const (
	stripWidth  = 500.0
	stripMargin = 4.0
	cellGap     = 5.0
	captionLine = 28.0
	hopHeight   = 25.0
	tallHop     = 95.0
)

// stripDrawing is a Strip with its measures worked out.
type stripDrawing struct {
	Strip

	perLine     int64
	side        float64 // a cell's width
	tall        float64 // a cell's height
	label, foot float64 // the room over and under each row's cells
	top         float64 // of the first line
	body, gap   float64 // a line's height, and the room between two
}

// Draw draws the strip.
func (s Strip) Draw() *view.Node {
	d := stripDrawing{Strip: s, perLine: s.PerLine(), top: stripMargin, gap: 12}
	d.side = (stripWidth - 2*stripMargin) / float64(d.perLine)
	d.tall = min(d.side*1.15, 50)
	if s.Rows[0].Label != nil {
		d.label, d.gap = captionLine+10, 24
	}
	if s.Values {
		d.foot = 24
	}
	d.body = float64(len(s.Rows)) * (d.label + d.tall + d.foot)
	if s.Shift {
		d.body += captionLine
	}
	bottom := stripMargin
	if s.Period {
		d.gap, bottom = 26, 18
	}
	// A strip that may come to have arcs keeps their room, so that it never jumps.
	if s.Tall && len(s.Hops) > 0 {
		d.top, bottom = d.top+tallHop, tallHop+stripMargin
	} else if len(s.Hops) > 0 || s.Turn != nil || s.Pickable {
		d.top, d.gap, bottom = d.top+hopHeight, 1.6*hopHeight, hopHeight+stripMargin
	}

	captions := view.El("g.captions")
	caption := func(name string, y float64, says text.Phrase) float64 {
		captions.Add(svg.Label(name, stripWidth/2, y+captionLine/2, says))
		return captionLine
	}
	head := 0.0
	if shortened(s.From) {
		head += caption("text.range", head, stripWords.Say("starts", "n", s.From))
	}
	if s.Turn != nil || s.Pickable {
		head += caption("text.turn", head, s.sayHere())
	}
	if s.Above != nil {
		head += caption("text.out", head, s.Above)
	}
	d.top += head
	height := d.lineTop(d.line(s.To)) + d.body + bottom
	if s.Below != nil {
		height += caption("text.in", height, s.Below)
	}
	if _, _, ok := s.repeat(); ok {
		height += caption("text", height, s.sayPeriod())
	}
	return svg.Picture("svg.strip", stripWidth, height, s.Describe()).
		Add(captions, d.cells(), d.bracket(), d.shifts(), d.hops(), d.frame(), d.cursor())
}

// shortened reports whether cells that start at first are too small for their numbers.
func shortened(first int64) bool { return first > 10_000 }

// cellText is a number, or its end, in cells that start at first.
func cellText(n, first int64) string {
	digits := strconv.FormatInt(n, 10)
	if shortened(first) {
		return "…" + digits[len(digits)-2:]
	}
	return digits
}

func (s Strip) shows(n int64) bool { return s.From <= n && n <= s.To }

func (d stripDrawing) line(n int64) int64 { return (n - d.From) / d.perLine }

func (d stripDrawing) lineTop(line int64) float64 { return d.top + float64(line)*(d.body+d.gap) }

// across is where the middle of n would be on a line, were the line long enough.
func (d stripDrawing) across(n, line int64) float64 {
	return stripMargin + (float64(n-d.From-line*d.perLine)+0.5)*d.side
}

// span returns the edges of the cells from first to last that lie on a line.
func (d stripDrawing) span(first, last, line int64) (left, right float64) {
	start := d.From + line*d.perLine
	return d.across(max(first, start), line) - d.side/2, d.across(min(last, start+d.perLine-1, d.To), line) + d.side/2
}

// cellFont is the size at which the numbers from first to last fit a cell's width.
func cellFont(width float64, first, last int64) float64 {
	digits := max(len([]rune(cellText(last, first))), 2)
	return min(1.75*width/float64(digits+1), 27)
}

func (d stripDrawing) cells() *view.Node {
	cells := view.El("g").Num("font-size", cellFont(d.side, d.From, d.To))
	for line := range d.line(d.To) + 1 {
		left, right := d.span(d.From, d.To, line)
		for i, row := range d.Rows {
			y := d.lineTop(line) + float64(i)*(d.label+d.tall+d.foot) + d.label
			shifted, named := d.Shift && i > 0, y-captionLine/2
			if shifted { // the arrows take the name's place
				named = y + d.tall + captionLine/2
			}
			cells.Add(svg.Box("rect.ribbon", left, y, right-left, d.tall, 9),
				view.If(row.Label != nil, svg.Label("text.name", left, named, row.Label)))
			for n := d.From + line*d.perLine; n <= d.To && d.line(n) == line; n++ {
				x, label := d.across(n, line), text.Literal(cellText(n, d.From))
				switch cell := d.cell(row, n); {
				case d.Pickable:
					cells.Add(drawCell(cell, x, y+d.tall/2, d.side, d.tall, label).Int("data-pick", n))
				case cell == Unsafe: // the ribbon is its background
					cells.Add(svg.Label("text.cell.unsafe", x, y+d.tall/2, label))
				default:
					cells.Add(drawCell(cell, x, y+d.tall/2, d.side, d.tall, label).Class("shifted", shifted))
				}
				if d.Values {
					cells.Add(svg.Label("text.value", x, y+d.tall+d.foot/2+1, text.Number(row.Rules.Take.Value(n))))
				}
			}
		}
	}
	return cells
}

// drawCell draws one position, centred on a point.
func drawCell(cell Cell, x, y, width, height float64, label text.Phrase) *view.Node {
	width, height = width-cellGap, height-cellGap
	radius := 7.0
	if cell == Marked {
		radius = width / 2
	}
	drawn := view.El("g.cell."+string(cell), svg.Box("rect", x-width/2, y-height/2, width, height, radius))
	if cell == Wrong {
		drawn.Add(new(svg.Path).To('M', x-width/2+3, y+height/2-3).To('l', width-6, 6-height).Draw("path"))
	}
	if label != nil {
		drawn.Add(svg.Label("text", x, y, label))
	}
	return drawn
}

func (d stripDrawing) frame() *view.Node {
	if d.Turn == nil && !d.Framed || !d.shows(d.Here) {
		return nil
	}
	line := d.line(d.Here)
	return svg.Box("rect.here", d.across(d.Here, line)-d.side/2-1, d.lineTop(line)+d.label-1, d.side+2, d.body-d.label-d.foot+2, 10)
}

func (d stripDrawing) cursor() *view.Node {
	if !d.Pickable || !d.shows(d.Cursor) {
		return nil
	}
	line := d.line(d.Cursor)
	return new(svg.Path).To('M', d.across(d.Cursor, line), d.lineTop(line)+d.body+4).To('l', 9, 12).To('h', -18).To('z').Draw("path.cursor")
}
