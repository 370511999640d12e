package lessontest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/view"
)

// The most words in a beat and in a reply. A number counts as one.
const mostWords, mostReplyWords = 30, 34

var word = regexp.MustCompile(`[\pL\d][^\s]*`)

// unseen matches words for screen readers alone, which take no room. They may hold more of the kind.
var unseen = regexp.MustCompile(`<span class="unseen">(<span class="unseen">.*?</span>|.)*?</span>`)

// passing matches what is true only until a game's first move. A beat's words stay through the whole game.
var passing = regexp.MustCompile(`(?i)choose who starts|(there are|the piles have) \d|queen is on|el[ie]ges? quién empieza|(hay|montones tienen) \d|reina está en`)

func onScreen(n *view.Node, language text.Language) string {
	return text.StripTags(unseen.ReplaceAllString(view.Setting{Language: language}.HTML(n), ""))
}

// part returns the visible node with this class, or nil.
func part(r *pagetest.Reader, class string) *view.Node {
	found := r.Find(func(n *view.Node) bool { return slices.Contains(strings.Fields(n.Classes), class) })
	return append(found, nil)[0]
}

// Beat returns the name of the beat on show.
func Beat(r *pagetest.Reader) string { return strings.TrimPrefix(part(r, "beat").Attr("id"), "beat-") }

// turn goes one beat on or back, and reports whether there was one.
func turn(r *pagetest.Reader, direction view.Direction) bool {
	found := r.Find(func(n *view.Node) bool { return n.Attr("data-turn") == string(direction) })
	if found != nil {
		r.Fire(found[0], "click", view.Event{})
	}
	return found != nil
}

// GoTo goes to the named beat of the step on show.
func GoTo(t testing.TB, r *pagetest.Reader, name string) {
	t.Helper()
	for _, direction := range []view.Direction{view.Forward, view.Backward} {
		for Beat(r) != name && turn(r, direction) {
			continue
		}
	}
	if Beat(r) != name {
		t.Fatalf("the step has no beat %q", name)
	}
}

// checkScreen fails unless the beat is brief, and has one main control and no two of the same name.
func checkScreen(t testing.TB, r *pagetest.Reader) {
	t.Helper()
	if mains := len(r.Hooks("primary")); mains != 1 {
		t.Fatalf("%s has %d main controls", Beat(r), mains)
	}
	other := *r
	for _, other.Language = range text.Languages() {
		for class, most := range map[string]int{"beat-words": mostWords, "beat-reply": mostReplyWords} {
			if said := onScreen(part(r, class), other.Language); len(word.FindAllString(said, -1)) > most {
				t.Fatalf("%s has over %d words in %q", Beat(r), most, said)
			}
		}
		if stale := passing.FindString(onScreen(part(r, "beat-words"), other.Language)); stale != "" && part(r, "tally") != nil {
			t.Fatalf("%s says %q all through its game", Beat(r), stale)
		}
		names := map[string]bool{}
		for _, control := range r.Find(func(n *view.Node) bool { return n.Tag == "button" || n.Tag == "a" }) {
			name := other.Label(control)
			if names[name] {
				t.Fatalf("%s has two controls called %q", Beat(r), name)
			}
			names[name] = true
		}
	}
}
