package carry

import (
	"errors"

	"corro/app/address"
	"corro/app/page"
	"corro/app/parcel"
	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// longestPaste has room for a link and the message around it.
const longestPaste = 50_000

// receiver takes a link, opened or pasted, and merges it once the pupil agrees.
type receiver struct {
	visit   *page.Visit
	pasted  string
	refusal error
	// offered is the progress that awaits an answer, or has just been merged.
	offered *progress.Record
	merged  bool
}

func (r *receiver) read(link string) {
	offered, err := progress.Unpack(link)
	r.offered, r.merged, r.refusal = offered, false, nil
	if err != nil {
		r.refusal = &text.Refusal{Reason: explain(err)}
	}
}

func explain(err error) text.Phrase {
	switch {
	case errors.Is(err, parcel.ErrCut):
		return words.Say("refuse.cut")
	case errors.Is(err, parcel.ErrChanged):
		return words.Say("refuse.changed")
	case errors.Is(err, parcel.ErrVersion):
		return words.Say("refuse.version")
	}
	return words.Say("refuse.foreign")
}

func (r *receiver) form() *view.Node {
	box := view.El("textarea").Set("name", "carried").Set("id", "pasted").Int("rows", 3).Int("maxlength", longestPaste).
		Set("autocomplete", "off").Set("autocapitalize", "off").Set("spellcheck", "false").Bind(&r.pasted)
	return view.El("section", view.Say("h2", words.Say("receive.title")), ui.Refusal(r.refusal),
		ui.Labelled(words.Say("receive.paste"), box),
		ui.Row(ui.Button(words.Say("receive.read"), func() {
			if r.read(r.pasted); r.offered != nil {
				r.visit.Focus("offer")
			} else {
				r.visit.Focus("pasted")
			}
		}).Class("primary", r.visit.Progress.Record().Empty()).Hook("read")))
}

func (r *receiver) offerView() *view.Node {
	here, offered := r.visit.Progress.Record(), r.offered
	dismiss := func() { *r = receiver{visit: r.visit} }
	section := view.El("section.offer").Set("id", "offer").Key("offer")
	if r.merged || here.Holds(offered) {
		outcome := words.Say("offer.nothing-new")
		if r.merged {
			outcome = words.Say("offer.merged")
		}
		return section.Add(view.Say("h2", outcome).Hook("outcome"), view.Say("p", contents(here)), ui.Row(
			view.Link("a.button.primary", address.Home(), view.Text(words.Say("offer.onward"))),
			ui.Button(words.Say("offer.close"), dismiss)))
	}
	return section.Add(
		view.Say("h2", words.Say("offer.title")),
		view.Say("p", words.Say("offer.there", "contents", contents(offered))),
		view.If(!here.Empty(), view.Say("p", words.Say("offer.here", "contents", contents(here)))),
		view.If(!here.Empty(), view.Say("p.note", words.Say("offer.how"))),
		ui.Row(
			ui.Button(words.Say("offer.yes"), func() {
				r.visit.Progress.Update(func(record *progress.Record) { record.Merge(offered) })
				r.merged = true
				r.visit.Focus("offer")
			}).Class("primary", true).Hook("merge"),
			ui.Button(words.Say("offer.no"), dismiss).Hook("decline")))
}
