package shell

import (
	"strings"

	"corro/app/address"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// sharing is the state of the panel that turns the position into a link.
type sharing struct {
	open    bool
	options address.Options
	link    string
	code    *view.Node
	outcome text.Phrase
}

func (s *shell) toggleSharing() {
	s.sharing = sharing{open: !s.sharing.open, options: s.current().at.Options()}
	// A code on the projector is for the pupils' own screens.
	s.sharing.options.Projector = false
	s.browser.Focus("share")
}

func (s *shell) sharePanel() *view.Node {
	panel := &s.sharing
	if !panel.open {
		return nil
	}
	to := s.address()
	// A page that changes by itself, as practice does, shares a fixed position.
	if s.screen.Shared != nil {
		to.Query = s.screen.Shared
	}
	to = to.WithOptions(panel.options)
	if link := s.root + to.String(); link != panel.link {
		panel.link, panel.outcome = link, nil
		panel.code = ui.QR(link)
	}
	code := panel.code
	if code == nil {
		code = view.Say("p", words.Say("share.long"))
	}
	local := strings.Contains(s.root, "//127.0.0.1:") || strings.Contains(s.root, "//localhost:")
	return view.El("section.share",
		code,
		ui.Stack(
			ui.Labelled(words.Say("share.link"), ui.Input("link", &panel.link).Set("id", "link").Flag("readonly", true)),
			view.If(local, view.Say("p.note", words.Say("share.local"))),
			ui.Row(
				ui.Tick(words.Say("share.projector"), &panel.options.Projector),
				ui.Tick(words.Say("share.play-only"), &panel.options.PlayOnly)),
			ui.Row(
				ui.Button(words.Say("share.copy"), s.copyLink).Class("primary", true),
				view.Link("a.button", to, view.Text(words.Say("share.open"))),
				ui.Button(words.Say("dismiss"), s.toggleSharing).Class("quiet", true)),
			ui.Status("p.note", view.Text(panel.outcome))),
	).Label(words.Say("share")).OnKey(func(key string) bool {
		if key == "Escape" {
			s.toggleSharing()
		}
		return key == "Escape"
	})
}

func (s *shell) copyLink() {
	s.host.copy("link", func(copied bool) {
		s.sharing.outcome = words.Say("share.by-hand")
		if copied {
			s.sharing.outcome = words.Say("share.copied")
		}
	})
}
