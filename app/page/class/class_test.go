package class

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/course"
	"corro/app/game"
	"corro/app/game/exercisetest"
	"corro/app/lesson"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/result"
	"corro/app/view"
)

const site = "https://school.example/corro/es/class/#"

var lastID uint32

// did returns a pupil's work on a set. Each exercise is Right, Wrong, Mended, Hinted, Told or Skipped.
func did(pupil, topic, how string) result.Result {
	lastID++
	r := result.Result{
		ID: lastID, At: 1_800_000_000 + int64(lastID), Attempt: 1, Topic: topic, Set: &result.Set{Level: 1, Seed: 7},
		Pupil: pupil, Words: "Because it is so.",
	}
	for i, letter := range how {
		e := course.Exercise(topic, 1, 7, int64(i))
		answers := exercisetest.Answers(e)
		wrong := answers[slices.IndexFunc(answers, func(a game.Answer) bool { return e.Judge(a) != nil })]
		r.Set.Tries[i] = map[rune]result.Try{
			'R': {First: e.Key}, 'W': {First: wrong}, 'M': {First: wrong, Mended: true}, 'H': {First: e.Key, Hints: 1}, 'T': {Hints: result.AnswerHint},
		}[letter]
	}
	return r
}

func finished(pupil string) result.Result {
	lastID++
	return result.Result{
		ID: lastID, At: 1_800_000_000, Attempt: 1, Topic: "matches", Pupil: pupil, Words: "Leave whole bundles.",
		Lesson: &result.Lesson{Solved: []string{"play", "why", lesson.Challenge}, Retries: 2, Helped: 1},
	}
}

func sealed(r result.Result) string {
	fragment, err := r.Seal()
	if err != nil {
		panic(err)
	}
	return fragment
}

func links(results ...result.Result) string {
	var all []string
	for _, r := range results {
		all = append(all, site+sealed(r))
	}
	return strings.Join(all, "\n")
}

func paste(r *pagetest.Reader, pasted string) {
	r.Fill("results", pasted)
	r.Wait()
}

func classOf(t *testing.T, results ...result.Result) *pagetest.Reader {
	t.Helper()
	r := pagetest.Open(t, Routes, "class/")
	paste(r, links(results...))
	return r
}

func expect(t *testing.T, r *pagetest.Reader, hook string, want ...string) {
	t.Helper()
	if got := r.Hooks(hook); !slices.Equal(got, want) {
		t.Fatalf("%s:\n got %q\nwant %q", hook, got, want)
	}
}

func count(t *testing.T, r *pagetest.Reader, hook string, want int) {
	t.Helper()
	if got := r.Hooks(hook); len(got) != want {
		t.Fatalf("want %d of %s, got %q", want, hook, got)
	}
}

func hooked(r *pagetest.Reader, hook string) []*view.Node {
	return r.Find(func(n *view.Node) bool { return n.Attr("data-test") == hook })
}

func TestTheEmptyPageSaysWhatToDo(t *testing.T) {
	r := pagetest.Open(t, Routes, "class/")
	r.Sees("Set the work", "A result can be forged")
	r.Press("add")
	r.Sees("There is no link in that text")
	if to := hooked(r, "set")[0].Target.String(); to != "teach/set/" {
		t.Errorf("it leads to %s", to)
	}
}

func TestTheTableTellsWhoUnderstoodAndWhatWasHard(t *testing.T) {
	r := classOf(t, did("Zoe", "matches", "RRRRWRRR"), did("Álvaro", "matches", "WMHTSRRR"), did("Bea", "matches", "RRRRWWRW"))
	expect(t, r, "pupil-row", "Álvaro 3 ✗ ✗✓ (✓) ? – ✓ ✓ ✓", "Bea 5 ✓ ✓ ✓ ✓ ✗ ✗ ✓ ✗", "Zoe 7 ✓ ✓ ✓ ✓ ✗ ✓ ✓ ✓")
	expect(t, r, "totals", "Whole class (3) 2 2 2 2 0 2 3 2")
	r.Sees("3 new results", "1 of 3 pupils got at least 6 of the 8", "Hardest: exercise 5. Right first time: 0 of 3", "Fewer than half right: Álvaro")
	count(t, r, "explanation", 3)
	r.Press("add")
	r.Sees("3 new results")
}

func TestSetsAndLessonsMayBeMixed(t *testing.T) {
	other, silent := did("Ana", "nim", ""), finished("")
	other.Set.Seed, silent.Words = 8, ""
	r := classOf(t, did("Ana", "nim", "RRRRRRRR"), other, did("Ana", "mix", "WWWWWWWW"), finished("Ana"), silent)
	count(t, r, "work", 4)
	count(t, r, "attempt", 0)
	r.Sees("Nim: level 1, set 8", "Ana 3 ✓ – – – ✓ – – – – ✓ 3 1", "Leave whole bundles.", "(no name) Nothing written.", "2 pupils have finished")
}

