package gamelab

import (
	"corro/app/address"
	"corro/app/view"
)

// presets are the lessons' games, and then some that no lesson plays.
var presets = [...]struct{ name, query string }{
	{"matches", "piles=37&take=1-6"},
	{"two-piles", "piles=7,8&take=any"},
	{"last-loses", "piles=17&take=1-3&last=loses"},
	{"nim", "piles=3,4,5&take=any"},
	{"pyramid", "piles=1,3,5,7&take=any&last=loses&first=computer"},
	{"no-twos", "piles=24&take=1,3,4"},
	{"late", "piles=31&take=2,4,7"},
	{"short", "piles=9,10,14&take=1-3"},
	{"squares", "piles=50&take=1,4,9,16,25,36,49"},
	{"dozen", "piles=1,2,3,4,5,6,7,8,9,10,11,12&take=any"},
	{"long", "piles=5000&take=3,20,42,45"},
	{"giant", "piles=1000000000000000000,123456789,2024&take=any"},
}

func (l *lab) presetsView() *view.Node {
	links := view.El("div.game-presets")
	for _, preset := range presets {
		to := address.Address{Path: address.PlayPath, Query: address.ParseQuery(preset.query)}
		links.Add(view.Link("a.button", to.With("against", string(l.board.State.Table.Against)),
			view.Text(words.Say("preset."+preset.name)), view.Say("small", words.Say("preset."+preset.name+".note"))))
	}
	return section(words.Say("presets"), links)
}
