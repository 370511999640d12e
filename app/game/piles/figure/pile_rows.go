package figure

import (
	"slices"

	"corro/app/text"
)

// pileGroup is a row of ten or a bundle: count slots, from the piece first on.
type pileGroup struct{ first, count int64 }

func (l Layout) groups(slots int64) []pileGroup {
	size := l.size
	if l.kind == inRows {
		size = 10
	}
	var groups []pileGroup
	if l.apart > 0 {
		groups = append(groups, pileGroup{0, min(l.apart, slots)})
	}
	for first := l.apart; first < slots || groups == nil; first += size {
		groups = append(groups, pileGroup{first, min(size, slots-first)})
	}
	return groups
}

// flow lays out rows of ten or bundles: each pile has a lane, in which its
// groups run like words on a page.
func (s *pileSheet) flow(slots []int64) {
	groups, widest := make([][]pileGroup, len(slots)), int64(1)
	for pile, count := range slots {
		groups[pile] = s.Layout.groups(count)
		for _, group := range groups[pile] {
			widest = max(widest, group.count)
		}
	}
	below := 6.0
	if s.Layout.kind == inBundles && len(slots) == 1 {
		below = pileCaption + 4
	}
	columns := float64(widest) + 1 // one more sets the groups apart
	across := s.fitGroups(groups, columns, below)

	cell, lineHeight := columns*s.pitch, s.tall+below
	left := (pileWidth - s.gutter() - float64(across)*cell) / 2
	s.height = 2
	for pile := range groups {
		lane := max(float64(linesFor(groups[pile], across))*lineHeight, pileCaption)
		s.name(pile, left, s.height, lane-below)
		for i, group := range groups[pile] {
			x := left + s.gutter() + float64(i%across)*cell + s.pitch/2
			y := s.height + float64(i/across)*lineHeight + s.tall/2
			if len(slots) == 1 && s.Layout.kind == inBundles {
				x += float64(widest-group.count) * s.pitch / 2
			}
			s.line(pile, group.first, group.count, x, y)
			if s.Layout.kind == inBundles {
				s.bundle(pile, group, x, y, cell)
			}
		}
		s.height += lane
	}
}

func linesFor(groups []pileGroup, across int) int { return (len(groups) + across - 1) / across }

// fitGroups sizes the pieces, and returns how many groups go on a line.
func (s *pileSheet) fitGroups(groups [][]pileGroup, columns, below float64) int {
	try := func(across int) float64 {
		lines := 0.0
		for _, lane := range groups {
			lines += float64(linesFor(lane, across))
		}
		s.fit(float64(across)*columns, lines, pileWidth-s.gutter(), s.room()-lines*below)
		return s.scale
	}
	// Rows of ten stay one to a line for as long as they can be read.
	if try(1) >= .6 && s.Layout.kind == inRows {
		return 1
	}
	best, largest, fullSize := 1, 0.0, 1.0
	if s.Counters {
		fullSize = 1.4 // a counter is far shorter than a match
	}
	for across := range len(slices.MaxFunc(groups, func(a, b []pileGroup) int { return len(a) - len(b) })) {
		// Full size is large enough: past it, fewer lines are better.
		if scale := min(try(across+1), fullSize); scale >= largest {
			best, largest = across+1, scale
		}
	}
	try(best)
	return best
}

// bundle ties what is left of a group and, under a lone pile, says what it is:
// in words if the cell is wide enough.
func (s *pileSheet) bundle(pile int, group pileGroup, x, y, cell float64) {
	size, class := s.Sizes[pile], "out"
	left, form := min(size-group.first, group.count), ".short"
	if cell >= 110 {
		form = ""
	}
	var caption text.Phrase
	switch taken := s.Taken.Take; {
	case left <= 0:
		if end := size + taken; taken > 0 && group.first < end && end <= group.first+group.count {
			caption = pileWords.Say("taken"+form, "n", taken)
		}
	case group.first < s.Layout.apart:
		s.tie("last", left, x, y)
		class, caption = "name", pileWords.Say("last"+form)
	case left == s.Layout.size:
		s.tie("whole", left, x, y)
		class, caption = "in", text.Number(group.first+left)
	default:
		s.tie("loose", left, x, y)
		caption = pileWords.Say("over"+form, "n", left)
	}
	if caption != nil && len(s.Sizes) == 1 {
		s.write(class, x+float64(group.count)*s.pitch/2, y+s.tall/2+pileCaption/2, caption)
	}
}