func TestAnOptionalStepIsNotOwed(t *testing.T) {
	ana := finished("Ana")
	ana.Topic, ana.Lesson.Solved = "josephus", []string{"pick", "legend", "four", lesson.Challenge}
	r := classOf(t, ana)
	r.Sees("Steps (of 9) 1 3 4", "Ana 3 ✓ ✓ – – – – – – ✓")
	r.SeesNo("legend")
}

func TestARepeatIsMergedAndAFurtherAttemptIsMarked(t *testing.T) {
	first, second, namesake := did("José Núñez", "nim", "WWWWWWWW"), did("jose\u0301  NUNEZ", "nim", "RRRRRRRR"), did("JoseNuñez", "nim", "RSSSSSSS")
	second.Attempt = 2
	r := classOf(t, second, first, first, namesake)
	r.Sees("3 new results. 1 repeat was merged.", "count each pupil’s first attempt")
	expect(t, r, "totals", "Whole class (2) 1 0 0 0 0 0 0 0")
	rows := r.Hooks("pupil-row")
	if !strings.HasPrefix(rows[0], "José Núñez 0") || !strings.Contains(rows[1], "attempt 2 8") || !strings.Contains(rows[2], "attempt 3, or another pupil") {
		t.Errorf("the rows are %q", rows)
	}

	// Neither a borrowed ID nor a missing name hides anyone's answers.
	second.ID = first.ID
	count(t, classOf(t, first, second, did("", "nim", "R"), did("", "nim", "R")), "pupil-row", 4)
}

func TestACardSentAgainReplacesOnlyItsOwnPupil(t *testing.T) {
	ana := did("Ana", "nim", "RRRRRRRR")
	sentAgain := func(pupil string, after int64) result.Result {
		r := ana
		r.At, r.Pupil, r.Words = ana.At+after, pupil, "Now I see."
		return r
	}
	for _, c := range []struct {
		other result.Result
		want  []string
	}{
		{sentAgain("", -9), []string{"Ana Because it is so."}},
		{sentAgain("ana Gil", 9), []string{"ana Gil Now I see."}},
		{sentAgain("Mariana", 9), []string{"Ana Because it is so.", "Mariana same card and answers as “Ana” Now I see."}},
		{sentAgain("", 9), []string{"(no name) same card and answers as “Ana” Now I see.", "Ana Because it is so."}},
	} {
		for _, r := range []*pagetest.Reader{classOf(t, ana, c.other), classOf(t, c.other, ana)} {
			expect(t, r, "explanation", c.want...)
			r.SeesNo("Whole class (2)")
		}
	}
}

func TestNoExerciseIsCalledHardestWhenHalfOfThemTie(t *testing.T) {
	classOf(t, did("Ana", "nim", "WWWWRRRR"), did("Luis", "nim", "WWWWRRRR")).SeesNo("Hardest")
}

func TestEachCommonMistakeCanBeProjectedWithNoName(t *testing.T) {
	for _, topic := range course.Topics() {
		r := classOf(t, did("Xiomara", topic, "WWWWWWWW"), did("Yolanda", topic, "RWRRRRRR"), did("Zacarías", topic, "RMRRRRRR"))
		if first := r.Hooks("mistake")[0]; !strings.Contains(first, "3 of 3: Xiomara · Yolanda · Zacarías") {
			t.Errorf("%s: the commonest is %q", topic, first)
		}
		count(t, r, "figure", 0)
		count(t, r, "key", 0)
		r.Press("model")
		count(t, r, "key", 1)
		mends := hooked(r, "mend")
		for i, link := range hooked(r, "project") {
			wall := pagetest.Reopen(t, r.Stored, Routes, link.Target.String())
			count(t, wall, "figure", 1)
			wall.SeesNo("Xiomara", "Yolanda", "Zacarías")
			if got, want := hooked(wall, "mend")[0].Target.Path, mends[i].Target.Path; got != want || !link.Target.Options().Projector {
				t.Errorf("%s leads to %s, want %s", link.Target, got, want)
			}
		}
		r.Visit(Routes, "class/?work="+topic+"-1-7&mistake=99")
		r.Sees("no such mistake")
		r.SeesNo("Xiomara")
	}
}

func TestLinksOpenedOneByOneGiveNoAnswersUntilATeacherAsks(t *testing.T) {
	r := pagetest.Open(t, Routes, "class/#"+sealed(did("Ana", "nim", "WWWWWWWW")))
	r.Visit(Routes, "class/#"+sealed(did("Luis", "nim", "WWWWWWWW")))
	r.Sees("Send the link to your teacher")
	count(t, r, "pupil-row", 2)
	count(t, r, "mistake", 0)
	count(t, r, "model", 0)
	count(t, pagetest.Reopen(t, r.Stored, Routes, "class/?work=nim-1-7&mistake=1"), "figure", 0)

	r.Press("teacher")
	r.Visit(Routes, "class/#"+sealed(did("Eva", "nim", "WWWWWWWW")))
	r.Sees("The table has this result: Eva", "3 of 3: Ana · Eva · Luis")
	r.Visit(Routes, "class/#"+sealed(did("Jon", "nim", "R"))[:40])
	expect(t, r, "error", "Cut short: the whole link must be sent again.")
	count(t, r, "stray", 1)
}

