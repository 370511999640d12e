package course

import (
	"corro/app/address"
	"corro/app/page"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// Coming stands in for a page while the program downloads: it says what the
// link will open, and offers lessons that have a two-minute answer.
func Coming(visit *page.Visit, what text.Phrase, lessons ...string) *view.Node {
	if !visit.Prerendered() {
		return nil
	}
	var offers []ui.Offer
	for _, name := range lessons {
		offers = append(offers, ui.Offer{Title: Title(name), Lesson: address.Lesson(name, ""), Answer: address.Quick(name)})
	}
	return ui.Coming(what, offers...)
}
