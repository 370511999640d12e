package progress

import (
	"encoding/json"
	"strconv"
)

// Storage holds texts by key. A key with none reads as "".
type Storage interface {
	Read(key string) string
	Write(key, saved string) error
}

// Memory is a Storage that lasts as long as the program.
type Memory map[string]string

func (m Memory) Read(key string) string { return m[key] }

func (m Memory) Write(key, saved string) error {
	m[key] = saved
	return nil
}

// Status is how saving stands.
type Status int

// All but Saved need telling to the reader.
const (
	Saved Status = iota
	// Unsaved means that storage refused the last write.
	Unsaved
	// SetAside means that a record could not be read whole, and is kept under another key.
	SetAside
	// Newer means that a later version saved the record, so it is left untouched.
	Newer
)

// Store reads and changes the saved Record. Each change is applied to what
// storage holds at that moment, so two tabs do not undo each other's work.
type Store struct {
	storage Storage
	record  *Record
	// stored is the text that record was read from, or last written as.
	stored string
	// unsaved changes are replayed on every read until storage accepts them.
	unsaved []func(*Record)
	// unreadable and newer are about stored; damaged outlasts it.
	unreadable, newer, damaged bool
}

// Open reads the saved record.
func Open(storage Storage) *Store {
	s := &Store{storage: storage, record: (&Record{}).completed()}
	s.Reload()
	return s
}

// Record returns the current record, for reading; Update changes it.
func (s *Store) Record() *Record { return s.record }

// Status returns how saving stands.
func (s *Store) Status() Status {
	switch {
	case s.newer:
		return Newer
	case len(s.unsaved) > 0:
		return Unsaved
	case s.damaged:
		return SetAside
	}
	return Saved
}

// Reload reads storage again, as when another tab has written to it.
func (s *Store) Reload() {
	stored := s.storage.Read(Key)
	if stored == s.stored {
		return
	}
	record := &Record{}
	// A field of the wrong type is an error, but the others are still read.
	s.unreadable = stored != "" && (json.Unmarshal([]byte(stored), record) != nil || record.Version < 1)
	if s.newer = record.Version > version; s.newer {
		record, s.unreadable = &Record{}, false
	}
	if record.Pupil > s.record.Pupil {
		s.unsaved = nil
	}
	s.stored, s.record, s.damaged = stored, record.completed(), s.damaged || s.unreadable
	for _, change := range s.unsaved {
		change(s.record)
	}
}

// Update applies a change and saves it, unless another tab has meanwhile handed
// the device to a new pupil. The change may be run again later, on a fresher
// record, so it must depend only on values fixed when it was made.
func (s *Store) Update(change func(*Record)) {
	pupil := s.record.Pupil
	if s.Reload(); s.record.Pupil > pupil {
		return
	}
	change(s.record)
	s.unsaved = append(s.unsaved, change)
	if s.newer || s.unreadable && s.setAside() != nil {
		return
	}
	saved, err := json.Marshal(s.record)
	if err == nil && s.storage.Write(Key, string(saved)) == nil {
		s.stored, s.unsaved, s.unreadable = string(saved), nil, false
	}
}

// setAside copies the stored text to the first free key of Key.unreadable.1, .2, …
func (s *Store) setAside() error {
	for n := 1; ; n++ {
		key := Key + ".unreadable." + strconv.Itoa(n)
		if held := s.storage.Read(key); held == "" || held == s.stored {
			return s.storage.Write(key, s.stored)
		}
	}
}

// Forget starts afresh for a new pupil, in the same language.
func (s *Store) Forget() {
	s.Update(func(r *Record) { *r = *(&Record{Language: r.Language, Pupil: r.Pupil + 1}).completed() })
	s.damaged = false
}
