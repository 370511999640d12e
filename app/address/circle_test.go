package address_test

import (
	"net/url"
	"reflect"
	"strings"
	"testing"

	"corro/app/address"
)

func TestReadTheCirclesFurtherRules(t *testing.T) {
	const plain = "n=9&k=2&start=1&at=0"
	for query, want := range map[string][2]string{
		"k=7&counts=3,5":             {"n=9&counts=3,5&start=1&at=0"},
		"counts=4":                   {"n=9&k=4&start=1&at=0"},
		"counts=4,4...":              {"n=9&k=4&start=1&at=0"},
		"counts=1,100000...":         {"n=9&counts=1,100000,199999...&start=1&at=0"},
		"k=3&counts=&rhyme=&keep=":   {"n=9&k=3&start=1&at=0"},
		"k=7&rhyme=pito+gor-go":      {"n=9&rhyme=pito+gor-go&start=1&at=0"},
		"start=2&out=3&at=4":         {"n=9&k=2&out=3&at=4"},
		"from=0":                     {"n=9&from=0&k=2&start=0&at=0"},
		"from=0&out=8&seat=0&keep=0": {"n=9&from=0&k=2&out=8&at=0&seat=0&keep=0"},
		"keep=9,1-3,2":               {plain + "&keep=1-3,+9"},
		"seat=3&place=9&order=4,1-2": {plain + "&seat=3&place=9&order=4,1,2"},
		"from=0&turns=9,1-8":         {"n=9&from=0&k=2&start=0&at=0&turns=9,1,2,3,4,5,6,7,8"},

		"from=singlemessage&k=3":                {"n=9&k=3&start=1&at=0"},
		"from=&rhyme=4":                         {"n=9&k=4&start=1&at=0"},
		"from=2":                                {plain, "(from): “2” is too large"},
		"from=0&start=9":                        {"n=9&from=0&k=2&start=0&at=0", "from 0 to 8"},
		"out=0":                                 {plain, "(out): “0” is too small"},
		"place=10":                              {plain, "(place): “10” is too large"},
		"k=3,+5":                                {"n=9&counts=3,5&start=1&at=0"},
		"k=la+la":                               {plain, "do not understand “la la”"},
		"k=skip+100000":                         {plain, "people to skip: “100000” is too large"},
		"counts=3,0":                            {plain, "“0” is too small"},
		"counts=...":                            {plain, "keeps growing"},
		"counts=1,2,4...":                       {plain, "a count for each exit"},
		"counts=3,2,1...":                       {plain, "one fixed step"},
		"counts=1...":                           {plain, "at least two"},
		"counts=" + strings.Repeat("1,2,", 101): {plain, "at most 200"},
		"rhyme=!!":                              {plain, "from 1 to 200 beats"},
		"rhyme=" + strings.Repeat("la-", 201):   {plain, "type its number of beats"},
		"counts=3,5&rhyme=a+b":                  {"n=9&counts=3,5&start=1&at=0", "Empty one of the two"},
		"keep=1-10":                             {plain, "(keep): “10” is too large"},
		"order=1,2,1":                           {plain, "1 is there twice"},
		"turns=1,4,2,3":                         {plain, "change the number of people"},
		"n=100001&counts=3,5":                   {"n=100001&k=2&start=1&at=0", "Use fewer people, or a single count"},
		"n=1e18&keep=1-1e18":                    {"n=1000000000000000000&k=2&start=1&at=0", "at most 1000"},
		"n=43&order=1":                          {"n=43&k=2&start=1&at=0", "up to 42 people"},
	} {
		position, err := address.ReadCircle(address.ParseQuery(query + "&n=9"))
		expect(t, query, position.Address(), err, want)
	}
}

func TestACircleAsPeopleTypeItIsTheCleanOne(t *testing.T) {
	for clean, typed := range map[string][]string{
		"k=3":             {"skip 2", "Salta 2", " SKIP2 ", "saltar 2", "skipping 2"},
		"k=1":             {"skip 0"},
		"counts=3,5":      {"3, 5", "3 5", "3 y 5", "3; 5.", "[3, 5]"},
		"counts=1,2,3...": {"1, 2, 3…", "1,2,3,...", "1, 2, 3, 4, …", "1 2 . . .", "1,2..", "(1, 2, 3, …)"},
		"keep=1-4":        {"1–4", "1 a 4", "4, 3, 2 and 1", "1..4"},
		"rhyme=pito+pito+gor-go-ri-to+dónde+it's": {
			"¡Pito, pito,\r\nGor-go-ri-to!\n¿DÓNDE? — It’s…", " pito/pito - gor‐go‐ri‐to—dón\u00adde 'it's' ",
		},
	} {
		name, _, _ := strings.Cut(clean, "=")
		want, _ := address.ReadCircle(address.ParseQuery(clean))
		for _, value := range typed {
			if got, err := address.ReadCircle(address.ParseQuery(name + "=" + url.QueryEscape(value))); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s=%q gives %v, %v; want %s", name, value, got.Address(), err, clean)
			}
		}
	}
}

// Whatever is typed in a field, the position is kept or changed to one that its link gives again.
func FuzzCircleField(f *testing.F) {
	for i, typed := range []string{"500", "0", "salta 2", "1, 2, 3…", "Eeny, mee-ny!", "4", "9", "3", "0", "5", "1-4; 100", "3,1", ""} {
		f.Add("n=200&counts=3,5&from=0&keep=7,150", uint8(i), typed)
		f.Add("n=3&out=2&seat=3&turns=3,1,2&order=2", uint8(i), typed)
	}
	for _, typed := range []string{"de 3 en 3", "3, 5", "1,2,3,...,n", "pim pam pum"} {
		f.Add("n=9", uint8(2), typed)
	}
	f.Fuzz(func(t *testing.T, link string, field uint8, typed string) {
		before, _ := address.ReadCircle(address.ParseQuery(link))
		after, err := before.With(address.CircleParams[int(field)%len(address.CircleParams)], typed)
		if err != nil && !reflect.DeepEqual(after, before) {
			t.Errorf("refused with %v, but %v became %v", err, before, after)
		}
		if again, err := address.ReadCircle(address.Parse(after.Address().String()).Query); err != nil || !reflect.DeepEqual(again, after) {
			t.Errorf("%v came back as %v, %v", after, again, err)
		}
	})
}
