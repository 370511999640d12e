package parcel

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"testing"
)

var note = Kind{Name: "note", Version: 1, Common: `"Gana el asiento `}

const (
	message = "Gana el asiento 19, ¡el de Begoña! Gana el 19."
	// released is how version 1 was first written. It must always open.
	released = "note1-00hIhGbOBpx4E0uEKd2Jf78hrs1E2IjyP8saGw15HRy52n6Qi08vZ32"
)

func TestAParcelSurvivesMailAndChat(t *testing.T) {
	if sealed, err := note.Seal(message); sealed != released || err != nil {
		t.Errorf("Seal gives %q, %v", sealed, err)
	}
	link := "https://example.org/es/class/#" + released
	for _, arrived := range []string{
		released, link, link + ".", "(" + link + ")", "<" + link + ">", "*" + link + "*", link + "?utm_source=chat",
		"Hola:\n" + link + " gracias\n\nAna #2",
		link[:50] + "\r\n" + link[50:], "> " + link[:60] + "\n> " + link[60:], link[:50] + "\u200b" + link[50:],
		"https://filter.example/?url=https%3A%2F%2Fexample.org%2Fes%2Fclass%2F%23" + released + "&data=05",
	} {
		var got string
		if err := note.Open(arrived, &got); got != message || err != nil {
			t.Errorf("%q opens as %q, %v", arrived, got, err)
		}
	}
}

func TestEachFaultIsToldApart(t *testing.T) {
	faults := map[string]error{
		"":                                       ErrForeign,
		"https://example.org/#top":               ErrForeign,
		"#notebook-1":                            ErrForeign,
		strings.Repeat("x", 1<<20):               ErrForeign,
		"#other" + released[4:]:                  ErrForeign,
		"#note12" + released[5:]:                 ErrVersion,
		released[:40] + "…":                      ErrCut,
		released[:40] + strings.Repeat(" x", 99): ErrChanged,
		released[:20] + "zz" + released[22:]:     ErrChanged,
	}
	for end := 1; end < len(released); end++ {
		faults["/#"+released[:end]] = ErrCut
	}
	for text, want := range faults {
		if err := note.Open(text, new(string)); !errors.Is(err, want) {
			t.Errorf("%.80q gives %v, want %v", text, err, want)
		}
	}
	if err := (Kind{Name: "other", Version: 1, Common: note.Common}).Open("other"+released[4:], new(string)); !errors.Is(err, ErrChanged) {
		t.Errorf("a parcel with another's label gives %v", err)
	}
	if _, err := note.Seal(strings.Repeat("x", longestPlain)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a huge value gives %v", err)
	}
}

func TestASmallParcelCannotFillMemory(t *testing.T) {
	if plain, sound := expand("x", bytes.Repeat([]byte{0xff, 1}, 30_000)); sound || len(plain) > longestPlain+longestRepeat {
		t.Errorf("it expands to %d bytes", len(plain))
	}
}

// Any bytes come back as they were, a changed letter never gives other bytes,
// and no text or content, even with a right checksum, does harm.
func FuzzParcel(f *testing.F) {
	f.Add([]byte(message), uint(9))
	f.Add([]byte(released), uint(30))
	f.Add([]byte("aaaaaaaaaaaa\x80\xff\x01\x81\x00\x80"), uint(0))
	shape := regexp.MustCompile(`^note1-[0-9A-Za-z]+$`)
	f.Fuzz(func(t *testing.T, data []byte, place uint) {
		data = data[:min(len(data), 10_000)]
		if plain, sound := expand(note.Common, compress(note.Common, data)); !sound || !bytes.Equal(plain, data) {
			t.Fatalf("%q expands to %q", data, plain)
		}
		var got []byte
		sealed, err := note.Seal(data)
		if err != nil || !shape.MatchString(sealed) || note.Open(sealed, &got) != nil || !bytes.Equal(got, data) {
			t.Fatalf("%q is sealed as %q, %v, and opens as %q", data, sealed, err, got)
		}
		changed := []byte(sealed)
		changed[place%uint(len(changed))] = alphabet[place/7%uint(base)]
		if note.Open(string(changed), &got) == nil && !bytes.Equal(got, data) {
			t.Errorf("%s opens as %q", changed, got)
		}
		forged, _ := note.wrap(data)
		for _, text := range []string{string(data), "note1-" + string(data), forged} {
			_ = note.Open(text, new(any))
		}
	})
}