func TestAPupilWhoOpensTheirOwnLinkSeesNoClassmate(t *testing.T) {
	own, classmate := did("Ana", "nim", "WRRRRRRR"), did("Luis", "nim", "RRRRRRRR")
	shared := pagetest.Open(t, Routes, "class/#"+sealed(classmate))
	for _, r := range []*pagetest.Reader{shared, classOf(t, classmate)} {
		r.Progress.Update(func(record *progress.Record) { record.Work["card/nim"], _ = json.Marshal(own) })
		r.Visit(Routes, "class/#"+sealed(own))
		r.Sees("Ana 7", "Send the link to your teacher")
		r.SeesNo("Luis", "mistakes", "key")
		r.Press("Copy")
	}
	pagetest.Reopen(t, shared.Stored, Routes, "class/").SeesNo("Luis")
	for fragment, pupils := range map[string]bool{sealed(own): true, sealed(classmate): false, "": false} {
		if at := Routes.Resume(address.Parse("class/#"+fragment), shared.Progress.Record()); at.Options().ForPupil() != pupils || at.Fragment != fragment {
			t.Errorf("%q arrives at %s", fragment, at)
		}
	}

	r := classOf(t, classmate)
	for _, at := range []string{"class/?key=no", "class/?show=never&work=nim-1-7&mistake=1", "class/?key=no#" + sealed(own)} {
		r.Visit(Routes, at)
		r.SeesNo("Luis", "I am the teacher", "Paste", "Exercise")
	}
	r.Sees("Ana 7")
}

func TestARowCanBeRemovedAndPutBack(t *testing.T) {
	ana := did("Ana", "nim", "R")
	again := ana
	again.At++
	r := classOf(t, ana, again, did("Luis", "nim", "R"))
	r.Press("Remove a row")
	r.Fill("remove", sealed(ana)[:checksumEnd])
	r.Press("remove")
	r.Sees("Removed: Ana")
	count(t, pagetest.Reopen(t, r.Stored, Routes, "class/"), "pupil-row", 1)
	r.Press("undo")
	count(t, r, "pupil-row", 2)
}

func TestTwoHundredPupilsAreMarkedInSlices(t *testing.T) {
	var all []result.Result
	model := did("", "mix", "RWRMHRWR")
	for i := range 200 {
		model.ID, model.Pupil = uint32(i+1), fmt.Sprint("Pupil ", i)
		all = append(all, model)
	}
	r := pagetest.Open(t, Routes, "class/")
	r.Fill("results", links(all[:150]...))
	r.Sees("Working it out")
	paste(r, links(all[150:]...))
	r.Sees("200 new results")
	r = pagetest.Reopen(t, r.Stored, Routes, "class/")
	r.Wait()
	count(t, r, "pupil-row", 200)
	count(t, r, "explanation", 200)
}

func TestInputPastALimitIsRefusedAndNothingIsLost(t *testing.T) {
	var foreign string
	for i := range mostLinks {
		foreign += fmt.Sprintf("http://e.example/%d\n", i)
	}
	r := classOf(t, did("Ana", "nim", "R"))
	stored := r.Stored[progress.ClassKey]
	for pasted, refusal := range map[string]string{
		strings.Repeat("x", longestPaste): "paste it in parts", strings.Repeat("result1-", mostFound+1): "paste it in parts", foreign: "holds up to 2000",
	} {
		pasted = links(did("Luis", "nim", "R")) + "\n" + pasted
		paste(r, pasted)
		r.Sees(refusal)
		box := r.Find(func(n *view.Node) bool { return n.Tag == "textarea" })[0]
		if strings.TrimSpace(*box.Field) != strings.TrimSpace(pasted) || r.Stored[progress.ClassKey] != stored {
			t.Errorf("on %q the box or the table has changed", refusal)
		}
	}
}

func TestARandomWalkFindsNoFault(t *testing.T) {
	for seed := range uint64(10) {
		r, random := classOf(t, did("Ana", "mix", "RWMHTSRW"), did("Luis", "mix", "WWWWWWWW"), finished("Eva")), rand.New(rand.NewPCG(seed, 1))
		paste(r, "Jon: "+site+"result1-0\nhttps://elsewhere.example/")
		for range 30 {
			r.Wander(random)
		}
	}
}

func TestPrintingDoesNotWaitForTheLastRows(t *testing.T) {
	var all []result.Result
	for i := range 60 {
		all = append(all, did(fmt.Sprint("Pupil ", i), "nim", "RW"))
	}
	r := pagetest.Open(t, Routes, "class/")
	r.Fill("results", links(all...))
	for len(r.Hooks("pupil-row")) == 0 && r.Tick() {
		continue
	}
	count(t, r, "pupil-row", glimpse)
	r.Press("print")
	count(t, r, "pupil-row", len(all))
	count(t, r, "explanation", len(all))
}
