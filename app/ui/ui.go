// Package ui holds buttons, fields, replies, hints and tables. It knows no game.
package ui

import (
	"embed"

	"corro/app/text"
)

//go:embed words
var files embed.FS

var words = text.Open(files, "ui")
