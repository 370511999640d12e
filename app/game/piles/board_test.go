package piles_test

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
	"corro/solver/nim"
)

var upToSix = nim.Limited(6)

// showBoard draws a board, from its fresh state unless it has one.
func showBoard(t *testing.T, board piles.Board) (*pagetest.Reader, piles.Board) {
	t.Helper()
	if board.State == nil {
		board.State = new(board.Fresh())
	}
	r := pagetest.Show(t, func(visit *page.Visit) func() *view.Node {
		board.Visit = visit
		return func() *view.Node { return board.Scene().View(visit) }
	})
	return r, board
}

// take presses each amount, and lets the computer answer.
func take(r *pagetest.Reader, amounts ...string) {
	for _, amount := range amounts {
		r.Press("Take " + amount)
		r.Wait()
	}
}

func wantPiles(t *testing.T, r *pagetest.Reader, want string) {
	t.Helper()
	if got := r.Hook("pile"); got != want {
		t.Fatalf("the piles are %q, want %q", got, want)
	}
}

// reloaded is a state after a trip through JSON.
func reloaded[T any](t *testing.T, state *T) *T {
	t.Helper()
	var again T
	if err := json.Unmarshal(nim.Must(json.Marshal(state)), &again); err != nil {
		t.Fatal(err)
	}
	return &again
}

func TestBoardAnswersUndoesAndRedoes(t *testing.T) {
	r, _ := showBoard(t, piles.Board{Opening: upToSix.At(37)})
	r.SeesNo("Hint")
	r.Press("Take 6")
	r.Sees("You took 6.", "On the table: 31.", "The computer’s turn")
	r.Wait()
	r.Sees("The computer took 3.", "Your turn")
	r.Press("Moves")
	r.Sees("1 You 6 31 2 Computer 3 28")
	r.Press("Undo")
	wantPiles(t, r, "37")
	r.Press("Redo")
	wantPiles(t, r, "28")
	r.Press("Restart")
	wantPiles(t, r, "37")
	r.Pick("1:20")
	r.Sees("That would take 20, and a move takes 1 to 6.")
}

func TestTheComputersMoveBelongsToItsPosition(t *testing.T) {
	r, board := showBoard(t, piles.Board{Opening: upToSix.At(37)})
	r.Pick("1:1")
	waiting := board.Scene().Timer
	restored := board
	restored.State = reloaded(t, board.State)
	r.Press("Undo")
	if waiting.Act(); r.Tick() || board.Game().Played() != 0 {
		t.Error("the computer still moves")
	}
	if r.Pick("1:3"); board.Scene().Timer.Key == waiting.Key {
		t.Error("two positions share a timer")
	}
	r, _ = showBoard(t, restored)
	r.Wait()
	wantPiles(t, r, "35")
}

func TestManyAmountsAreTypedOrStepped(t *testing.T) {
	r, _ := showBoard(t, piles.Board{Opening: nim.Rules{}.At(5, 2000)})
	r.Enter("amount", "6")
	r.Sees("is too large", "from 1 to 5")
	r.Press("Pile 2")
	r.Enter("amount", " 1.000 ")
	r.Enter("amount", "1") // out of turn
	r.Wait()
	wantPiles(t, r, "5 5")
	for _, key := range []string{"Pile 1", "One more", "One more", "One more", "One fewer", "Take"} {
		r.Press(key)
	}
	wantPiles(t, r, "3 5")
}

func TestOnlyAWinWithNoHelpCountsAsUnaided(t *testing.T) {
	for help, presses := range map[string][]string{
		"a hint": {"Hint"}, "a hint and a restart": {"Hint", "Take 1", "Restart"}, "an answer taken back": {"Take 1", "Undo"},
	} {
		r, board := showBoard(t, piles.Board{Mode: piles.Unaided, Opening: upToSix.At(9)})
		for _, press := range presses {
			r.Press(press)
			r.Wait()
		}
		take(r, "2")
		take(r, r.Hook("pile"))
		if r.Sees("You win!", "does not count"); board.State.Done {
			t.Errorf("a win with %s counts", help)
		}
		r.Press("Play again")
		r.Press("Take 1")
		r.Press("Undo") // before the answer: a slip of the finger
		take(r, "2")
		take(r, r.Hook("pile"))
		r.Sees("no help at all")
		if r.Press("Play again"); !board.State.Done {
			t.Errorf("after %s, the next win does not count, or not for good", help)
		}
	}
}

