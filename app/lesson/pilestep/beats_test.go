package pilestep_test

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/lesson"
	"corro/app/lesson/lessontest"
	"corro/app/lesson/pilestep"
	"corro/app/pagetest"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

var nine = nim.Limited(6).At(9)

func sampleWords() *text.Catalog {
	var entries strings.Builder
	for key := range strings.FieldsSeq("title summary learned find.title find.name find.guess find.play find.mark find.watch " +
		"find.rule find.winner challenge.title challenge.name challenge.win") {
		entries.WriteString(key + ": Words\n")
	}
	file := &fstest.MapFile{Data: []byte(entries.String())}
	return text.Open(fstest.MapFS{"words/sample.en.txt": file, "words/sample.es.txt": file}, "sample")
}

var sample = &lesson.Lesson{
	Name: "sample", Words: sampleWords(), Cover: func() *view.Node { return figure.Heaps(false, 3) },
	Steps: []lesson.Step{
		{Name: "find", Beats: func(v *lesson.Visit) []lesson.Beat {
			picture := figure.Piles{Sizes: nine.Piles}
			return []lesson.Beat{
				pilestep.WhoWins(v, "guess", "play", picture),
				pilestep.Play(v, "play", piles.Board{Opening: nine}),
				pilestep.Mark(v, "mark", piles.Marker{Rules: nine.Rules, To: 9, Given: 1}),
				pilestep.Watch(v, "watch", piles.Replay{Game: pilestep.Punished(nim.MustGame(nine, nim.Move{Take: 3}))}),
				pilestep.TryRule(v, "rule", piles.Tester{Like: nine}),
				v.Tell("winner", picture).With(pilestep.Recall(v, "play", nine)),
			}
		}},
		{Name: lesson.Challenge, Beats: func(v *lesson.Visit) []lesson.Beat {
			return []lesson.Beat{pilestep.Win(v, "win", piles.Board{Opening: pilestep.Opening(v, nine.At(5), nine.At(4))})}
		}},
	},
}

const find, challenge = "lessons/sample/", "lessons/sample/challenge/"

var routes = lesson.Routes(sample)

func TestEachBeatIsKeptAcrossAReloadAndSolvesItsPart(t *testing.T) {
	r := pagetest.Open(t, routes, find)
	for _, press := range []string{"Whoever goes second", "Continue", "Take 3", "Continue", "pick 7", "Continue",
		"Next move", "Next move", "Continue", "Test my rule", "Continue"} {
		if r.Progress.Record().Steps["sample/find"] == progress.Solved && press != "Continue" {
			t.Fatalf("solved before %q", press)
		}
		if number, picks := strings.CutPrefix(press, "pick "); picks {
			r.Pick(number)
		} else {
			r.Press(press)
		}
		r = pagetest.Reopen(t, r.Stored, routes, find)
		r.Wait()
	}
	if r.Sees("“Whoever goes second”. Surprise"); r.Progress.Record().Steps["sample/find"] != progress.Solved {
		t.Error("not solved")
	}
	lessontest.GoTo(t, r, "guess")
	r.Press("Whoever starts")
	lessontest.GoTo(t, r, "winner")
	r.Sees("You were right")
}

func TestOnlyAnUnaidedWinSolvesAChallenge(t *testing.T) {
	r := pagetest.Open(t, routes, challenge)
	r.Press("hint")
	r = pagetest.Reopen(t, r.Stored, routes, challenge)
	r.Press("I start")
	r.Press("Take 5")
	if r.Sees("does not count"); sample.Finished(r.Progress.Record()) {
		t.Fatal("a win with a hint finishes the lesson")
	}
	r.Press("Another game")
	r.Press("I start")
	if r.Press("Take 4"); !sample.Finished(r.Progress.Record()) {
		t.Error("an unaided win does not finish it")
	}
}

func TestALostChallengeCountsAsATryAndIsNotDealtAgain(t *testing.T) {
	for _, lose := range [][]string{{"hint", "I start", "Take 1"}, {"I start", "Take 1", "Undo"}, {"The computer starts"}} {
		r := pagetest.Open(t, routes, challenge)
		for _, press := range lose {
			r.Press(press)
			r.Wait()
		}
		r.SeesNo("Rematch", "Restart")
		for _, press := range []string{"More", "Another game", "I start", "Take 4", "Continue", "Hand it in"} {
			r.Press(press)
		}
		r.Sees("at the 2nd try")
	}
}

func TestUndoingALostChallengeDoesNotWashItClean(t *testing.T) {
	r := pagetest.Open(t, routes, challenge)
	r.Press("I start")
	r.Press("Take 1")
	r.Wait()
	r.Sees("The computer wins")
	for _, press := range []string{"Undo", "Take 5"} {
		r.Press(press)
	}
	if r.Sees("does not count"); sample.Finished(r.Progress.Record()) {
		t.Error("a win after the loss was traced finishes the lesson")
	}
}

func TestAChallengeIsNotStartedAfreshOnceTheComputerHasMoved(t *testing.T) {
	r := pagetest.Open(t, routes, challenge)
	r.Press("The computer starts")
	r.Wait()
	undo := r.Find(func(n *view.Node) bool { return n.Tag == "button" && r.Label(n) == "Undo" })[0]
	if !undo.Inert {
		t.Error("Undo leads back to the choice")
	}
	for _, press := range []string{"More", "Two people", "Rematch", "More", "Two people", "I start", "Take 5"} {
		r.Press(press)
	}
	if r.Sees("does not count"); sample.Finished(r.Progress.Record()) {
		t.Error("a restart between two people finishes the lesson")
	}
}

func TestDamagedWorkStartsAfresh(t *testing.T) {
	for _, part := range []string{`{}`, `7`, `null`, `{"table":"piles=8","done":true}`, `{"marked":[99],"plan":"x","table":"piles=9&moves=1:7"}`} {
		r := pagetest.Open(t, routes, find)
		work := `{"play":` + part + `,"mark":` + part + `,"watch":` + part + `,"rule":` + part + `}`
		r.Progress.Update(func(record *progress.Record) { record.Work["sample/find"] = json.RawMessage(work) })
		r.Visit(routes, find)
		for _, beat := range []string{"play", "mark", "watch", "rule"} {
			lessontest.GoTo(t, r, beat)
			r.Sees("Skip")
		}
	}
}
