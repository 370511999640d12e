package address_test

import (
	"testing"

	"corro/app/address"
)

func TestReadExercises(t *testing.T) {
	const unchosen = "lesson=&level=0&run=0"
	for query, want := range map[string][2]string{
		"lesson=Two+Piles&level=2&seed=7":     {"lesson=two-piles&level=2&seed=7"},
		"lesson=nim&level=1&run=9&exercise=3": {"lesson=nim&level=1&run=9&exercise=3"},
		"lesson=nim&level=3&counted=yes":      {"lesson=nim&level=3&run=0&hold=yes"},
		"lesson=nim&level=3&run=9&hold=yes":   {"lesson=nim&level=3&run=9&hold=yes"},
		"lesson=chess":                        {unchosen, "no exercises for “chess”. It can be “nim” or “two-piles”"},
		"level=4":                             {unchosen, "Level: “4” is too large"},
		"seed=x":                              {unchosen, "Set number: we do not understand “x”"},
		"run=-1":                              {unchosen, "(run): “-1” is too small"},
		"exercise=0":                          {unchosen, "(exercise): “0” is too small"},
	} {
		exercises, err := address.ReadExercises(address.ParseQuery(query), []string{"nim", "two-piles"}, 3)
		expect(t, query, address.Address{Query: exercises.Query()}, err, want)
	}
}
