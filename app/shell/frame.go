package shell

import (
	"slices"
	"strconv"
	"strings"

	"corro/app/address"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

func (s *shell) frame() *view.Node {
	return view.El("div.site",
		view.Say("a.skip", words.Say("skip")).Set("href", "#main"),
		view.El("header.top",
			view.Link("a.brand", address.Home(), view.Text(text.Literal("Corro"))).Set("translate", "no"),
			s.menu(), s.tools(), s.sharePanel()),
		// The key keeps one page's typed text and focus out of the next.
		view.El("main", s.screen.Body).Set("id", "main").Key(strconv.Itoa(s.current().number)),
		view.El("footer.bottom", view.Say("p", words.Say("footer")), s.offlineStatus()),
		s.notices())
}

func (s *shell) menu() *view.Node {
	menu := view.El("nav.menu").Label(words.Say("menu"))
	path := s.current().at.Path
	for _, entry := range sections {
		link := view.Link("a", entry.to, view.Text(words.Say("menu."+entry.name)))
		switch {
		case path == entry.to.Path:
			link.Set("aria-current", "page")
		case slices.ContainsFunc(entry.prefixes, func(prefix string) bool { return strings.HasPrefix(path, prefix) }):
			link.Set("aria-current", "true")
		}
		menu.Add(link)
	}
	return menu
}

func (s *shell) tools() *view.Node {
	here := s.address()
	plain := here.Options()
	plain.Projector = false
	tools := view.El("div.tools",
		view.If(here.Options().Projector, view.Link("a.leave", here.WithOptions(plain), view.Text(words.Say("projector.leave")))),
		ui.Button(words.Say("share"), s.toggleSharing).Set("id", "share").Bool("aria-expanded", s.sharing.open))
	for _, language := range text.Languages() {
		if language != s.language {
			here.Language = language
			tools.Add(view.Link("a", here, view.Text(text.Literal(language.Name()))).
				Set("lang", string(language)).Set("hreflang", string(language)))
		}
	}
	return tools
}
