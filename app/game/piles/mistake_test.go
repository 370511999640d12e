package piles_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"corro/app/game/piles"
	"corro/app/page"
	"corro/app/pagetest"
	"corro/app/view"
	"corro/solver/nim"
)

// againstPerfect opens p with these amounts, each answered by the perfect player.
func againstPerfect(p nim.Position, amounts ...int64) nim.Game {
	game := nim.MustGame(p)
	for _, amount := range amounts {
		if game = nim.Must(game.Play(nim.Move{Take: amount})); !game.Position().Over() {
			game = nim.Must(game.Play(nim.Perfect(game.Position(), 0)))
		}
	}
	return game
}

func TestEachMistakeIsAnsweredAndShown(t *testing.T) {
	matches, lastLoses := nim.Limited(6), nim.Rules{Take: nim.Must(nim.UpTo(3)), LastLoses: true}
	traced := func(game nim.Game) piles.Mistake {
		mistake, _ := piles.FindGameMistake(game, nim.First)
		return mistake
	}
	refuted := func(slip piles.Slip) piles.Mistake {
		mistake, _ := piles.RefuteClaim(matches, slip)
		return mistake
	}
	for _, c := range []struct {
		mistake     piles.Mistake
		slip        piles.Slip
		says, shows string
	}{
		{refuted(piles.FirstAlwaysWins), piles.FirstAlwaysWins, "pile of 7, whoever starts loses", "At 7: your turn"},
		{refuted(piles.SecondAlwaysWins), piles.SecondAlwaysWins, "pile of 1, whoever starts can", "1 match"},
		{refuted(piles.ParityDecides), piles.ParityDecides, "with 1 and with 2 alike", "Safe to leave: 0 and 7"},
		{traced(againstPerfect(matches.At(37), 1).Undo()), piles.LeavesUnsafe, "Leaving 36 is not safe", "36 matches"},
		{traced(againstPerfect(matches.At(37), 1)), piles.LeavesUnsafe, "took 1 and left 35", "5 bundles of 7 and 1 left over"},
		{traced(againstPerfect(matches.At(40), 2, 6, 1, 1, 4, 3)), piles.LeavesUnsafe, "Leaving 38 lost the game", "3 left over"},
		{traced(againstPerfect(matches.At(37), 1, 5, 4, 3, 2, 1)), piles.ShortBundles, "Leaving 36 lost the game. Then you left 30, 24", "from 6 to 0"},
		{traced(againstPerfect(matches.At(40), 2, 4, 4, 4, 4, 4)), piles.CompletesEarly, "3 left over", "from 10 to 7 and from 3 to 0"},
		{traced(againstPerfect(lastLoses.At(18), 2, 1, 1, 1, 1)), piles.WrongEnding, "12, 8…: multiples of 4", "from 1 to 0"},
		{traced(againstPerfect(matches.At(7), 2)), piles.FacesSafe, "not to start there", "At 7: your turn"},
		{piles.FindSafeMistake(matches.At(14)), piles.DoubtsSafe, "you can leave 7", "You move from 13 to 7"},
		{piles.FindSafeMistake(matches.At(3)), piles.LeavesUnsafe, "takes 3 and wins", "3 matches"},
		{piles.FindStartMistake(nim.Rules{}.At(3, 5)), piles.LeavesUnsafe, "2 from pile 2", "2 with no reflection"},
	} {
		if says := c.mistake.Says.Plain("en"); c.mistake.Slip != c.slip || !strings.Contains(says, c.says) {
			t.Errorf("got %s, %q; want %s, %q", c.mistake.Slip, says, c.slip, c.says)
		}
		checkMistake(t, c.mistake)
		pagetest.Show(t, func(*page.Visit) func() *view.Node { return c.mistake.Draw }).Sees(c.shows)
	}
}

// checkMistake holds any mistake to a short reply and one picture, of a game that the reader loses.
func checkMistake(t *testing.T, m piles.Mistake) {
	t.Helper()
	checkShort(t, m.Says)
	picture := m.Draw()
	pagetest.Check(t, picture)
	if loses := m.Game.Position().Safe() == (m.Game.Turn() == m.ReaderSide); picture.Tag != "svg" || loses == (m.Slip == piles.DoubtsSafe) {
		t.Fatalf("%q is not borne out by a %s of %+v", m.Says.Plain("en"), picture.Tag, m.Game)
	}
}

// habits are ways to choose an amount from one pile, given the amount taken just before.
var habits = []func(pile, most, before int64) int64{
	func(pile, most, _ int64) int64 { return pile % most },
	func(pile, most, _ int64) int64 { return pile % (most + 1) },
	func(_, most, before int64) int64 { return most + 1 - before },
}

