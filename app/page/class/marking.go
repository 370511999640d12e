package class

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"corro/app/course"
	"corro/app/page"
	"corro/app/result"
)

// marked is a fragment, read and judged.
type marked struct {
	result.Result

	verdicts []result.Verdict
	err      error
}

// marker marks each fragment once.
type marker struct {
	judge course.Judge
	done  map[string]*marked
	// dealt holds the keys of the works met so far.
	dealt map[string]bool
}

func newMarker() *marker { return &marker{done: map[string]*marked{}, dealt: map[string]bool{}} }

// markerOf shares one marker between the table and the mistakes that it projects.
func markerOf(visit *page.Visit) *marker {
	const key = "class/marker"
	m, held := visit.Held[key].(*marker)
	if !held {
		m = newMarker()
		visit.Held[key] = m
	}
	return m
}

// slice is how many fragments are marked between two frames. Dealing a set's exercises counts as
// so many more, which leaves room for a whole class.
const slice, dealing = 60, 20

// mark marks a slice of the fragments, and reports whether that leaves none to do.
func (m *marker) mark(fragments []string) bool {
	room := slice
	for _, fragment := range fragments {
		if m.done[fragment] != nil {
			continue
		}
		if room--; room < 0 {
			return false
		}
		one := &marked{}
		if one.Result, one.err = result.Open(fragment); one.err == nil {
			one.verdicts, one.err = m.judge.Verdicts(one.Result)
			if key := one.workKey(); !m.dealt[key] {
				m.dealt[key], room = true, room-dealing
			}
		}
		m.done[fragment] = one
	}
	return true
}

// workKey names the piece of work that a result answers.
func (m *marked) workKey() string {
	if m.Set == nil {
		return m.Topic
	}
	return m.Topic + "-" + strconv.Itoa(m.Set.Level) + "-" + strconv.FormatInt(m.Set.Seed, 10)
}

// repeats reports whether two results are one pupil's attempt. Its words may
// have changed, and its name grown: any other name may be the next pupil's.
func (m *marked) repeats(other *marked) bool {
	if m.At < other.At {
		m, other = other, m
	}
	return m.sameCard(other) && strings.HasPrefix(fold(m.Pupil), fold(other.Pupil))
}

func (m *marked) sameCard(other *marked) bool {
	return m.ID == other.ID && m.workKey() == other.workKey() && slices.EqualFunc(m.verdicts, other.verdicts,
		func(a, b result.Verdict) bool { return slices.Equal(a.First, b.First) })
}

// row is an attempt, in its last version.
type row struct {
	*marked

	// fragments are all its versions.
	fragments []string
	folded    string
	// original is the first row made from the same card, if that is another.
	original *row
	// attempt is its place among the attempts under this name, from 1.
	attempt int
	// further is set if it surely follows another row. A later attempt that its
	// own device took for a first one may be a namesake's.
	further bool
}

// gather sorts marked fragments into pieces of work, the last to be added first.
func (m *marker) gather(fragments []string) (works []*work, unreadable int) {
	for _, fragment := range fragments {
		one := m.done[fragment]
		if one.err != nil {
			unreadable++
			continue
		}
		key := one.workKey()
		i := slices.IndexFunc(works, func(w *work) bool { return w.key == key })
		if i < 0 {
			i, works = 0, slices.Insert(works, 0, &work{key: key, topic: one.Topic, set: one.Set})
		}
		works[i].add(fragment, one)
	}
	for _, w := range works {
		w.order()
	}
	return works, unreadable
}

func (w *work) add(fragment string, one *marked) {
	i := slices.IndexFunc(w.rows, func(r *row) bool { return r.repeats(one) })
	if i < 0 {
		i, w.rows = len(w.rows), append(w.rows, &row{marked: one})
	}
	r := w.rows[i]
	if r.fragments = append(r.fragments, fragment); one.At >= r.At {
		r.marked, r.folded = one, fold(one.Pupil)
	}
}

// order sorts the rows by name and time, and numbers the attempts.
func (w *work) order() {
	slices.SortStableFunc(w.rows, func(a, b *row) int { return cmp.Or(strings.Compare(a.folded, b.folded), int(a.At-b.At)) })
	for i, r := range w.rows {
		r.attempt = r.Attempt
		if i > 0 && r.folded != "" && r.folded == w.rows[i-1].folded {
			r.attempt, r.further = max(r.Attempt, w.rows[i-1].attempt+1), r.Attempt > 1
		}
		for _, other := range w.rows {
			if other.ID == r.ID && other.At < cmp.Or(r.original, r).At && other.sameCard(r.marked) {
				r.original, r.further = other, true
			}
		}
		if !r.further {
			w.counted = append(w.counted, r)
		}
	}
}

var accented = []rune("áàâäãåéèêëíìîïóòôöõøúùûüñçýÿăşșţț")

const unaccented = "aaaaaaeeeeiiiioooooouuuuncyyasstt"

// fold returns a name without its case, accents and spaces.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if i := slices.Index(accented, r); i >= 0 {
			return rune(unaccented[i])
		}
		if combining := r >= 0x300 && r < 0x370; combining || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}
