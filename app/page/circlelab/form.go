package circlelab

import (
	"slices"
	"strconv"
	"strings"

	"corro/app/address"
	"corro/app/text"
	"corro/solver/josephus"
)

// The fields, in the order in which they are read: n limits the last three.
const (
	fieldN = iota
	fieldK
	fieldStart
	fieldAt
	fieldSeat
	fieldCount
)

var fieldNames = [fieldCount]string{"n", "k", "start", "at", "seat"}

// numbers holds a position by field, or the changes to one.
type numbers = [fieldCount]int64

const unchanged = -1

// noRow is form.row while another part of the page has the last word.
const noRow = -1

func numbersOf(p address.CirclePosition) numbers {
	return numbers{p.Circle.N(), p.Circle.K(), p.Circle.Start(), p.At, p.Seat}
}

type field struct {
	typed string
	// value is the position's number, and accepted the text that stands for it.
	value    int64
	accepted string
	// refused is the text that refusal is about.
	refused string
	refusal text.Phrase
}

// form is the five fields. They are drawn in two rows, and apply as soon as the reader leaves one.
type form struct {
	fields [fieldCount]field
	filled bool
	// row is the first field of the row last edited, under which the form replies.
	row int
	// note says what a new circle could not keep of the old one.
	note text.Phrase
}

// show rewrites the fields whose number has changed, and leaves the reader's text in the rest.
func (f *form) show(p address.CirclePosition) {
	for i, value := range numbersOf(p) {
		if f.filled && f.fields[i].value == value {
			continue
		}
		digits := strconv.FormatInt(value, 10)
		if i == fieldSeat && value == 0 {
			digits = ""
		}
		f.fields[i] = field{typed: digits, value: value, accepted: digits}
	}
	f.filled = true
}

// read returns the number typed in a field, for a circle of n, or notes why there is none.
func (f *form) read(i int, n int64) (value int64, ok bool) {
	field := &f.fields[i]
	field.refusal = nil
	if i == fieldSeat && strings.TrimSpace(field.typed) == "" {
		return 0, true
	}
	value, err := address.CircleLimit(fieldNames[i], n).Read(field.typed)
	field.refused, field.refusal = field.typed, text.Explain(err)
	return value, err == nil
}

// readLink returns a link's position and whether all of it could be used. It
// leaves what is wrong in the fields, to be mended.
func (f *form) readLink(query address.Query) (p address.CirclePosition, whole bool) {
	p, err := address.ReadCircle(query)
	f.show(p)
	for i, name := range fieldNames {
		if typed, given := query.Lookup(name); given && err != nil {
			f.fields[i].typed = typed
			if _, ok := f.read(i, p.Circle.N()); ok {
				f.fields[i].accepted = typed
			}
		}
	}
	return p, err == nil
}

// edited reports whether the field holds text that has been neither accepted nor refused.
func (f field) edited() bool {
	if f.refusal != nil {
		return f.typed != f.refused
	}
	return f.typed != f.accepted
}

// readsAsItsCircle reports whether the first three fields stand for the circle on show.
func (f *form) readsAsItsCircle() bool {
	return !slices.ContainsFunc(f.fields[:fieldAt], func(f field) bool { return f.typed != f.accepted })
}

// apply returns the position with every field applied that can be. One that was
// refused is read again, because the circle may have grown to fit it.
func (f *form) apply(p address.CirclePosition) address.CirclePosition {
	var changes numbers
	n := p.Circle.N()
	f.note = nil
	for i := range f.fields {
		field := &f.fields[i]
		changes[i], field.refusal = unchanged, nil
		if field.typed == field.accepted {
			continue
		}
		if value, ok := f.read(i, n); ok {
			changes[i], field.value, field.accepted = value, value, field.typed
		}
		n = f.fields[fieldN].value
	}
	return f.carry(p, changes)
}

// carry returns the position with the changes made, and notes what no longer
// fits. A new circle starts with everyone in.
func (f *form) carry(p address.CirclePosition, changes numbers) address.CirclePosition {
	v := numbersOf(p)
	for i, value := range changes {
		if value != unchanged {
			v[i] = value
		}
	}
	reset := func(i int, value int64) {
		f.note = text.Join(" ", f.note, words.Say("reset."+fieldNames[i], "was", v[i]))
		v[i] = value
	}
	if v[fieldStart] > v[fieldN] {
		reset(fieldStart, 1)
	}
	if v[fieldSeat] > v[fieldN] {
		reset(fieldSeat, 0)
	}
	c := josephus.Must(v[fieldN], v[fieldK], v[fieldStart])
	if v[fieldAt] > c.End() {
		reset(fieldAt, 0)
	} else if c != p.Circle && changes[fieldAt] == unchanged {
		v[fieldAt] = 0
	}
	return address.CirclePosition{Circle: c, At: v[fieldAt], Seat: v[fieldSeat]}
}

// refusal returns what is wrong with all the fields, if anything.
func (f *form) refusal() error {
	var all text.Phrase
	for _, field := range f.fields {
		if field.refusal != nil {
			all = text.Join(" ", all, field.refusal)
		}
	}
	if all == nil {
		return nil
	}
	return &text.Refusal{Reason: all}
}
