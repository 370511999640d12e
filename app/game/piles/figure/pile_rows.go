package figure

import (
	"slices"

	"corro/app/text"
)

// pileGroup is a row of ten or a bundle: count slots, from the piece first on.
type pileGroup struct{ first, count int64 }

// longestRow is the most that several piles may hold and still lie in a row each, to be compared by eye.
const longestRow = 14

func (l Layout) groups(piles []int64, pile int) []pileGroup {
	size, slots := l.size, piles[pile]
	if l.kind == inRows {
		size = 10
		if len(piles) > 1 && slices.Max(piles) <= longestRow {
			size = longestRow
		}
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
	for pile := range slots {
		groups[pile] = s.Layout.groups(slots, pile)
		for _, group := range groups[pile] {
			widest = max(widest, group.count)
		}
	}
	lone, below := len(slots) == 1, 6.0
	if s.Layout.kind == inBundles && lone {
		below = pileCaption + 4
	}
	s.corner = lone && s.Layout.kind == inRows && len(s.moves) < 2 && slots[0] > 10 && slots[0] < 50 && (slots[0]-1)%10 < 7
	columns := float64(widest) + 1 // one more sets the groups apart
	across := s.fitGroups(groups, columns, below)

	cell, lineHeight := columns*s.pitch, s.tall+below
	left := s.gutter() + (s.span()-float64(across)*cell)/2 + s.pitch/2
	s.corner = s.corner && across == 1 && left < s.pitch
	s.height = 2
	for pile := range groups {
		lines := float64(s.linesFor(groups[pile], across)) * lineHeight
		lane, top := lines, s.height
		if !lone {
			lane = max(lines+below, s.leastLane())
			s.tray(pile, top, lane)
			top += (lane - lines + below) / 2
			s.height += s.gap()
		}
		for i, group := range groups[pile] {
			place := s.place(i, across)
			x, y := left+float64(place%across)*cell, top+float64(place/across)*lineHeight+s.tall/2
			if lone && s.Layout.kind == inBundles {
				x += float64(widest-group.count) * s.pitch / 2
			}
			if lone && group.first < s.Layout.apart {
				x = (pileWidth - s.pitch) / 2
			}
			s.line(pile, group.first, group.count, x, y)
			if s.Layout.kind == inBundles {
				s.bundle(pile, group, x, y, cell)
			}
		}
		s.height += lane
	}
}

// leastLane is the height that a tray needs for its name and its count.
func (s *pileSheet) leastLane() float64 {
	if s.crowded() {
		return pileCaption
	}
	return 58
}

// place is a group's cell in its lane. A lone pile's last piece has a line to itself.
func (s *pileSheet) place(group, across int) int {
	if len(s.Sizes) == 1 && s.Layout.apart > 0 && group > 0 {
		return group - 1 + across
	}
	return group
}

func (s *pileSheet) linesFor(groups []pileGroup, across int) int {
	return s.place(len(groups)-1, across)/across + 1
}

// fitGroups sizes the pieces, and returns how many groups go on a line.
func (s *pileSheet) fitGroups(groups [][]pileGroup, columns, below float64) int {
	try := func(across int) float64 {
		lines := 0.0
		for _, lane := range groups {
			lines += float64(s.linesFor(lane, across))
		}
		trays := float64(len(groups)-1) * (s.gap() + below)
		s.fit(float64(across)*columns, lines, s.span(), s.room()-s.footHeight()-trays-lines*below)
		return s.scale
	}
	// Rows of ten stay one to a line for as long as they can be read.
	if try(1) >= .7 && s.Layout.kind == inRows {
		return 1
	}
	best, largest, fullSize := 1, 0.0, 1.15
	if s.Counters {
		fullSize = 1.5 // a counter is far shorter than a match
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

// bundle ties a group and, under a lone pile, says what it is or who took from
// it: in words if the cell is wide enough.
func (s *pileSheet) bundle(pile int, group pileGroup, x, y, cell float64) {
	left, form := min(s.Sizes[pile]-group.first, group.count), ".short"
	// Two small moves lie too close together for their names.
	if crowded := len(s.moves) > 1 && float64(s.moves[0].Take+s.moves[1].Take)*s.pitch < 160; cell >= 200 && !crowded {
		form = ""
	}
	under := func(from, to int64) (float64, float64) {
		return x + float64(from+to)*s.pitch/2, y + s.tall/2 + pileCaption/2 + 1
	}
	say := func(class string, phrase text.Phrase) {
		if x, y := under(0, group.count); len(s.Sizes) == 1 {
			s.write(class, x, y, phrase)
		}
	}
	// A move is signed under the group where it began. A bare count is given only where it is that group's.
	opened := false
	for _, move := range s.moves {
		end := move.first + move.Take - group.first
		if move.Pile == pile && 0 < end && end <= group.count && (left <= 0 && move.Take <= end || move.name != "taken") {
			opened = true
			if x, y := under(max(end-move.Take, 0), end); len(s.Sizes) == 1 {
				s.sign(move, form, x, y)
			}
		}
	}
	switch {
	case opened:
		s.tie("opened", group.count, x, y)
	case left <= 0:
		s.tie("emptied", group.count, x, y)
	case group.first < s.Layout.apart:
		s.tie("last", left, x, y)
		say("name", pileWords.Say("last"))
	case left == s.Layout.size:
		s.tie("whole", left, x, y)
		say("in", text.Number(group.first+left))
	default:
		s.tie("loose", left, x, y)
		say("out", pileWords.Say("over"+form, "n", left))
	}
}
