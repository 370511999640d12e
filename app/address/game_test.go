package address_test

import (
	"strings"
	"testing"

	"corro/app/address"
	"corro/app/text"
	"corro/solver/nim"
)

func TestReadFurtherRules(t *testing.T) {
	const rest = "&last=wins&first=me&against=perfect"
	for _, row := range [][3]string{
		{"piles=500&take=powers+of+two", "piles=500&take=powers" + rest},
		{"take=Potencias++de+2", "piles=37&take=powers" + rest},
		{"piles=9,10000&take=numeros+primos", "piles=9,10000&take=primes" + rest},
		{"take=de+1+a+3", "piles=37&take=1-3" + rest},
		{"take=Up+to+1,500", "piles=37&take=1-1500" + rest},
		{"take=from+2+to+4", "piles=37&take=2-4" + rest},
		{"take=1,4,9,...", "piles=37&take=squares" + rest},
		{"take=1,+2,+4,+8…", "piles=37&take=powers" + rest},
		{"take=1,4,7...", "piles=37&take=1-6" + rest, "cannot tell how “1,4,7...” goes on"},
		{"take=5,60-70,80,81", "piles=37&take=5,60-70,80,81" + rest},
		{"race=100&take=1-10&piles=5", "race=100&take=1-10" + rest},
		{"race=100&take=double&said=12&after=3&moves=1:6", "race=100&take=double&said=12&after=3" + rest + "&moves=1:6"},
		{"said=5&after=3", "piles=37&take=1-6" + rest},
		{"take=wythoff&moves=both:4,2:1", "piles=7,9&take=wythoff" + rest + "&moves=both:4,2:1"},
		{"piles=10001&take=squares", "piles=10001&take=1-6" + rest, "Type at most 10"},
		{"race=10001&take=1,100", "race=10001&take=1-6" + rest, "Goal (race): 10"},
		{"take=1,10001", "piles=37&take=1-6" + rest, "amounts up to 10"},
		{"take=2-1002", "piles=37&take=1-6" + rest, "this list has 1001 amounts"},
		{"piles=3,4&take=half", "piles=3,4&take=1-6" + rest, "“up to half” is played with one pile, and there are 2"},
		{"piles=3&take=wythoff", "piles=3&take=1-6" + rest, "with 2 piles, and there is 1"},
		{"race=9&take=divisors", "race=9&take=1-6" + rest, "makes no race"},
		{"race=0", "piles=37&take=1-6" + rest, "(race): “0” is too small"},
		{"race=9&said=10", "race=9&take=1-6" + rest, "(said): “10” is too large"},
		{"race=5&moves=1:6", "race=5&take=1-6" + rest, "it would go past 5"},
		{"piles=3,4&moves=both:1", "piles=3,4&take=1-6" + rest, "only Wythoff’s game"},
		{"take=wythoff&moves=both:8", "piles=7,9&take=wythoff" + rest, "only 7 left"},
		{"take=previous&moves=1:2,1:3", "piles=37&take=previous" + rest + "&moves=1:2", "allowed then was 2"},
		{"take=squares&moves=1:2", "piles=37&take=squares" + rest, "“a square” does not allow a move of 2"},
	} {
		position, err := address.ReadGame(address.ParseQuery(row[0]))
		expect(t, row[0], position.Address(), err, [2]string(row[1:]))
	}
}

func TestEveryRuleReadsAsAFieldOrALinkWritesIt(t *testing.T) {
	takes := []nim.Take{nim.Any(), nim.Limited(1).Take, nim.Limited(1500).Take}
	for _, name := range nim.Names() {
		takes = append(takes, nim.Named(name))
	}
	for _, take := range takes {
		for _, language := range text.Languages() {
			for _, typed := range []string{take.String(), address.TypeTake(take, language)} {
				if got, err := address.ReadTake(typed); err != nil || got != take {
					t.Errorf("%q reads as %v, %v", typed, got, err)
				}
			}
		}
	}
}

func TestRunsAreWrittenAsRangesThatReadBack(t *testing.T) {
	for typed, want := range map[string]string{
		"10, 11, …, 40": "10-40 | de 10 a 40", "2,3": "2,3 | 2, 3", "2,3,4,6,7,9": "2-4,6,7,9 | 2-4, 6, 7, 9", "1": "1-1 | 1-1",
		"1; 2; 3; 100": "1-3;100 | 1-3, 100", "5; 100-200": "5;100-200 | 5, 100-200",
	} {
		take := nim.Must(address.ReadTake(typed))
		if got := take.String() + " | " + address.TypeTake(take, "es"); got != want {
			t.Errorf("%q is written %q, want %q", typed, got, want)
		}
	}
	// Every set of these, among which a comma could pass for a mark of thousands.
	amounts := []int64{1, 2, 3, 4, 99, 100, 101, 102, 1000}
	for chosen := 1; chosen < 1<<len(amounts); chosen++ {
		var set []int64
		for i, amount := range amounts {
			if chosen>>i&1 == 1 {
				set = append(set, amount)
			}
		}
		take := nim.Must(nim.Set(set...))
		for _, written := range []string{take.String(), address.TypeTake(take, "en"), address.TypeTake(take, "es")} {
			if got, err := address.ReadTake(written); got != take {
				t.Fatalf("%v is written %q, and read as %v, %v", set, written, got, err)
			}
		}
	}
}

func TestALongRaceRestartsWhereItWas(t *testing.T) {
	position, _ := address.ReadGame(address.ParseQuery("race=5000&take=previous&moves=" + strings.Repeat("1:1,", 1000)))
	again, err := address.ReadGame(position.Address().Query)
	if err != nil || again.Game.Played() != 0 || !again.Game.Position().Equal(position.Game.Position()) {
		t.Errorf("it came back as %v, %v", again.Address(), err)
	}
}

func TestEitherFieldCanBeRefusedForNotGoingWithTheOther(t *testing.T) {
	squares, long := nim.Rules{Take: nim.Named(nim.Squares)}, nim.Rules{Take: nim.Must(nim.Set(3, 24, 26, 47, 50))}
	for field, opening := range map[string]nim.Position{
		"Montón 2:": squares.At(1, 20_000), "Montón 1:": long.At(200_000),
		"Montones:": nim.Rules{Take: nim.Named(nim.Half)}.At(3, 4), "Meta:": nim.Rules{Take: nim.Named(nim.Half), Race: 9}.At(9),
	} {
		size, take := text.Explain(address.CheckOpening(opening)).Plain("es"), text.Explain(address.CheckTake(opening)).Plain("es")
		if !strings.HasPrefix(size, field) || !strings.HasPrefix(take, "Cantidades:") {
			t.Errorf("the refusals are %q and %q", size, take)
		}
	}
}
