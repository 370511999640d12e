// Package circle is all that the site knows of the counting-out circle: its
// figures, controls, explanations and exercises.
package circle

import (
	"embed"
)

//go:embed words
var files embed.FS
