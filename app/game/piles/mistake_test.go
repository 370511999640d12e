package piles_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/nim"
)

var oneToSix = nim.Limited(6)

func TestEachPileMistakeIsNamedAndShown(t *testing.T) {
	lastLoses := nim.Rules{Take: nim.Must(nim.UpTo(3)), LastLoses: true}
	move := func(p nim.Position, amounts ...int64) piles.Mistake {
		game := nim.Must(nim.NewGame(p))
		for _, amount := range amounts {
			game = nim.Must(game.Play(nim.Move{Take: amount}))
		}
		mistake, _ := piles.FindMoveMistake(game)
		return mistake
	}
	claim := func(slip piles.Slip) piles.Mistake {
		mistake, _ := piles.RefuteClaim(oneToSix, slip)
		return mistake
	}
	for _, c := range []struct {
		mistake     piles.Mistake
		slip        piles.Slip
		says, shows string
	}{
		{claim(piles.FirstAlwaysWins), piles.FirstAlwaysWins, "pile of 7", "7 matches"},
		{claim(piles.SecondAlwaysWins), piles.SecondAlwaysWins, "pile of 1", "1 match"},
		{claim(piles.ParityDecides), piles.ParityDecides, "wins with 1, and with 2 too", "2 matches"},
		{move(oneToSix.At(37), 1), piles.ShortBundles, "such as 36", "You leave 6. Your rival takes 6, leaving 0."},
		{move(oneToSix.At(37), 4), piles.LeavesUnsafe, "they take 5 and leave you 28", "You leave 33."},
		{move(oneToSix.At(37), 2, 5), piles.CompletesEarly, "2 left over", "You leave 2. Your rival takes 2"},
		{move(lastLoses.At(18), 2), piles.WrongEnding, "multiple of 4", "The last move is yours, so you lose."},
		{move(lastLoses.At(18), 2), piles.WrongEnding, "such as 16", "16 → 13 → 12 → 9 → 8 → 5 → 4 → 1 → 0"},
		{piles.FindSafeMistake(oneToSix.At(14)), piles.MissesRepeat, "Treat 7 as the finishing line", "You leave 7."},
		{piles.FindSafeMistake(oneToSix.At(3)), piles.FacesSafe, "Facing 3 is good", "your rival wins"},
		{piles.FindStartMistake(oneToSix.At(35)), piles.FacesSafe, "not to face", "leaving 28"},
		{piles.FindStartMistake(nim.Rules{}.At(3, 5)), piles.LeavesUnsafe, "2 from pile 2", "leaving 3 and 3"},
	} {
		if says := c.mistake.Says.Plain("en"); c.mistake.Slip != c.slip || !strings.Contains(says, c.says) {
			t.Errorf("got %s, %q; want %s, %q", c.mistake.Slip, says, c.slip, c.says)
		}
		pagetest.Show(t, func(*page.Visit) func() *view.Node {
			return func() *view.Node { return c.mistake.Draw(figure.Rows(), false) }
		}).Sees(c.shows)
	}
}

func TestATrueClaimIsNotRefuted(t *testing.T) {
	if mistake, found := piles.RefuteClaim(nim.Rules{Take: nim.Must(nim.UpTo(1))}, piles.ParityDecides); found {
		t.Error(mistake.Says.Plain("en"))
	}
}

func TestEveryLostWinGetsAReplyInWhichTheRivalWins(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 7))
	for range 1500 {
		take := []nim.Take{nim.Any(), nim.Must(nim.UpTo(1 + random.Int64N(7))), nim.Must(nim.Set(2, 4, 7))}[random.IntN(3)]
		sizes := []int64{7 + random.Int64N(30), random.Int64N(4), random.Int64N(4)}[:1+random.IntN(3)]
		game := nim.Must(nim.NewGame(nim.Rules{Take: take, LastLoses: random.IntN(2) == 0}.At(sizes...)))
		for range 1 + random.IntN(6) {
			if !game.Position().Over() {
				game = nim.Must(game.Play(nim.Learner(game.Position(), random.Uint64())))
			}
		}
		turn, _ := game.Last()
		mistake, found := piles.FindMoveMistake(game)
		if found && turn.Outcome == nim.Kept || !found && turn.Outcome == nim.GaveAway {
			t.Fatalf("found is %t for %+v", found, turn)
		}
		if found {
			pagetest.CheckPhrase(t, mistake.Says)
			pagetest.Check(t, mistake.Draw(figure.LayoutFor(turn.After), true))
			if shown := mistake.Game; shown.Position().Safe() != (shown.Turn() == mistake.Reader) {
				t.Fatalf("the reader wins the game that shows %s after %+v", mistake.Slip, turn)
			}
		}
	}
}
