package address_test

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"corro/app/address"
	"corro/solver/nim"
)

func TestParseForgivesWhatHappensToLinks(t *testing.T) {
	for written, want := range map[string]string{
		"":                                 "",
		"es":                               "es/",
		"es/lessons/matches":               "es/lessons/matches/",
		"en/lessons/matches/index.html#x%": "en/lessons/matches/",
		"en//circle?n=41&&k":               "en/circle/?n=41&k=",
		"en/play/?piles=3%2C4&moves=1%3A2": "en/play/?piles=3,4&moves=1:2",
		"en/circle/?n=100%":                "en/circle/?n=100%25",
		"en/circle/?n=<b>":                 "en/circle/?n=%3Cb%3E",
	} {
		if got := address.Parse(written).String(); got != want {
			t.Errorf("Parse(%q) = %q, want %q", written, got, want)
		}
	}
}

func TestAnEscapedAmpersandIsReadAsItWasMeant(t *testing.T) {
	forms, err := os.ReadFile("testdata/ampersands.txt")
	if err != nil {
		t.Fatal(err)
	}
	const link = "es/practice/?lesson=nim&level=2&seed=7&show=never&view=projector"
	for form := range strings.FieldsSeq(string(forms)) {
		if got := address.Parse(strings.ReplaceAll(link, "&", form) + "#top"); got.String() != link || got.Fragment != "top" {
			t.Errorf("with %s the link is %s, and its fragment %q", form, got, got.Fragment)
		}
	}
	for _, sound := range []string{"en/?from=a%26n%3D5&ample=1", "en/?n=100%25&amp=1"} {
		if got := address.Parse(sound).String(); got != sound {
			t.Errorf("%s became %s", sound, got)
		}
	}
}

func TestAMegabyteInAnyParameterIsRefusedWithLittleMemory(t *testing.T) {
	readers := map[string]func(address.Query) error{
		"n k counts start out at seat place order turns": func(q address.Query) error { _, err := address.ReadCircle(q); return err },
		strings.Join(address.GameParams, " "):            func(q address.Query) error { _, err := address.ReadGame(q); return err },
		"lesson level seed run exercise":                 func(q address.Query) error { _, err := address.ReadExercises(q, []string{"nim"}, 3); return err },
	}
	for names, read := range readers {
		for name := range strings.FieldsSeq(names) {
			for _, unit := range []string{"9", "1,", "1-50+", "1:1,", "%C2%B2", "x&"} {
				link := "en/?" + name + "=" + strings.Repeat(unit, 1<<20/len(unit))
				if name == "said" || name == "after" { // which only these games read
					link = "en/?race=9&take=double&" + link[len("en/?"):]
				}
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				err := read(address.Parse(link).Query)
				runtime.ReadMemStats(&after)
				if spent := after.TotalAlloc - before.TotalAlloc; err == nil || len(err.Error()) > 250 || spent > 8<<20 {
					t.Errorf("%s=%s… took %d bytes and gave %.300v", name, unit, spent, err)
				}
			}
		}
	}
}

func TestOptionsReplaceOnlyEachOther(t *testing.T) {
	a := address.Parse("en/circle/?n=5&show=answer")
	if got := a.WithOptions(address.Options{Projector: true}).String(); got != "en/circle/?n=5&show=answer&view=projector" {
		t.Error(got)
	}
	if got := a.WithOptions(address.Options{PlayOnly: true}).WithOptions(address.Options{}).String(); got != "en/circle/?n=5" {
		t.Error(got)
	}
}

func expect(t *testing.T, query string, got address.Address, err error, want [2]string) {
	t.Helper()
	if got.Query.String() != want[0] || (err == nil) != (want[1] == "") || err != nil && !strings.Contains(err.Error(), want[1]) {
		t.Errorf("%q gives %q, %v; want %q", query, got.Query, err, want)
	}
}

func TestReadCircle(t *testing.T) {
	for query, want := range map[string][2]string{
		"utm_source=x":                 {"n=41&k=2&start=1&at=0"},
		"n=10^6&k=+3+&at=1.000&seat=7": {"n=1000000&k=3&start=1&at=1000&seat=7"},
		"n=12&at=12":                   {"n=12&k=2&start=1&at=0", "(at): “12” is too large. Type a whole number from 0 to 11"},
		"n=0&k=0":                      {"n=41&k=2&start=1&at=0", "(n): “0” is too small"},
		"n=9&start=10":                 {"n=9&k=2&start=1&at=0", "(start): “10” is too large"},
		"n=9&seat=0":                   {"n=9&k=2&start=1&at=0", "(seat): “0” is too small"},
		"n=9&k=":                       {"n=9&k=2&start=1&at=0", "(k): this is empty"},
	} {
		position, err := address.ReadCircle(address.ParseQuery(query))
		expect(t, query, position.Address(), err, want)
	}
}

