// Package figure draws piles, the strip of numbers and the grid of two piles.
//
// A proof is told as a run of values, and the pieces slide from each to the next.
// The package's example gives the runs for bundles, the shift by one, the mirror and
// Nim's columns. Keep Opening the same throughout a run, and nothing changes size.
package figure

import (
	"embed"
)

//go:embed words
var files embed.FS
