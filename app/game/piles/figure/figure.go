// Package figure draws piles, the strip of numbers and the grid of two piles.
package figure

import (
	"embed"
)

//go:embed words
var files embed.FS