func TestAGameSharedWithAFriendIsNoWinAgainstTheComputer(t *testing.T) {
	r, board := showBoard(t, piles.Board{Mode: piles.Coached, Opening: upToSix.At(9)})
	r.Press("Two people")
	take(r, "1", "2")
	r.Sees("B took 2.", "Player A’s turn")
	r.SeesNo("You ", "Your ")
	r.Press("Two people")
	r.Sees("Your opponent took 2.")
	take(r, "6")
	board.State = reloaded(t, board.State)
	r, board = showBoard(t, board)
	if r.Sees("does not count"); board.Won() || board.State.Done {
		t.Error("it counts as beating the computer")
	}
	r.Press("Undo")
	r.Press("Undo")
	take(r, "2")
	if take(r, r.Hook("pile")); !board.Won() {
		t.Error("the friend's move was taken back, and still counts against the reader")
	}
}

func TestTheCoachNamesAMistakeAndALostGameIsTraced(t *testing.T) {
	r, _ := showBoard(t, piles.Board{Mode: piles.Coached, Opening: upToSix.At(37)})
	take(r, "1")
	r.Sees("You left 36. Your opponent took 1 and left 35")

	r, _ = showBoard(t, piles.Board{Mode: piles.Unaided, Opening: upToSix.At(40)})
	take(r, "2")
	r.SeesNo("38")
	take(r, "6", "1", "1", "4", "3")
	r.Sees("The computer wins.", "Leaving 38 lost the game")
	r.Press("Rematch")
	wantPiles(t, r, "40")
}

func TestTheReaderChoosesWhoStartsAndAScriptAnswers(t *testing.T) {
	r, _ := showBoard(t, piles.Board{Mode: piles.Coached, Opening: upToSix.At(14), Start: piles.ReaderChooses,
		Script: func(nim.Game) (nim.Move, bool) { return nim.Move{Take: 6}, true }})
	r.Press("Two people")
	r.SeesNo("Who starts?")
	r.Press("Two people")
	r.Press("I start")
	r.Sees("not to start there")
	r.Press("Undo")
	r.Press("The computer starts")
	r.Wait()
	wantPiles(t, r, "8")
}

func TestAGuessAtWhoShouldStartIsLeftToLose(t *testing.T) {
	r, _ := showBoard(t, piles.Board{Mode: piles.Coached, Opening: upToSix.At(7), Start: piles.ReaderChooses, Guessing: true})
	r.Press("I start")
	r.SeesNo("not to start there")
	take(r, "1")
	r.Sees("not to start there")
}

func TestChoosingAgainIsHelpOnlyOnceTheComputerHasMoved(t *testing.T) {
	for _, waits := range []bool{false, true} {
		r, board := showBoard(t, piles.Board{Mode: piles.Unaided, Opening: upToSix.At(9), Start: piles.ReaderChooses})
		if r.Press("The computer starts"); waits {
			r.Wait()
		}
		r.Press("Undo")
		if r.Sees("Who starts?"); board.State.Aided() != waits {
			t.Errorf("waited %t, aided %t", waits, !waits)
		}
	}
}

func lastHint(r *pagetest.Reader) {
	for range 3 {
		r.Press("hint")
	}
}

func TestTheLastHintInALostGameLeadsBackToAWin(t *testing.T) {
	for slips, advice := range map[int]string{1: "Undo your last move:", 3: "Undo your last 3 moves:"} {
		r, board := showBoard(t, piles.Board{Mode: piles.Coached, Opening: upToSix.At(37)})
		take(r, slices.Repeat([]string{"1"}, slips)...)
		lastHint(r)
		r.Sees(advice)
		for range slips {
			if !board.Game().Position().Safe() {
				t.Errorf("fewer than %d would do", slips)
			}
			r.Press("Undo")
		}
		wantPiles(t, r, "37")
	}
	r, _ := showBoard(t, piles.Board{Mode: piles.Coached, Opening: upToSix.At(14), Start: piles.ReaderChooses})
	r.Press("I start")
	lastHint(r)
	r.Sees("change who begins")

	r, _ = showBoard(t, piles.Board{Mode: piles.Coached, Opening: upToSix.At(14)})
	lastHint(r)
	r.Sees("the winning side from the start")
	r.Press("Two people")
	lastHint(r)
	r.Sees("A: No move wins if your opponent plays well")
}

