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
	case b.beforeStrategy(): // the choice tries out a guess, which is left to lose
	case !moved && b.State.Chosen && game.Opening().Safe() == (reader == nim.First):
		return FindStartMistake(game.Opening()).Reply()
	}
	return ui.Reply{}
}

// beforeStrategy reports whether the reader has yet to meet the strategy, as in a coached game in plain rows.
func (b Board) beforeStrategy() bool { return b.Mode == Coached && b.Layout == figure.Rows() }

// hints are for the person to move. Nobody is told to hope for a slip of the perfect player's.
func (b Board) hints() []text.Phrase {
	game := b.Game()
	hints := Hints(game.Position())
	switch {
	case b.TwoPeople():
		for i, hint := range hints {
			hints[i] = boardWords.Say("hint.for", "name", b.Name(game.Turn()), "hint", hint)
		}
	case b.State.Table.Against == address.Perfect && game.Position().Safe():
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
	if b.canChooseAgain() {
		return boardWords.Say("hopeless.choose")
	}
	return boardWords.Say("hopeless")
}

// traced is the mistake that lost the game, where the Mode speaks of it.
func (b Board) traced() (Mistake, bool) {
	if !b.lost() || b.Mode != Coached && b.Mode != Unaided || b.Visit.PlayOnly() {
		return Mistake{}, false
	}
	mistake, found := FindGameMistake(b.Game(), b.State.Table.ReaderSide)
	mistake.Counters, mistake.Plain = b.Counters, b.beforeStrategy()
	return mistake, found
}
