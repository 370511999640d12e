package josephus

import (
	"corro/app/text"
	"corro/app/ui/svg"
	"corro/app/view"
	"corro/solver/josephus"
)

// comparison is what a strip sets under n.
type comparison int

const (
	nothing comparison = iota
	nextPower
	twiceRest
)

// strip draws n as 2^m and r end to end, to scale.
type strip struct {
	why   josephus.Reduction
	under comparison
}

func (s strip) Draw() *view.Node {
	const left, width, height, upper, lower = 12, 576, 76, 70, 176
	why := s.why
	unit := width / float64(2*why.Power)
	values := terms(josephus.Classic(why.N), "double", 2*why.Power)
	power, rest := words.Say("strip.power", values...), words.Say("strip.rest", values...)
	bar := func(class string, from, length int64, y float64, label text.Phrase) *view.Node {
		x, long := left+unit*float64(from), unit*float64(length)
		return view.El("g."+class, svg.Box("rect", x+2, y, long-4, height, 10), svg.Label("text", x+long/2, y+height/2, label))
	}
	// total brackets a length, from above if rise is negative.
	total := func(length int64, y, rise float64, label text.Phrase) *view.Node {
		var bracket svg.Path
		bracket.To('M', left+2, y).To('v', rise).To('h', unit*float64(length)-4).To('v', -rise)
		return view.El("g", bracket.Draw("path"), svg.Label("text", left+unit*float64(length)/2, y+3.4*rise, label))
	}
	var said text.Phrase
	under := view.El("g")
	switch s.under {
	case nothing:
	case nextPower:
		said = words.Say("strip.next", values...)
		under.Add(bar("power", 0, why.Power, lower, power), bar("spare", why.Power, why.Power, lower, power), total(2*why.Power, lower+height+8, 10, said))
	case twiceRest:
		said = words.Say("strip.twice", values...)
		under.Add(bar("rest", 0, why.Rest, lower, rest), bar("rest", why.Rest, why.Rest, lower, rest), total(2*why.Rest, lower+height+8, 10, said))
	}
	return svg.Picture("svg.lengths", 600, 320, text.Join(" ", words.Say("strip", values...), said)).Add(
		total(why.N, upper-8, -10, words.Say("strip.n", values...)),
		bar("power", 0, why.Power, upper, power), bar("rest", why.Power, why.Rest, upper, rest), under)
}
