package circlelab

import (
	"testing"

	"corro/app/pagetest"
	"corro/app/view"
)

func wantTyped(t *testing.T, r *pagetest.Reader, name, want string) {
	t.Helper()
	field := r.Find(func(n *view.Node) bool { return n.Attr("name") == name })[0]
	if *field.Field != want {
		t.Fatalf("the field %s holds %q, want %q", name, *field.Field, want)
	}
}

func TestARefusalLosesNothing(t *testing.T) {
	for _, bad := range [][3]string{
		{"n", "1.5", "People (n): “1.5” is not a whole number. Type a whole number from 1 to 10¹⁸."},
		{"n", "", "this is empty"},
		{"k", "1e6", "from 1 to 100 000"},
		{"start", "42", "from 1 to 41"},
		{"at", "41", "from 0 to 40"},
		{"seat", "<b>", "we do not understand “<b>”"},
	} {
		r := openLab(t, "at=9&seat=21")
		r.Enter(bad[0], bad[1])
		r.Sees(bad[2])
		wantQuery(t, r, "n=41&k=2&start=1&at=9&seat=21")
		wantTyped(t, r, bad[0], bad[1])
	}
}

func TestARefusedFieldHoldsNoOtherUp(t *testing.T) {
	r := openLab(t, "at=9")
	r.Fill("n", "1.000")
	r.Enter("start", "2000")
	wantQuery(t, r, "n=1000&k=2&start=1&at=0")
	r.Enter("start", "2^9")
	wantQuery(t, r, "n=1000&k=2&start=512&at=0")
	wantTyped(t, r, "n", "1.000")
	wantHooks(t, r, "error", "")

	r.Enter("n", "many")
	r.Enter("k", "3")
	wantQuery(t, r, "n=1000&k=3&start=512&at=0")
	r.Sees("understand “many”")
	r.Press("next")
	wantTyped(t, r, "at", "1")
	wantTyped(t, r, "n", "many")
}

func TestAnyWayOfCountingCanBeTypedForK(t *testing.T) {
	for _, c := range [][4]string{
		{"de 3 en 3", "k=3", "k", "3"},
		{"3, 5", "counts=3,5", "counts", "3, 5"},
		{"1 2 3 etc", "counts=1,2,3...", "counts", "1, 2, 3..."},
		{"uno, dos, tres", "k=3", "k", "3"},
	} {
		r := openLab(t, "show=answer")
		r.Fill("k", c[0])
		wantQuery(t, r, "n=41&"+c[1]+"&start=1&at=0&show=answer")
		wantTyped(t, r, c[2], c[3])
		if r.Hook("error") != "" || r.Hook("survivor") == "" {
			t.Errorf("%q: error %q, survivor %q", c[0], r.Hook("error"), r.Hook("survivor"))
		}
	}
}

func TestWordsTypedForKBecomeARhymeOnlyOnRequest(t *testing.T) {
	for typed, rhyme := range map[string]string{"Pim, pam, pum": "pim+pam+pum", "una dola tela catola": "una+dola+tela+catola", "the next one": "the+next+one"} {
		r := openLab(t, "k=7&show=answer")
		r.Fill("k", typed)
		wantQuery(t, r, "n=41&k=7&start=1&at=0&show=answer")
		r.Press("Use it as a rhyme")
		wantQuery(t, r, "n=41&rhyme="+rhyme+"&start=1&at=0&show=answer")
		if r.Hook("error") != "" || r.Hook("survivor") == "" {
			t.Errorf("%q: error %q, survivor %q", typed, r.Hook("error"), r.Hook("survivor"))
		}
	}
	for _, typed := range []string{"many", "3 de 5"} {
		r := openLab(t, "")
		r.Fill("k", typed)
		r.SeesNo("Use it as a rhyme")
	}
}

