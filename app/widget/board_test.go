package widget_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"corro/app/address"
	"corro/app/game/piles/figure"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/app/widget"
	"corro/solver/nim"
)

var oneToSix = nim.Rules{Take: nim.Must(nim.UpTo(6))}

func showBoard(t *testing.T, opening nim.Position, setUp func(*widget.Board)) (*pagetest.Reader, *widget.Board) {
	t.Helper()
	var board *widget.Board
	reader := pagetest.Show(t, func(visit *page.Visit) func() *view.Node {
		if board = widget.NewBoard(visit, opening); setUp != nil {
			setUp(board)
		}
		return func() *view.Node { return board.View() }
	})
	return reader, board
}

func wantPiles(t *testing.T, r *pagetest.Reader, want string) {
	t.Helper()
	if got := r.Hook("pile"); got != want {
		t.Fatalf("the piles are %q, want %q", got, want)
	}
}

func TestBoardAnswersUndoesAndRedoes(t *testing.T) {
	r, _ := showBoard(t, oneToSix.At(37), nil)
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
}

func TestUndoCancelsTheComputersMove(t *testing.T) {
	r, _ := showBoard(t, oneToSix.At(37), nil)
	r.Pick("1:2")
	r.Press("Undo")
	if r.Tick() {
		t.Error("the computer still moves")
	}
}

func TestBoardPreviewsAndRefuses(t *testing.T) {
	r, _ := showBoard(t, oneToSix.At(37), nil)
	r.Fire(r.Find(func(n *view.Node) bool { return len(n.Handlers) == 2 })[0], "pointerover", view.Event{Pick: "1:4"})
	r.Sees("−4")
	r.Pick("1:20")
	r.Sees("That would take 20, and a move takes 1 to 6.")
	wantPiles(t, r, "37")
}

func TestBoardTakesTypedAmountsFromTheChosenPile(t *testing.T) {
	r, _ := showBoard(t, nim.Rules{}.At(5, 2000), nil)
	r.Enter("amount", "6")
	r.Sees("is too large", "from 1 to 5")
	r.Press("Pile 2")
	r.Enter("amount", " 1.000 ")
	wantPiles(t, r, "5 1000")
	r.Enter("amount", "1") // out of turn
	r.Wait()
	wantPiles(t, r, "5 5")
}

func TestHintsLeadToAWinAndAreNoted(t *testing.T) {
	r, board := showBoard(t, oneToSix.At(9), nil)
	r.Press("Give me a hint")
	r.Press("Show me how")
	r.SeesNo("Take 2, to leave 7.")
	r.Press("Tell me the answer")
	r.Sees("Take 2, to leave 7.")
	r.Press("Take 2")
	r.Wait()
	r.SeesNo("Show me how")
	r.Press("Take " + r.Hook("pile"))
	if r.Sees("You win!"); !board.Won() || !board.Aided() {
		t.Errorf("won %t, aided %t", board.Won(), board.Aided())
	}
	if r.Press("Restart"); board.Aided() {
		t.Error("a new game starts aided")
	}
}

func TestUndoingIsHelpOnlyOnceTheReplyIsSeen(t *testing.T) {
	r, board := showBoard(t, oneToSix.At(37), nil)
	r.Press("Take 1")
	if r.Press("Undo"); board.Aided() {
		t.Error("mending a slip at once counts as help")
	}
	r.Press("Take 1")
	r.Wait()
	if r.Press("Undo"); !board.Aided() {
		t.Error("taking back the reply does not count as help")
	}
}

func TestTwoPeopleShareTheBoard(t *testing.T) {
	r, board := showBoard(t, nim.Rules{Take: nim.Must(nim.Set(2, 5)), LastLoses: true}.At(8), nil)
	r.Press("Two people")
	r.Press("Take 2")
	r.Sees("A took 2.", "Player B’s turn", "The last move loses.")
	r.Press("Take 5")
	if r.Sees("No move is left.", "Player A wins!"); board.Won() {
		t.Error("a game between friends counts as beating the computer")
	}
}

func TestTheReaderChoosesWhoStartsAndTheOwnerScriptsTheReply(t *testing.T) {
	var seen []int64
	r, _ := showBoard(t, oneToSix.At(14), func(b *widget.Board) {
		b.ChooseStart = true
		b.Script = func(nim.Game) (nim.Move, bool) { return nim.Move{Take: 6}, true }
		b.OnMove = func(turn nim.Turn) { seen = append(seen, turn.After.Piles[0]) }
	})
	r.Sees("Who starts?")
	r.Press("The computer starts")
	r.Wait()
	r.Press("Take 1")
	if !slices.Equal(seen, []int64{8, 7}) {
		t.Errorf("the owner saw %v", seen)
	}
}

func TestBoardSurvivesWandering(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 7))
	takes := []nim.Take{nim.Any(), oneToSix.Take, nim.Must(nim.UpTo(1)), nim.Must(nim.UpTo(1e12)), nim.Must(nim.Set(2, 4, 7))}
	for round := range 60 {
		piles := make([]int64, []int{1, 2, 3, 12}[round%4])
		for i := range piles {
			piles[i] = random.Int64N([]int64{9, 60, nim.MaxPile}[round%3])
		}
		opening := nim.Rules{Take: takes[round%5], LastLoses: random.IntN(2) == 0}.At(piles...)
		r, board := showBoard(t, opening, func(b *widget.Board) {
			b.Layout, b.ChooseStart, b.Against = figure.LayoutFor(opening), round%7 == 0, address.Learner
		})
		for range 30 {
			r.Wander(random)
			if got := len(r.Hooks("pile")); got != len(board.Game.Position().Piles) {
				t.Fatalf("%d counts shown for %v", got, board.Game.Position().Piles)
			}
		}
	}
}
