package class

import (
	"slices"
	"strings"
	"unicode/utf8"

	"corro/app/progress"
	"corro/app/text"
	"corro/app/ui"
	"corro/app/view"
)

// The most characters in one paste, and the most links, good or bad, that the table holds.
const (
	longestPaste = 2_000_000
	mostLinks    = 2000
)

// intake is the box for links, and what became of the last ones.
type intake struct {
	// before is what the box held at the last input.
	typed, before string
	// pending waits for its fragments to be marked.
	pending *inbox
	takenAt int
	outcome text.Phrase
	refusal error
}

// pasted reports whether a change brought more at once than typing does.
func pasted(before, after string) bool {
	for before != "" && after != "" && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for before != "" && after != "" && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return len(after) > 20
}

// changed takes the box's text if it was pasted. The markup is its rich text, if it had one.
func (c *class) changed(markup string) {
	if c.typed = spellOut(markup, c.typed); pasted(c.before, c.typed) {
		c.take()
	}
	c.before = c.typed
}

func (c *class) form() *view.Node {
	box := view.El("textarea").Set("name", "results").Set("id", "results").Int("rows", 2).
		Set("autocomplete", "off").Set("autocapitalize", "off").Set("spellcheck", "false").Bind(&c.typed).
		OnPaste(c.changed).OnInput(func() { c.changed("") })
	return view.El("div.intake.unprinted", ui.Labelled(words.Say("paste"), box),
		ui.Button(words.Say("add"), func() {
			// After a paste, which needs no button, its outcome stays.
			if c.typed != "" || c.outcome == nil && c.pending == nil {
				c.take()
			}
			c.before = c.typed
			c.visit.Focus("results")
		}).Class("primary", true).Hook("add"))
}

// take starts on the links in the box. If they are refused, their text stays there.
func (c *class) take() {
	c.outcome, c.refusal = nil, nil
	if c.pending != nil {
		c.typed, c.pending = c.pending.pasted+"\n\n"+c.typed, nil
	}
	tooLong := words.Say("refuse.long", "most", longestPaste, "links", mostFound)
	if len(c.typed) > longestPaste && utf8.RuneCountInString(c.typed) > longestPaste {
		c.refuse(tooLong)
		return
	}
	switch in := readInbox(c.typed); {
	case in.overflows():
		c.refuse(tooLong)
	case in.links() == 0:
		c.refuse(words.Say("refuse.none"))
	default:
		c.pending, c.takenAt, c.typed = in, c.slices, ""
	}
}

func (c *class) refuse(reason text.Phrase) { c.refusal = &text.Refusal{Reason: reason} }

// file adds to the table all that a marked inbox holds, or none of it, and reports which.
func (c *class) file(in *inbox, claim bool) bool {
	var sound []string
	var damaged []progress.Stray
	attempts := map[uint32][]*marked{}
	isNew := func(fragment string) bool {
		one := c.marker.done[fragment]
		if one == nil || one.err != nil || slices.ContainsFunc(attempts[one.ID], one.repeats) {
			return false
		}
		attempts[one.ID] = append(attempts[one.ID], one)
		return true
	}
	for _, fragment := range c.kept.Record().Results {
		isNew(fragment)
	}
	added := 0
	for i, fragment := range in.fragments {
		if err := c.marker.done[fragment].err; err != nil {
			damaged = append(damaged, in.refused(i, err))
		} else if sound = append(sound, fragment); isNew(fragment) {
			added++
		}
	}
	strays := union(nil, append(damaged, in.strays...))
	change := func(record *progress.Class) {
		record.Results, record.Strays = union(record.Results, sound), union(record.Strays, strays)
		record.Claimed = record.Claimed || claim
	}
	trial := *c.kept.Record()
	if change(&trial); len(trial.Results)+len(trial.Strays) > mostLinks {
		c.refuse(words.Say("refuse.full", "most", mostLinks))
		return false
	}
	c.kept.Update(change)
	c.outcome = words.Say("added", "n", added)
	if repeats := len(sound) - added; repeats > 0 {
		c.outcome = text.Join(" ", c.outcome, words.Say("added.repeats", "n", repeats))
	}
	if len(strays) > 0 {
		c.outcome = text.Join(" ", c.outcome, words.Say("added.strays", "n", len(strays)))
	}
	if in.passed != nil {
		c.outcome = text.Join(" ", c.outcome, words.Say("added.passed", "links", strings.Join(in.passed, " · ")))
	}
	return true
}

// union returns a new list of those held and then the others, each once. Past mostLinks it gives up.
func union[T comparable](held, others []T) []T {
	all := slices.Clone(held)
	for _, other := range others {
		if len(all) <= mostLinks && !slices.Contains(all, other) {
			all = append(all, other)
		}
	}
	return all
}

// drawStrays names the messages that gave no result. Links to other sites come last.
func (c *class) drawStrays() *view.Node {
	record := c.kept.Record()
	var damaged, foreign []*view.Node
	for _, stray := range record.Strays {
		link := stray.Link
		if len(link) == checksumEnd && strings.HasPrefix(link, "result") || len(link) >= longestNamed {
			link += "…"
		}
		item := view.El("li", view.Say("b", sayFault(stray.Fault)), view.If(link != "", view.Say("code", text.Literal(link))),
			view.If(stray.Near != "", view.Say("p", words.Say("stray.near", "near", stray.Near)))).Hook("stray")
		whole := slices.IndexFunc(record.Results, func(fragment string) bool {
			return len(stray.Link) == checksumEnd && strings.HasPrefix(fragment, stray.Link)
		})
		if whole >= 0 {
			item.Add(view.Say("p.in", words.Say("stray.mended", "name", (&row{marked: c.marker.done[record.Results[whole]]}).name())))
		}
		if stray.Fault == "foreign" {
			foreign = append(foreign, item)
		} else {
			damaged = append(damaged, item)
		}
	}
	return ui.Scrolling(words.Say("strays", "n", len(record.Strays)), view.El("ul", damaged...).Add(foreign...))
}

func sayFault(fault string) text.Phrase {
	if !slices.Contains([]string{"cut", "changed", "newer", "unsound", "task", "none"}, fault) {
		fault = "foreign"
	}
	return words.Say("stray." + fault)
}
