package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httputil"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"corro/app/address"
	"corro/app/course"
	"corro/app/game"
	"corro/app/game/exercisetest"
	"corro/app/progress"
	"corro/app/result"
)

// classResults returns the fragments that so many pupils hand in for one mixed set. About a third of the answers are guesses.
func classResults(t testing.TB, random *rand.Rand, pupils int) (fragments []string) {
	seed := random.Int64N(9999)
	var answers [game.SetSize][]game.Answer
	for i := range answers {
		answers[i] = exercisetest.Answers(course.Exercise(address.Mix, 2, seed, int64(i)))
	}
	for n := range pupils {
		r := result.Result{
			ID: random.Uint32(), At: 1_800_000_000, Attempt: 1, Topic: address.Mix, Set: &result.Set{Level: 2, Seed: seed},
			Pupil: fmt.Sprint("Lucía Núñez ", n), Words: strings.Repeat("Dejo un múltiplo y luego completo el paquete. ", 1+random.IntN(5)),
		}
		for i, all := range answers {
			r.Set.Tries[i].First = oneOf(random, []game.Answer{all[0], all[0], oneOf(random, all)})
		}
		fragment, err := r.Seal()
		must(t, err)
		fragments = append(fragments, fragment)
	}
	return fragments
}

// classInbox puts each link in a mail.
func classInbox(fragments []string) (inbox string) {
	for n, fragment := range fragments {
		inbox += fmt.Sprintf("De: alumna%d@colegio.example\nAsunto: tarea\n\nHola, aquí va:\n<https://colegio.example/es/class/#%s>\n\nUn saludo\n\n", n, fragment)
	}
	return inbox
}

// paste puts a text in the class page's box all at once.
func (b *tab) paste(text string) {
	b.t.Helper()
	b.click(field("results"))
	call(b, input.InsertText, input.InsertTextParams{Text: text})
	b.waitFor(`document.querySelector("[name=results]").value === "" && document.querySelector("[data-test=pupil-row]")`)
}

// copyRich puts a plain text on the clipboard, with its HTML form.
func (b *tab) copyRich(plain, markup string) {
	b.run(`addEventListener("copy", (e) => {
		e.clipboardData.setData("text/plain", ` + quote(plain) + `);
		e.clipboardData.setData("text/html", ` + quote(markup) + `);
		e.preventDefault();
	}, { once: true })`)
	b.edit("copy")
}

func (b *tab) edit(command string) {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{command}})
}

func TestAResultBehindAMailsWordsIsPasted(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("es/class/")
	tab.click(field("results"))
	tab.copyRich("Mi tarea", `<a href="https://colegio.example/es/class/#`+classResults(t, rand.New(rand.NewPCG(1, 1)), 1)[0]+`">Mi tarea</a>`)
	tab.edit("paste")
	tab.waitUntil(visible(hook("pupil-row"))+".length", 1.0)
}

func TestAPasteWithNoResultReplacesOnlyWhatIsSelected(t *testing.T) {
	t.Parallel()
	tab := newHost(t).openHeld("es/class/")
	tab.click(field("results"))
	call(tab, input.InsertText, input.InsertTextParams{Text: "😀 uno dos ñ"})
	tab.copyRich("tres\r\ncuatro", "<b>tres</b>")
	tab.run("document.activeElement.setSelectionRange(7, 10)")
	tab.edit("paste")
	tab.waitUntil("document.activeElement.value", "😀 uno tres\ncuatro ñ")
}

