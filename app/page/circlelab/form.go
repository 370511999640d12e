package circlelab

import (
	"slices"
	"strings"

	"corro/app/address"
	"corro/app/text"
)

// The parameters that replace one another, and the questions that can be put.
var (
	countings = []string{"k", "counts", "rhyme"}
	startings = []string{"start", "out"}
	questions = []string{"place", "keep", "order", "turns"}
	// ruleParams are all that set the circle.
	ruleParams = slices.Concat([]string{"n", "from"}, countings, startings)
)

type field struct {
	typed string
	// value is the position's, as its link has it, and accepted the text that stands for it.
	value, accepted string
	// refused is the text that refusal is about.
	refused string
	refusal error
}

// edited reports whether the field holds text that has been neither accepted nor refused.
func (f field) edited() bool {
	if f.refusal != nil {
		return f.typed != f.refused
	}
	return f.typed != f.accepted
}

// revert drops the field's text if it was refused.
func (f *field) revert() {
	if f.refusal != nil {
		f.typed, f.refusal = f.accepted, nil
	}
}

// form has a field for each of address.CircleParams. They apply as soon as the reader leaves one.
type form struct {
	fields [len(address.CircleParams)]field
	// zone is the part of the page that was last edited, in which the form replies.
	zone zone
	// note says what a new circle could not keep of the old one.
	note text.Phrase
}

func (f *form) field(name string) *field {
	return &f.fields[slices.Index(address.CircleParams[:], name)]
}

// show rewrites the fields whose value has changed, and leaves the reader's text in the rest.
func (f *form) show(p address.CirclePosition) {
	for i, name := range address.CircleParams {
		if value := p.Value(name); f.fields[i].value != value {
			f.fields[i] = field{typed: address.Spaced(value), value: value, accepted: address.Spaced(value)}
		}
	}
}

// readLink returns a link's position and whether all of it could be used. It
// leaves what is wrong in the fields, to be mended.
func (f *form) readLink(query address.Query) (p address.CirclePosition, whole bool) {
	p, refusals := address.ReadCircleParams(query)
	f.show(p)
	for i, err := range refusals {
		if field := &f.fields[i]; err != nil {
			field.typed = query.Get(address.CircleParams[i])
			field.refused, field.refusal = field.typed, err
		}
	}
	return p, f.refusal() == nil
}

// settled reports whether these fields stand for the position on show.
// Typing in one that is not in use does not count, or the page would shift under it.
func (f *form) settled(names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		field := f.field(name)
		return field.typed != field.accepted && (field.value != "" || field.refusal != nil)
	})
}

// apply returns the position with every field applied that can be. One that was
// refused is read again, because the circle may have changed to fit it.
func (f *form) apply(p address.CirclePosition) address.CirclePosition {
	f.note = nil
	for i, name := range address.CircleParams {
		field := &f.fields[i]
		if field.refusal = nil; field.typed == field.accepted {
			continue
		}
		next, err := p.With(name, field.typed)
		if field.refused, field.refusal = field.typed, err; err != nil {
			continue
		}
		if name == "n" {
			f.note = losses(p, next)
		}
		p = next
		f.accept(name, p.Value(name))
	}
	return p
}

// accept also forgets any refused text in the fields that this one replaces.
func (f *form) accept(name, value string) {
	own := f.field(name)
	for _, rivals := range [...][]string{countings, startings} {
		for _, rival := range rivals {
			if other := f.field(rival); rival != name && slices.Contains(rivals, name) && strings.TrimSpace(own.typed) != "" {
				other.typed, other.refusal = other.accepted, nil
			}
		}
	}
	// The sentence must read well: whoever says 3 leaves, not whoever says "skip 2".
	if slices.Contains(countings, name) {
		own.typed = address.Spaced(value)
	}
	own.value, own.accepted = value, own.typed
}

// losses says what a circle of another size could not keep.
func losses(was, now address.CirclePosition) text.Phrase {
	var notes []text.Phrase
	if c := was.Circle; c.Start() > now.Circle.N() {
		notes = append(notes, words.Say("reset.start", "was", c.Number(c.Start()), "first", c.From()))
	}
	if was.Seat != now.Seat {
		notes = append(notes, words.Say("reset.seat", "was", was.Circle.Number(was.Seat)))
	}
	if was.At > now.Circle.End() {
		notes = append(notes, words.Say("reset.at", "was", was.At))
	}
	for _, name := range questions {
		if was.Value(name) != now.Value(name) {
			notes = append(notes, words.Say("reset.question", "field", label(name), "was", text.Quote(was.Value(name))))
		}
	}
	if notes == nil {
		return nil
	}
	return text.Join(" ", notes...)
}

// refusal returns what is wrong with all the fields, if anything.
func (f *form) refusal() error {
	var all text.Phrase
	for _, field := range f.fields {
		if field.refusal != nil {
			all = text.Join(" ", all, text.Explain(field.refusal))
		}
	}
	if all == nil {
		return nil
	}
	return &text.Refusal{Reason: all}
}
