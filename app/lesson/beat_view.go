package lesson

import (
	"slices"
	"strings"

	"corro/app/address"
	"corro/app/game"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

const controlsID = "controls"

// beatView fits a beat's scene to one screen.
func (p *stepPage) beatView(i int, scene game.Scene) *view.Node {
	beat := p.beats[i]
	scene = scene.Hinted(p.Visit.Visit)
	var controls, reveal *view.Node
	if scene.Controls != nil {
		controls = view.El("div.beat-controls", ui.Loading(), scene.Controls).Class("settled", beat.Task != Pending).Key(beat.Name)
	}
	ready := beat.Task != Pending || controls == nil
	onward := p.onward(i, ready)
	// A prerendered page cannot know whether the lesson stops here, so it holds both.
	var waiting *view.Node
	stops := false
	switch {
	case i < len(p.beats)-1:
	case p.Prerendered():
		waiting = wait(ready)
	case p.stopped() && p.index == p.stop:
		onward, stops = wait(ready), true
	}
	if beat.Task == Pending && scene.Reveal != nil && p.Address.Options().Projector && !p.PlayOnly() {
		reveal = ui.Button(nil, scene.Reveal).Flag("hidden", true).Clicker(view.Forward)
	}
	if i == p.current() {
		scene.Figure.Hook("figure")
		if beat.Task == Pending && controls != nil {
			controls.Hook("primary").Set("id", controlsID)
		} else {
			onward.Hook("primary")
		}
	}
	// Nothing that can be pressed takes the main button's place, where a slow double tap would land: the
	// way to skip stands apart, and of the tools the hint comes first, and a new game's idle Undo last.
	var skip *view.Node
	if !ready && !stops {
		skip, onward = onward, nil
	}
	slices.Reverse(scene.Tools)
	section := view.El("div.beat",
		ui.Status("div.beat-words", view.Text(beat.Says)).Bool("aria-atomic", true),
		// A figure stays, and so moves, for as long as beats draw one of its kind.
		view.El("div.beat-figure", scene.Figure.Key(kindOf(scene.Figure))),
		view.If(scene.Caption != nil, view.El("div.beat-caption", scene.Caption)),
		scene.Reply.View().Class("beat-reply", true), controls, reveal,
		view.El("div.beat-nav", p.back(i), skip, view.El("div.beat-tools", scene.Tools...), onward, waiting),
	).Set("id", beatAnchor+beat.Name).Class("awaits", beat.Task == Pending)
	return section.Await(scene.Timer)
}

func kindOf(figure *view.Node) string {
	class, _, _ := strings.Cut(figure.Classes, " ")
	return figure.Tag + "." + class
}

// turn is the control that leads to another beat: a link until the program runs.
func (p *stepPage) turn(to int, direction view.Direction, content ...*view.Node) *view.Node {
	name := p.beats[to].Name
	if p.Prerendered() {
		return view.El("a.button.turn", content...).Set("data-turn", string(direction)).Set("href", "#"+beatAnchor+name)
	}
	return view.El("button.button.turn", content...).Set("data-turn", string(direction)).Set("type", "button").
		OnSingleClick(func() {
			*p.place() = name
			// The focus would stay on what is now the way to skip.
			if p.beats[to].Task == Pending {
				p.Focus(controlsID)
			}
		})
}

func (p *stepPage) back(i int) *view.Node {
	var back *view.Node
	switch {
	case i > 0:
		back = p.turn(i-1, view.Backward, ui.IconBack.Draw())
	case p.index > 0:
		back = view.Link("a.button", p.lesson.Address(p.index-1), ui.IconBack.Draw()).Set("rel", "prev")
	default:
		return nil
	}
	return back.Class("back", true).Label(words.Say("back"))
}

// onward is the main button when the beat is ready, and until then a quiet way to skip it.
func (p *stepPage) onward(i int, ready bool) *view.Node {
	last := i == len(p.beats)-1
	label, to := words.Say("onward"), address.Address{}
	if last {
		label, to = p.sequel()
	}
	if own := p.beats[i].Onward; !ready {
		label = words.Say("skip")
	} else if own != nil {
		label = own
	}
	var onward *view.Node
	if last {
		onward = view.Link("a.button", to, view.Text(label))
	} else {
		onward = p.turn(i+1, view.Forward, view.Text(label))
	}
	if last && p.leadsOn() && !p.skipsInBar() {
		onward.Set("rel", "next")
	}
	// Work that a teacher set ends in handing it in, not in going further.
	owed := p.beats[i].Name == endingBeat && p.ForPupil()
	return onward.Class("onward-beat", true).Class("primary", ready && !owed).CatchFocus()
}

func (p *stepPage) leadsOn() bool { return p.index < p.stop }

// sequel is what comes after the step.
func (p *stepPage) sequel() (text.Phrase, address.Address) {
	switch {
	case p.leadsOn():
		label, part := words.Say("next"), p.lesson.Steps[p.index+1].Part
		if part != p.step().Part {
			label = [...]text.Phrase{Prove: words.Say("next.prove"), Further: words.Say("next.further")}[part]
		}
		return label, p.lesson.Address(p.index + 1)
	case p.following != nil:
		return words.Say("following"), p.following.Address(0)
	}
	return words.Say("lessons"), address.Home()
}