func TestReadGame(t *testing.T) {
	const rest = "&last=wins&first=me&against=perfect"
	const whole = "piles=3,4,5&take=any&last=loses&first=computer&against=friend&moves=1:2,3:1"
	for query, want := range map[string][2]string{
		"":                                  {"piles=37&take=1-6" + rest},
		whole:                               {whole},
		"piles=1.000+0&take=4+1+3":          {"piles=1000,0&take=1,3,4" + rest},
		"piles=1,000":                       {"piles=1000&take=1-6" + rest},
		"piles=5,100":                       {"piles=5,100&take=1-6" + rest},
		"piles=1,000,500":                   {"piles=37&take=1-6" + rest, "Piles: “1,000,500” is ambiguous"},
		"piles=3,+4+y+5&take=1,+3+or+4":     {"piles=3,4,5&take=1,3,4" + rest},
		"take=1,10,100":                     {"piles=37&take=1,10,100" + rest},
		"piles=%2B-5":                       {"piles=37&take=1-6" + rest, "is not a whole number"},
		"take=Cualquiera":                   {"piles=37&take=any" + rest},
		"take=2-4":                          {"piles=37&take=2-4" + rest},
		"take=1,2,3":                        {"piles=37&take=1-3" + rest},
		"take=6":                            {"piles=37&take=6" + rest},
		"take=some":                         {"piles=37&take=1-6" + rest, "we do not know the rule “some”. Type a range"},
		"take=2+apples":                     {"piles=37&take=1-6" + rest, "do not know the rule"},
		"take=2.5":                          {"piles=37&take=1-6" + rest, "You can also type a range"},
		"piles=10^9&take=3,24,26,47,50":     {"piles=1000000000&take=1-6" + rest, "does not repeat within"},
		"take=2-51":                         {"piles=37&take=2-51" + rest},
		"piles=" + strings.Repeat("1,", 13): {"piles=37&take=1-6" + rest, "1 to 12 piles"},
		"last=win":                          {"piles=37&take=1-6" + rest, "“wins” or “loses”"},
		"moves=1:2,1:7":                     {"piles=37&take=1-6" + rest + "&moves=1:2", "the 2nd move, “1:7”, cannot be played: the rule “1 to 6”"},
		"moves=1:2,1:":                      {"piles=37&take=1-6" + rest + "&moves=1:2", "pile:amount"},
		"moves=1:2,1:3&at=1&shared=yes":     {"piles=37&take=1-6" + rest + "&moves=1:2,1:3&at=1&shared=yes"},
		"moves=1:2,1:3&at=2":                {"piles=37&take=1-6" + rest + "&moves=1:2,1:3"},
		"moves=1:2,1:3&at=3":                {"piles=37&take=1-6" + rest + "&moves=1:2,1:3", "(at): “3” is too large"},
		"moves=2:1":                         {"piles=37&take=1-6" + rest, "only one pile"},
		"piles=2&moves=1:3":                 {"piles=2&take=1-6" + rest, "only 2 left"},
		"piles=2&moves=1:2,1:1":             {"piles=2&take=1-6" + rest + "&moves=1:2", "already over"},
	} {
		position, err := address.ReadGame(address.ParseQuery(query))
		expect(t, query, position.Address(), err, want)
	}
}

func TestALongGameRestartsFromItsPilesWithTheSamePlayerToMove(t *testing.T) {
	position, err := address.ReadGame(address.ParseQuery("piles=5000&moves=" + strings.Repeat("1:1,", 1001)))
	expect(t, "1001 moves", position.Address(), err, [2]string{"piles=3999&take=1-6&last=wins&first=computer&against=perfect"})
	if position.Game.Turn() != nim.Second {
		t.Error("the first player is to move")
	}
	var saved address.GamePosition
	if err := saved.UnmarshalText(nim.Must(position.MarshalText())); err != nil || !position.TooLong() || saved.Game.Played() != 1001 {
		t.Errorf("too long: %t; saved with %d moves, %v", position.TooLong(), saved.Game.Played(), err)
	}
}

// Whatever a link holds, it gives a position, and that position's own link gives it again.
func FuzzAddress(f *testing.F) {
	f.Add("es/circle/?n=41&k=2&start=1&at=9&seat=21")
	f.Add("en/play/?piles=3,4,5&take=1,3,4&last=loses&first=computer&against=learner&moves=1:1,3:4#100%")
	f.Add("en/play/?race=100&said=12&take=el+doble&after=3&moves=1:6")
	f.Add("en/play/?piles=7,9&take=wythoff&moves=both:4,2:1")
	f.Add("en/play/?piles=500,9&take=1,10-99,200")
	f.Add("es/play/?piles=3-4-5&take=1,3,5,...,99")
	f.Add("es/circle/?n=41+personas&k=100,200,300+etc&keep=del+1+al+4&place=último")
	f.Fuzz(func(t *testing.T, written string) {
		a := address.Parse(written)
		circle, _ := address.ReadCircle(a.Query)
		if again, err := address.ReadCircle(address.Parse(circle.Address().String()).Query); err != nil || again.Address().String() != circle.Address().String() {
			t.Errorf("%v came back as %v, %v", circle, again, err)
		}
		game, _ := address.ReadGame(a.Query)
		again, err := address.ReadGame(address.Parse(game.Address().String()).Query)
		if err != nil || !again.Game.Position().Equal(game.Game.Position()) {
			t.Errorf("%v came back as %v, %v", game.Address(), again.Address(), err)
		}
	})
}
