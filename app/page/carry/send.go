package carry

import (
	"reflect"

	"corro/app/address"
	"corro/app/page"
	"corro/app/progress"
	"corro/app/ui"
	"corro/app/view"
)

// longestLink is what one chat message holds.
const longestLink = 4000

// sender offers the progress as a QR code and as a link, which has room for more of the work.
type sender struct {
	visit *page.Visit
	// page and packed are what the rest was made from.
	page   string
	packed *progress.Record

	link               string
	code               *view.Node
	codeLeft, linkLeft int
	err                error
	copier             ui.Copier
}

func (s *sender) refresh() {
	to, record := address.Carry(), s.visit.Progress.Record()
	to.Language = s.visit.Language()
	start := s.visit.Device.Root + to.String() + "#"
	if start == s.page && reflect.DeepEqual(s.packed, record) {
		return
	}
	*s = sender{visit: s.visit, page: start, packed: record.Clone()}
	var fragment string
	if fragment, s.codeLeft, s.err = record.Pack(ui.LongestQR - len(start)); s.err == nil {
		s.code = ui.QR(start + fragment)
		fragment, s.linkLeft, s.err = record.Pack(longestLink - len(start))
		s.link = start + fragment
	}
}

func (s *sender) view() *view.Node {
	section, record := view.El("section", view.Say("h2", words.Say("send.title"))), s.visit.Progress.Record()
	if record.Empty() {
		return section.Add(view.Say("p", words.Say("send.nothing")))
	}
	if s.refresh(); s.err != nil {
		return section.Add(view.Say("p.error", words.Say("send.large")).Hook("error"))
	}
	return section.Add(
		view.Say("p", contents(record)),
		view.Say("p", words.Say("send.how")),
		ui.Row(
			ui.Labelled(words.Say("send.link"), ui.Input("link", &s.link).Set("id", "carried").Flag("readonly", true)),
			s.copier.Button(s.visit.Device, "carried", words.Say("send.copy")).Class("primary", true)),
		s.copier.Outcome(),
		view.If(s.linkLeft > 0, view.Say("p.note", words.Say("send.link-left", "n", s.linkLeft))),
		view.If(s.visit.Device.Local(), view.Say("p.note", words.Say("send.local"))),
		s.code,
		view.If(s.code == nil, view.Say("p.note", words.Say("send.no-code"))),
		view.If(s.code != nil && s.codeLeft > s.linkLeft, view.Say("p.note", words.Say("send.code-left", "n", s.codeLeft))),
		view.Say("p.note", words.Say("send.private")))
}
