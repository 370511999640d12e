// Package piles is the games of piles as they are played.
//
// Its widgets follow package game, each with its state: a [Board] or a [Replay]
// has a [Play], a [Marker] has [Marks] on a strip, a [Survey] has a [Chart] of
// two piles, and a [Tester] has a [Rule]. [Hints] advise, and a [Mistake]
// answers a losing move or a wrong claim.
package piles

import (
	"embed"

	"corro/app/text"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "piles")