func TestWorkIsSetHandedInAndSeenWithNothingOfItReachingTheHost(t *testing.T) {
	t.Parallel()
	const name, because = "Xiomara", "Zanahoria"
	h := newHost(t)
	var heard strings.Builder
	h.inject("", func(w http.ResponseWriter, r *http.Request, normal http.Handler) {
		request, _ := httputil.DumpRequest(r, true)
		h.change(func() { heard.Write(request) })
		normal.ServeHTTP(w, r)
	})
	// With no worker to answer in its place, the host hears every request. A tab fails the test on one to any other.
	teacher, pupil := h.newTab(), h.newHeldTab()
	teacher.disableWorker()
	pupil.disableWorker()
	teacher.visit("es/teach/set/?lesson=mix")
	set := strings.TrimPrefix(eval[string](teacher, `document.getElementById("work-link").value`), h.root)
	run, err := address.ReadExercises(address.Parse(set).Query, course.Topics(), progress.Levels)
	must(t, err)

	pupil.visit(set)
	for i := range int64(game.SetSize) {
		if i > 0 {
			pupil.answer(course.Exercise(run.Lesson, run.Level, run.Seed, i))
		}
		pupil.tap(hook("next"))
	}
	pupil.click(field("words"))
	pupil.press(because)
	pupil.settle()
	pupil.tap(hook("next"))
	pupil.enter("pupil", name)
	link := eval[string](pupil, "handed.value")
	pupil.tap(hook("result-link"))
	pupil.text(hook("send"))
	pupil.reload()
	if pupil.text(hook("pupil-row")); pupil.shows(hook("model") + "," + hook("project")) {
		t.Error("a pupil's own link offers the answers")
	}
	checking := pupil.another()
	checking.visit(strings.TrimPrefix(link, h.root))
	if checking.text(hook("pupil-row")); checking.shows(hook("teacher") + `, a[href*="teach/"]`) {
		t.Error("a pupil's own link, opened in a new tab, leads to the teacher's pages")
	}

	teacher.visit("en/class/")
	teacher.paste("Hola:\n<" + link[:90] + "\n> " + link[90:] + ">.")
	teacher.reload()
	if row := strings.Fields(teacher.text(hook("pupil-row"))); row[0] != name || row[1] != "7" || !strings.Contains(teacher.text(hook("explanation")), because) {
		t.Errorf("the teacher sees %q", row)
	}
	h.change(func() {
		_, fragment, _ := strings.Cut(link, "#")
		for _, private := range []string{name, because, result.Label, fragment[len(result.Label):][:11]} {
			if strings.Contains(heard.String(), private) || !strings.Contains(heard.String(), "es/class/") {
				t.Errorf("want a request for the page and none with %q in:\n%s", private, &heard)
			}
		}
	})
}

func TestResultsOpenOfflineInAnyTabAndAreDownloaded(t *testing.T) {
	t.Parallel()
	h, fragments := newHost(t), classResults(t, rand.New(rand.NewPCG(1, 1)), 3)
	rows := visible(hook("pupil-row")) + ".length"
	tab := h.openOffline("es/class/#" + fragments[0])
	tab.click(hook("teacher"))
	// The page is already open, so the browser only changes the fragment.
	tab.run("location.hash = " + quote(fragments[1]))
	tab.waitUntil(rows, 2.0)
	tab.waitUntil("location.href", h.root+"es/class/")
	tab.another().visit("en/class/#" + fragments[2])
	tab.waitUntil(rows, 3.0)

	tab.run(`URL.createObjectURL = (file) => { file.arrayBuffer().then((bytes) => { window.saved = new TextDecoder().decode(bytes); }); return "data:,"; }`)
	for region, separator := range map[string]string{"es-ES": ";", "es-MX": ","} {
		tab.run(`Object.defineProperty(navigator, "language", { configurable: true, value: ` + quote(region) + ` })`)
		tab.click(hook("export"))
		tab.waitFor("window.saved?.includes(" + quote(separator+`"Lucía Núñez 2"`+separator) + ")")
	}
}

func TestBackFromAProjectedMistakeFindsItsPlaceInALongTable(t *testing.T) {
	t.Parallel()
	const pupils = 60
	tab := newHost(t).openHeld("es/class/")
	tab.run(`{
		const box = document.querySelector("[name=results]");
		box.value = ` + quote(classInbox(classResults(t, rand.New(rand.NewPCG(1, 1)), pupils))) + `;
		box.dispatchEvent(new Event("input"));
	}`)
	tab.waitUntil(visible(hook("explanation"))+".length", float64(pupils))
	tab.settle()
	tab.aim(hook("project"))
	place := eval[float64](tab, "scrollY")
	tab.tap(hook("project"))
	tab.travel(-1)
	tab.waitUntil(visible(hook("explanation"))+".length", float64(pupils))
	tab.waitFor(`!document.querySelector(".returning")`)
	if now := eval[float64](tab, "scrollY"); now != place || place < 1000 {
		t.Errorf("the page was left at %v, and is at %v", place, now)
	}
}
