package piles

import (
	"corro/app/address"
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
	case !moved && b.State.Chosen && !b.Guessing && game.Opening().Safe() == (reader == nim.First):
		return FindStartMistake(game.Opening()).Reply()
	}
	return ui.Reply{}
}

// hints are for the person to move. Nobody is told to hope for a slip of the perfect player's.
func (b Board) hints() []text.Phrase {
	p := b.Game().Position()
	hints := Hints(p)
	if b.State.Table.Against == address.Perfect && p.Safe() {
		hints[answerHint-1] = b.wayBack()
	}
	return hints
}

// wayBack says where a reader who cannot win last could.
func (b Board) wayBack() text.Phrase {
	game := b.Game()
	if index, found := game.LosingMove(game.Turn()); found {
		return boardWords.Say("hopeless.undo", "n", (game.Played()-index)/2)
	}
	if b.choiceIsOpen() {
		return boardWords.Say("hopeless.choose")
	}
	return boardWords.Say("hopeless")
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
