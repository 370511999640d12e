package gamelab

import (
	"corro/app/address"
	"corro/app/ui"
	"corro/app/view"
)

// games are one tap away: those of the lessons, and then some that no lesson plays.
// Each is named as its words are.
var games = [...]struct{ name, query string }{
	{"matches", "piles=37&take=1-6"},
	{"two-piles", "piles=7,8&take=any"},
	{"last-loses", "piles=17&take=1-3&last=loses"},
	{"nim", "piles=3,4,5&take=any"},
	{"race", "race=100&take=1-10"},
	{"pyramid", "piles=1,3,5,7&take=any&last=loses&first=computer"},
	{"no-twos", "piles=24&take=1,3,4"},
	{"late", "piles=31&take=2,4,7"},
	{"coins", "piles=245&take=1,10,100"},
	{"short", "piles=9,10,14&take=1-3"},
	{"dozen", "piles=1,2,3,4,5,6,7,8,9,10,11,12&take=any"},
	{"long", "piles=5000&take=3,20,42,45"},
	{"giant", "piles=1000000000000000000,123456789,2024&take=any"},
}

func (l *lab) gamesView() *view.Node {
	links := view.El("div.game-presets")
	for _, game := range games {
		to := address.Address{Path: address.PlayPath, Query: address.ParseQuery(game.query)}
		links.Add(view.Link("a.button", to.With("against", string(l.board.State.Table.Against)), presetLabel(game.name)...))
	}
	return links
}

// namedRules has a button for each rule with a name, which changes the amounts, and the piles only if it must.
func (l *lab) namedRules() *view.Node {
	buttons := view.El("div.game-presets")
	for _, take := range address.NamedTakes() {
		buttons.Add(ui.Toggle(nil, take == l.setup.opening.Take, func() {
			l.setup.take = address.TypeTake(take, l.visit.Language())
			opening := l.setup.opening
			if opening.Take, opening.Last = take, 0; opening.Check() != nil {
				if opening.Race = 0; opening.Check() != nil {
					opening.Piles = address.UsualPiles(take)
				}
				l.setup.size, l.setup.race = typeSize(opening), false
			}
			l.choose()
		}).Add(presetLabel(take.String())...))
	}
	return buttons
}

func presetLabel(name string) []*view.Node {
	return []*view.Node{view.Text(words.Say("preset." + name)), view.Say("small", words.Say("preset."+name+".note"))}
}
