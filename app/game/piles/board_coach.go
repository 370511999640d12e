package piles

import (
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/ui"
	"corro/solver/nim"
)

// coach speaks of the reader's latest move, or of their choice of side, until
// they move again.
func (b Board) coach() ui.Reply {
	if !b.againstComputer() || b.Visit.PlayOnly() {
		return ui.Reply{}
	}
	game, reader := b.Game(), b.State.Table.ReaderSide
	if game.Turn() == reader {
		game = game.Undo()
	}
	turn, moved := game.Last()
	if moved && b.Remark != nil {
		if remark := b.Remark(turn); remark.Says != nil {
			return remark
		}
	}
	switch {
	case b.Mode != Coached:
	case moved && turn.Outcome == nim.GaveAway:
		mistake, _ := FindGameMistake(b.Game(), reader)
		return ui.TryAgain(text.Join(" ", mistake.Says, boardWords.Say("mend")))
	case !moved && b.State.Chosen && game.Opening().Safe() == (reader == nim.First):
		return FindStartMistake(game.Opening()).Reply()
	}
	return ui.Reply{}
}

// traced is the mistake that lost the game, where the Mode speaks of it. A
// coached game in plain rows comes before the strategy, so its figure withholds that.
func (b Board) traced() (Mistake, bool) {
	if !b.lost() || b.Mode != Coached && b.Mode != Unaided || b.Visit.PlayOnly() {
		return Mistake{}, false
	}
	mistake, found := FindGameMistake(b.Game(), b.State.Table.ReaderSide)
	mistake.Counters, mistake.Plain = b.Counters, b.Mode == Coached && b.Layout == figure.Rows()
	return mistake, found
}
