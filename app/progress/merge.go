package progress

import (
	"cmp"
	"maps"
	"reflect"
)

// Merge adds another device's progress, and lowers nothing. A step can hold only
// one piece of work: that of the side which took it further, or else did more.
// Merging the same record again changes nothing.
func (r *Record) Merge(other *Record) {
	if other.Last != "" && (r.Last == "" || other.Count(Solved) > r.Count(Solved)) {
		r.Last = other.Last
	}
	for step, work := range other.Work {
		own, started := r.Work[step]
		if !started || cmp.Or(cmp.Compare(other.Steps[step], r.Steps[step]), cmp.Compare(len(work), len(own))) > 0 {
			r.Work[step] = work
		}
	}
	for step, mark := range other.Steps {
		r.Raise(step, mark)
	}
	for name, guess := range other.Guesses {
		if _, made := r.Guesses[name]; !made {
			r.Guesses[name] = guess
		}
	}
	for lesson, skill := range other.Skills {
		if own, practised := r.Skills[lesson]; practised {
			skill = own.merged(skill)
		}
		r.Skills[lesson] = skill
	}
}

// merged takes the greater of each count: a sum would grow with each trip there and back.
func (s Skill) merged(other Skill) Skill {
	if cmp.Or(cmp.Compare(other.Level, s.Level), cmp.Compare(other.Streak, s.Streak)) > 0 {
		s.Level, s.Streak = other.Level, other.Streak
	}
	s.Mastered, s.Right, s.Tried = max(s.Mastered, other.Mastered), max(s.Right, other.Right), max(s.Tried, other.Tried)
	return s
}

// Holds reports whether merging the other record would add nothing.
func (r *Record) Holds(other *Record) bool {
	merged := r.Clone()
	merged.Merge(other)
	return reflect.DeepEqual(merged, r)
}

// Clone returns a copy that can be changed.
func (r *Record) Clone() *Record {
	clone := *r
	clone.Steps, clone.Work, clone.Guesses, clone.Skills = maps.Clone(r.Steps), maps.Clone(r.Work), maps.Clone(r.Guesses), maps.Clone(r.Skills)
	return &clone
}

// Count returns how many steps have been taken at least so far.
func (r *Record) Count(least Mark) (steps int) {
	for _, mark := range r.Steps {
		if mark >= least {
			steps++
		}
	}
	return steps
}
