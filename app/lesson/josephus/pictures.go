package josephus

import (
	"math"

	"corro/app/game"
	"corro/app/ui/svg"
	"corro/app/view"
)

// cover draws a ring game under way.
func cover() *view.Node {
	const people, left = 11, 3
	floor := view.El("ellipse.floor").Int("cx", 300).Int("cy", 250).Int("rx", 290).Int("ry", 135)
	return svg.Picture("svg", 600, 400, nil).Add(floor, crowd(people, left, 180, 112, 25))
}

// cavePicture draws some people standing round a lamp, inside a hill.
func cavePicture(people int64) game.Drawing {
	return func() *view.Node {
		shape := func(class, outline string) *view.Node { return view.El("path."+class).Set("d", outline) }
		standing := crowd(people, 0, 222, 46, 7)
		if people == 2 {
			standing = view.El("g", person(236, 226, 16), person(364, 226, 16))
		}
		return svg.Picture("svg.cave", 600, 300, words.Say("cave", "n", people)).Add(
			svg.Disc("circle.lamp", 530, 42, 22),
			shape("hill", "M0 300V190l45-50 40-8 50-62 60-14V30h16v10h14V30h16v10h14V30h16v8l50-12 84 30 55 46 50 14 50 56 40 24v104z"),
			shape("hollow", "M40 300c0-60 30-110 80-146s110-62 180-62 134 28 182 64 78 84 78 144z"),
			svg.Disc("circle.glow", 300, 222, 58), svg.Disc("circle.glow", 300, 222, 34),
			shape("lamp", "M300 202q16 20 0 30q-16-10 0-30M282 235h36q-4 11-18 11t-18-11"),
			standing)
	}
}

// crowd draws n people in a ring, seen from the front, after some exits. The ring
// reaches depth above and below middle, and size is about the radius of a head.
func crowd(n, exits int64, middle, depth, size float64) *view.Node {
	people := view.El("g")
	// From the back of the ring to the front, so that nearer people hide farther ones.
	for i := range n {
		place := (i + 1) / 2 * (1 - i%2*2)
		angle := 2 * math.Pi * float64(place) / float64(n)
		sin, cos := math.Sincos(angle - 0.25*math.Sin(2*angle)) // wider apart at the sides, where they would bunch
		people.Add(person(300+(198+size)*sin, middle-depth*cos, size*(1-cos/6)).Class("gone", place%2 == 1 && place < 2*exits))
	}
	return people
}

func person(x, y, s float64) *view.Node {
	var body svg.Path
	body.To('M', x-1.3*s, y+3*s).To('c', 0, -4*s, 2.6*s, -4*s, 2.6*s, 0).To('z')
	return view.El("g.person", body.Draw("path"), svg.Disc("circle", x, y-0.8*s, 0.8*s))
}
