package shell

import (
	"slices"

	"corro/app/progress"
	"corro/app/ui"
	"corro/app/view"
)

// host is what the boot script knows and can do. At build time it is zero.
type host struct {
	// offline is "saving", "ready", "failed", "unsupported" or "insecure".
	offline                                 string
	storageBlocked, updateReady, canInstall bool

	applyUpdate, install func()
	// copy puts the text of the field with this id on the clipboard, and says how it went.
	copy func(id string, done func(copied bool))
}

func (s *shell) offlineStatus() *view.Node {
	var status *view.Node
	if s.host.offline != "" {
		status = view.Say("span", words.Say("offline."+s.host.offline)).Class("in", s.host.offline == "ready")
	}
	return view.El("div.row.device",
		ui.Status("p", status).Set("data-offline", s.host.offline),
		view.If(s.host.canInstall, ui.Button(words.Say("install"), s.host.install)))
}

// notices float over the page, so that nothing moves when one appears.
func (s *shell) notices() *view.Node {
	var storage string
	switch status := s.progress.Status(); {
	case status == progress.Newer:
		storage = "notice.newer"
	case s.host.storageBlocked:
		storage = "notice.blocked"
	case status == progress.Unsaved:
		storage = "notice.unsaved"
	case status == progress.SetAside:
		storage = "notice.damaged"
	}
	update := ui.Button(words.Say("update"), s.host.applyUpdate).Class("primary", true)
	return ui.Status("div.notices",
		s.notice(storage != "", storage, nil), s.notice(s.host.updateReady, "notice.update", update))
}

func (s *shell) notice(due bool, key string, action *view.Node) *view.Node {
	if !due || slices.Contains(s.dismissed, key) {
		return nil
	}
	return view.El("div.notice", view.Say("p", words.Say(key)), action,
		ui.Button(words.Say("dismiss"), func() { s.dismissed = append(s.dismissed, key) }))
}
