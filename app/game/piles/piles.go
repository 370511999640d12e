// Package piles is the games of piles as they are played: the board, the
// advice, and the replies to mistakes.
package piles

import (
	"embed"

	"corro/app/text"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "piles")
