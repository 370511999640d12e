package circlelab

import (
	"strings"
	"testing"
)

func TestNamesAreReadAsPeoplePasteThem(t *testing.T) {
	for want, pastes := range map[string][]string{
		"Ana|Luis Gil|Eva": {
			"Ana\nLuis Gil\nEva", "\ufeffAna \r\n\r\n Luis   Gil\r\nEva\r\n", "Ana, Luis Gil,Eva,", "Ana;Luis Gil; Eva",
			"Ana\tLuis Gil\tEva\n", "1. Ana\n2) Luis Gil\n3 - Eva", "• Ana\n- Luis Gil\n* Eva", "1. Ana, 2. Luis Gil, 3. Eva",
			"Ana, Luis Gil\nEva", "Ana, Luis Gil; Eva", "1\tAna\n2\tLuis Gil\n3\tEva", `"Ana","Luis Gil","Eva"`, "Ana,\nLuis Gil,\nEva",
		},
		"Gil, Ana|Paz, Luis|Eva": {"Gil, Ana\nPaz, Luis\nEva", "Gil, Ana; Paz, Luis; Eva", "1,Gil,Ana\n2,Paz,Luis\n3,Eva"},
		"Ana Gil|Luis Paz":       {"1\tAna\tGil\n2\tLuis\tPaz"},
		"A|B|C|D|E":              {"A, B, C\nD, E"},
		"A|B|C|D":                {"A, B,\nC, D"},
		"Ana|Ana":                {"Ana, Ana"},
		"7|8|50Cent":             {"7, 8, 50Cent", "7\n8\n50Cent"},
	} {
		for _, paste := range pastes {
			if got, err := readNames(paste); err != nil || strings.Join(got, "|") != want {
				t.Errorf("readNames(%q) = %q, %v; want %s", paste, got, err, want)
			}
		}
	}
}

func TestNamesStayTextAndStayOutOfTheAddress(t *testing.T) {
	r := openLab(t, "show=answer")
	r.Press("names")
	r.Enter("names", "Ana, Luis, <b>Eva</b>, Mar, Sol")
	wantQuery(t, r, "n=5&k=2&start=1&at=0&show=answer")
	r.Sees("Winner 3 <b>Eva</b>", "5 people are seated")

	for paste, refusal := range map[string]string{
		",;":                         "the list has 0",
		strings.Repeat("Ana\n", 101): "the list has 101. It needs from 1 to 100.",
		strings.Repeat("Ana ", 20):   "up to 60 characters",
	} {
		r.Enter("names", paste)
		r.Sees(refusal, "5 (Sol)")
		wantTyped(t, r, "names", paste)
	}
	r.Press("+1 person")
	r.Sees("they need a circle of 5")
	r.SeesNo("Sol")
}
