package lesson

import (
	"encoding/json"
	"maps"
)

// work is all that a step keeps. It is the one place where that is saved and restored.
type work struct {
	// read holds the saved parts, and live a pointer to each part in use.
	read map[string]json.RawMessage
	live map[string]any
	// fresh holds how each live part began, since that needs no saving.
	fresh map[string]string
}

func readWork(saved json.RawMessage) work {
	w := work{live: map[string]any{}, fresh: map[string]string{}}
	if json.Unmarshal(saved, &w.read) != nil || w.read == nil {
		w.read = map[string]json.RawMessage{}
	}
	return w
}

// clear keeps the maps, which a borrowing visit shares.
func (w *work) clear() {
	clear(w.read)
	clear(w.live)
	clear(w.fresh)
}

// Keep returns the part of the step's state with this name. That is what the
// reader left there, if it fits, and otherwise the fresh value. Storage may hold
// anything, so fits must turn away whatever could not be drawn; nil takes all.
func Keep[T any](v *Visit, name string, fresh T, fits func(*T) bool) *T {
	if state, found := v.work.live[name].(*T); found {
		return state
	}
	state, saved := &fresh, new(T)
	v.work.fresh[name] = string(encode(state))
	if json.Unmarshal(v.work.read[name], saved) == nil && (fits == nil || fits(saved)) {
		state = saved
	}
	delete(v.work.read, name)
	v.work.live[name] = state
	return state
}

// encoded returns the work as it is saved, with the parts that nothing has asked for yet.
func (w *work) encoded() json.RawMessage {
	parts := maps.Clone(w.read)
	for name, state := range w.live {
		if now := encode(state); string(now) != w.fresh[name] {
			parts[name] = now
		}
	}
	return encode(parts)
}

func encode(state any) json.RawMessage {
	encoded, err := json.Marshal(state)
	if err != nil {
		panic(err) // the state's type is at fault, which any test of its step shows
	}
	return encoded
}