func TestTheSentenceEndsInTheQuestionThatWasPut(t *testing.T) {
	for link, question := range map[string]string{
		"n=8":                 "Who wins?",
		"n=8&keep=1-4":        "How do you save seats “1-4”?",
		"n=13&seat=1&place=3": "How does seat 1 leave 3rd?",
		"n=4&turns=1,4,2,3":   "Which count gives the order “1, 3, 4, 2”?",
		"n=4&order=2,1":       "Which count gives the order “2, 1”?",
	} {
		r := openLab(t, link)
		r.Sees("leaves. " + question)
		if link != "n=8" {
			r.SeesNo("Who wins?")
		}
	}
}

// typeOnly types in a field and stays in it.
func typeOnly(r *pagetest.Reader, name, typed string) *view.Node {
	field := r.Find(func(n *view.Node) bool { return n.Attr("name") == name })[0]
	*field.Field = typed
	r.Fire(field, "input", view.Event{})
	return field
}

func TestWhatIsShownMatchesTheFields(t *testing.T) {
	r := openLab(t, "")
	typeOnly(r, "k", "3")
	r.Press("Show the answer")
	wantHooks(t, r, "survivor", "31")

	for name, act := range map[string]func(){
		"leaving the field": func() { r.Fire(typeOnly(r, "k", "3"), "change", view.Event{}) },
		"counting":          func() { r.Press("next") },
		"picking a seat":    func() { r.Pick("5") },
		"playing":           func() { r.Press("play") },
	} {
		t.Log(name)
		r = openLab(t, "show=answer")
		typeOnly(r, "k", "3")
		wantHooks(t, r, "survivor", "", "why", "", "stage", "")
		act()
		wantHooks(t, r, "survivor", "31")
	}

	r.Enter("k", "many")
	r.Press("next")
	wantHooks(t, r, "survivor", "", "why", "", "stage", "")
	r.SeesNo("gold")
	r.Enter("k", "3")
	wantHooks(t, r, "survivor", "31", "error", "")
}

func TestASmallerCircleSaysWhatItDropped(t *testing.T) {
	r := openLab(t, "start=30&at=20&seat=21")
	r.Enter("n", "10")
	wantQuery(t, r, "n=10&k=2&start=1&at=0")
	r.Sees("no seat 30", "following seat 21", "too small for 20 exits")
	wantTyped(t, r, "start", "1")
}

func TestABadLinkLeavesAUsablePage(t *testing.T) {
	r := openLab(t, "n=12&k=0&at=3&utm=x")
	r.Sees("Count (k): “0” is too small")
	wantTyped(t, r, "k", "0")
	r.Press("next")
	wantHooks(t, r, "remaining", "8")
	r.Enter("k", "3")
	wantHooks(t, r, "error", "")
	wantQuery(t, r, "n=12&k=3&start=1&at=0")
}

func TestABadLinkShowsNoOtherCirclesAnswer(t *testing.T) {
	r := pagetest.Open(t, Routes, "circle/?n=1.5&show=answer")
	if r.Hook("error") == "" || r.Hook("survivor") != "" {
		t.Errorf("error %q, survivor %q", r.Hook("error"), r.Hook("survivor"))
	}
}

func TestClosingAFoldGivesUpWhatWasRefusedInIt(t *testing.T) {
	for _, c := range [][2]string{{"Other rules", "counts"}, {"Other rules", "out"}, {"Ask a question", "keep"}, {"more", "at"}} {
		for _, link := range []string{"", "&" + c[1] + "=many"} {
			r := openLab(t, "n=41"+link)
			if link == "" {
				r.Press(c[0])
				r.Enter(c[1], "many")
			}
			r.Press("Show the answer")
			r.Sees("“many”")
			r.Press(c[0])
			wantHooks(t, r, "error", "", "survivor", "19")
			r.Press(c[0])
			wantHooks(t, r, "error", "")
		}
	}
	r := openLab(t, "")
	r.Enter("n", "many")
	r.Press("Other rules")
	r.Enter("counts", "few")
	r.Press("Other rules")
	r.Sees("“many”")
	r.SeesNo("“few”")
}