func TestThePlanAnswersWhateverTheOpponentDoes(t *testing.T) {
	r, board := showBoard(t, piles.Board{Mode: piles.Demonstrating, Opening: upToSix.At(16)})
	r.Wait()
	r.Sees("You took 2.", "Move for your opponent")
	take(r, "5")
	r.Sees("Your opponent took 5. You took 2.", "5 + 2 = 7")
	if take(r, "1"); !board.State.Done {
		t.Error("not done")
	}
	r.Sees("You win!", "an answer to every move")
}

func TestEachTriedMoveReplacesTheLast(t *testing.T) {
	r, _ := showBoard(t, piles.Board{Mode: piles.Trying, Opening: nim.Rules{}.At(1, 2, 3),
		Remark: func(turn nim.Turn) ui.Reply { return ui.Reply{Says: text.JoinNumbers("/", turn.After.Piles)} }})
	take(r, "1")
	r.Sees("0/2/3")
	r.Press("Pile 3")
	take(r, "2")
	r.Sees("1/2/1")
}

// A watcher keeps its own account of a game, to hold the board's words to.
type watcher struct {
	// byHand says, for each move on the table or undone, whether a person made it.
	byHand         []bool
	hinted, shared bool
}

var unseen = regexp.MustCompile(`<span class="unseen">.*?</span>`)

func TestEveryVerdictIsTrueAndEveryStateIsSaved(t *testing.T) {
	random, said := rand.New(rand.NewPCG(3, 7)), map[string]int{}
	takes := []nim.Take{nim.Any(), upToSix.Take, nim.Must(nim.UpTo(2)), nim.Must(nim.UpTo(1e12)), nim.Must(nim.Set(2, 4, 7))}
	for round := range 210 {
		sizes := make([]int64, []int{1, 1, 1, 2, 2, 3, 12}[round%7])
		for i := range sizes {
			sizes[i] = random.Int64N([]int64{5, 5, 9, 9, 20, nim.MaxPile}[random.IntN(6)])
		}
		opening := nim.Rules{Take: takes[round%5], LastLoses: random.IntN(2) == 0}.At(sizes...)
		r, board := showBoard(t, piles.Board{
			Opening: opening, Mode: piles.Mode(round % 6), Start: piles.Start(random.IntN(3)), Layout: figure.LayoutFor(opening),
		})
		var w watcher
		for range 40 {
			before, human, over := board.Game(), board.Human(board.Game().Turn()), board.Over()
			r.Wander(random)
			if now := board.Game(); now.Played()+now.Undone() == 0 {
				w = watcher{hinted: w.hinted && !over}
			} else if old := before.Whole().Moves(); len(old) == 0 || &now.Whole().Moves()[0] != &old[0] { // a new move, not a redo
				w.byHand = append(w.byHand[:now.Played()-1], human)
				w.shared = w.shared || human && now.Turn() == board.State.Table.ReaderSide
			}
			w.hinted = w.hinted || board.State.Help.Shown > 0
			w.check(t, board, said)

			restored := board
			restored.State = reloaded(t, board.State)
			if !restored.Fits() || restored.Scene().Lab.String() != board.Scene().Lab.String() || len(r.Hooks("pile")) != len(sizes) {
				t.Fatalf("%s comes back as %s, with counts %q", board.Scene().Lab, restored.Scene().Lab, r.Hook("pile"))
			}
		}
	}
	blank := piles.Board{State: new(piles.Board{Opening: upToSix.At(1)}.Fresh())}
	if len(said) != len(watcher{}.claims(blank)) {
		t.Errorf("only these were ever said: %v", said)
	}
}