func TestALostGameIsBlamedOnWhatReallyHappened(t *testing.T) {
	random, slips := rand.New(rand.NewPCG(3, 7)), map[piles.Slip]int{}
	for round := range 3000 {
		game := nim.MustGame(drawPosition(random, []int{1, 1, 4, 6}[round%4], []int64{60, 60, 9, 9}[round%4]))
		habit, stop := habits[random.IntN(len(habits))], 1+random.IntN(60)
		for p := game.Position(); !p.Over() && game.Played() < stop; p = game.Position() {
			last, _ := game.Last()
			move := nim.Move{Take: habit(p.Piles[0], p.Take.Most(), last.Move.Take)}
			if game.Turn() == nim.Second && round%3 > 0 {
				move = nim.Perfect(p, 0)
			} else if !p.Legal(move) || round%4 == 1 {
				move = nim.Learner(p, random.Uint64())
			}
			game = nim.Must(game.Play(move))
		}
		for _, player := range []nim.Player{nim.First, nim.Second} {
			if mistake, found := piles.FindGameMistake(game, player); found {
				slips[mistake.Slip]++
				checkMistake(t, mistake)
				checkBlame(t, game, player, mistake)
			} else if winner, over := game.Winner(); over && winner != player {
				t.Fatalf("no reply to the loser of %+v", game)
			}
		}
	}
	for _, slip := range []piles.Slip{piles.LeavesUnsafe, piles.FacesSafe, piles.ShortBundles, piles.WrongEnding, piles.CompletesEarly} {
		if slips[slip] == 0 {
			t.Errorf("%s was never met", slip)
		}
	}
}

func checkBlame(t *testing.T, game nim.Game, player nim.Player, m piles.Mistake) {
	t.Helper()
	says, turns := m.Says.Plain("en"), game.Review()
	require := func(holds bool, claim string) {
		if !holds {
			t.Fatalf("%q, of %v, take %v, moves %v: %s", says, game.Opening().Piles, game.Opening().Take, game.Moves(), claim)
		}
	}
	winning := func(played int) bool { return game.Seek(played).Position().Safe() != (nim.Player(played%2) == player) }
	for played := m.Move + 1; played <= len(turns); played++ {
		require(!winning(played), "the win came back")
	}
	if m.Move < 0 {
		return
	}
	require(winning(m.Move) && turns[m.Move].Player == player, "that move lost nothing")
	left, numbers := turns[m.Move].After.Piles, numbersIn(says)
	require(strings.Contains(says, "these piles") || slices.Equal(numbers[:len(left)], left), "that is not what was left")
	if _, took, found := strings.Cut(says, "took"); found {
		require(numbersIn(took)[0] == turns[m.Move+1].Move.Take, "that is not what the opponent took")
	}
	for i := m.Move; i < len(turns)-1; i += 2 {
		switch pile := turns[i].After.Piles[0]; m.Slip {
		case piles.ShortBundles, piles.WrongEnding:
			require(pile%numbers[3] == 0 && (i > m.Move+4 || pile == numbers[(i-m.Move)/2]), "those were not left")
		case piles.CompletesEarly:
			require(i == m.Move || turns[i-1].Move.Take+turns[i].Move.Take == numbers[1], "a pair was not completed")
			require(game.Opening().At(pile-numbers[2]).Safe(), "that is not what was left over")
		default:
		}
	}
}

func TestAMisjudgedPositionGetsATrueReply(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 7))
	for round := range 2000 {
		p := drawPosition(random, []int{1, 2, 4, 12}[round%4], []int64{3, 40, nim.MaxPile}[round%3])
		for _, m := range []piles.Mistake{piles.FindSafeMistake(p), piles.FindStartMistake(p)} {
			m.Plain = round%5 == 0
			checkMistake(t, m)
			says := m.Says.Plain("en")
			if _, takes, found := strings.Cut(says, "opponent takes "); found {
				move := nim.Move{Take: numbersIn(takes)[0]}
				if len(p.Piles) > 1 {
					move.Pile = int(numbersIn(takes)[1] - 1)
				}
				if !p.Legal(move) || !p.After(move).Safe() || strings.HasSuffix(says, "wins.") != p.After(move).Over() {
					t.Fatalf("%+v: %q", p, says)
				}
			}
			if _, leave, found := strings.Cut(says, "you can leave"); found {
				for _, move := range allMoves(p) {
					answer := nim.Move{Take: p.After(move).Piles[0] - numbersIn(leave)[0]}
					if !p.After(move).Legal(answer) || !p.After(move).After(answer).Safe() {
						t.Fatalf("%+v: %q", p, says)
					}
				}
			}
		}
	}
}

func TestAClaimIsRefutedByTheSmallestGameOrNotAtAll(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 7))
	for range 300 {
		rules := drawPosition(random, 1, 0).Rules
		for slip, fails := range map[piles.Slip]func(n int64) bool{
			piles.FirstAlwaysWins:  func(n int64) bool { return rules.At(n).Safe() },
			piles.SecondAlwaysWins: func(n int64) bool { return !rules.At(n).Safe() },
			piles.ParityDecides:    func(n int64) bool { return !rules.At(n-1).Over() && rules.At(n).Safe() == rules.At(n-1).Safe() },
		} {
			const far = 500
			n := rules.Take.Least()
			for n < far && !fails(n) {
				n++
			}
			m, found := piles.RefuteClaim(rules, slip)
			if found != (n < far) || found && m.Game.Position().Piles[0] != n {
				t.Fatalf("%s, of %+v: found is %t, and it first fails at %d", slip, rules, found, n)
			}
			if found {
				checkMistake(t, m)
			}
		}
	}
}
