package shell

import (
	"strings"

	"corro/app/address"
	"corro/app/progress"
	"corro/app/text"
)

// Document is one page in one language, as it stands before the program runs.
type Document struct {
	Language text.Language
	// Path follows the language in the page's address.
	Path               string
	Title, Description string
	// Params names the query parameters that set a position on the page.
	Params []string
	// Body is the HTML of the element that the program replaces. Its links are relative.
	Body string
}

// Documents prerenders every page in every language.
func Documents() []Document {
	var documents []Document
	for _, language := range text.Languages() {
		for _, r := range routes {
			for _, path := range r.Paths {
				s := &shell{
					progress: progress.Open(progress.Memory{}),
					root:     strings.Repeat("../", 1+strings.Count(path, "/")),
				}
				s.open(address.Address{Language: language, Path: path})
				tree, setting := s.Draw()
				documents = append(documents, Document{
					Language: language, Path: path, Params: r.Params,
					Title: s.title(), Description: s.screen.Description.Plain(language),
					Body: setting.HTML(tree),
				})
			}
		}
	}
	return documents
}