// claims maps what the board may say to whether it would be true.
func (w watcher) claims(b piles.Board) map[string]bool {
	game, reader := b.Game(), b.State.Table.ReaderSide
	winner, over := game.Winner()
	stoodIn, slipped, planHeld := false, false, true
	for i, turn := range game.Review() {
		stoodIn = stoodIn || turn.Player != reader && w.byHand[i]
		slipped = slipped || turn.Player == reader && turn.Outcome == nim.GaveAway
		planHeld = planHeld && (turn.Player == reader || turn.Outcome == nim.Kept)
	}
	beat, beaten := over && winner == reader && !stoodIn, over && winner != reader && !stoodIn
	return map[string]bool{
		"You win!":                over && (winner == reader) != (b.Mode == piles.Demonstrating),
		"The computer wins":       beaten || over && game.Played() == 0,
		"The computer took":       !stoodIn,
		"no help at all":          beat && !w.hinted,
		"Luck, or a plan?":        beat,
		"You had some help":       beat && b.State.Aided(),
		"But you had help":        beat && b.State.Aided(),
		"lost the game":           beaten && slipped,
		"an answer to every move": beaten && planHeld,
		"Two people shared":       w.shared || stoodIn, // the sides may have changed since a rematch
		"Player A wins":           over && winner == reader,
		"Player B wins":           over && winner != reader,
	}
}

func (w watcher) check(t *testing.T, b piles.Board, said map[string]int) {
	t.Helper()
	scene := b.Scene()
	for claim, holds := range w.claims(b) {
		if strings.Contains(scene.Reply.Says.Plain("en"), claim) {
			if said[claim]++; !holds {
				t.Fatalf("mode %d, %s: %q is false", b.Mode, scene.Lab, scene.Reply.Says.Plain("en"))
			}
		}
	}
	for _, language := range text.Languages() {
		shown := text.StripTags(unseen.ReplaceAllString(scene.Reply.Says.HTML(language), ""))
		if len(strings.Fields(shown)) > 32 && slices.Max(b.Opening.Piles) < 100 && len(b.Opening.Piles) < 4 {
			t.Fatalf("too long for a phone: %s", shown)
		}
	}
}

func TestADamagedGameIsRefused(t *testing.T) {
	board := piles.Board{Opening: upToSix.At(37)}
	for _, saved := range []string{
		`{}`, `{"table":7}`, `{"table":"piles=38"}`, `{"table":"take=1-5"}`, `{"table":"last=loses"}`, `{"table":"first=computer"}`,
		`{"table":"against=learner"}`, `{"table":"moves=1:9"}`, `{"table":"moves=0:1"}`, `{"table":"moves=1:1&at=2"}`, `{"table":"piles="}`,
	} {
		board.State = new(piles.Play)
		if json.Unmarshal([]byte(saved), board.State) == nil && board.Fits() {
			t.Errorf("%s is accepted", saved)
		}
	}
}

func TestAReplayStepsRunsAndIsSaved(t *testing.T) {
	replay := piles.Replay{Game: nim.MustGame(upToSix.At(9), nim.Move{Take: 2}, nim.Move{Take: 3}, nim.Move{Take: 4})}
	replay.State = new(replay.Fresh())
	r := pagetest.Show(t, func(visit *page.Visit) func() *view.Node {
		return func() *view.Node { return replay.Scene().View(visit) }
	})
	r.Press("Next move")
	r.Press("Replay")
	if r.Press("Pause"); r.Tick() || replay.State.Done {
		t.Error("it runs on, or is done early")
	}
	*replay.State = *reloaded(t, replay.State)
	r.Sees("Move 2 of 3", "B took 3.")
	r.Press("Replay")
	if r.Sees("Player A wins!"); !replay.State.Done || !replay.Fits() {
		t.Error("not done, or its own state does not fit")
	}
	if replay.State.Table = (address.GamePosition{Game: nim.MustGame(upToSix.At(9)), Against: address.Friend}); replay.Fits() {
		t.Error("another game fits")
	}
}

func TestTheHintThatNamesAMoveSelectsItsPile(t *testing.T) {
	r, _ := showBoard(t, piles.Board{Mode: piles.Coached, Opening: nim.Rules{}.At(3, 5)})
	lastHint(r)
	r.Sees("Take 2 from pile 2")
	r.Press("Take 2 from pile 2")
	wantPiles(t, r, "3 3")

	r, _ = showBoard(t, piles.Board{Mode: piles.Coached, Opening: nim.Rules{}.At(3, 5)})
	lastHint(r)
	r.Press("Pile 1 3")
	r.Press("Take 2 from pile 1")
	wantPiles(t, r, "1 5")
}
