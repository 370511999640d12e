package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// frame is one drawing of the page in go-app's terms. It shares with the frame
// on show every part that has not changed, and go-app passes over those.
type frame struct {
	engine  *Engine
	setting Setting
	root    *part
	fields  []*listener
	timers  []Timer

	// These two are stacks, so that an element that has not changed allocates nothing.
	attrs    []attribute
	children []*part
}

func (e *Engine) draw() *frame {
	tree, setting := e.program.Draw()
	f := &frame{engine: e, setting: setting}
	f.root = f.convert(tree, e.shown.root, parent{})
	return f
}

var arrived = attribute{"data-arrived", "true"}

// parent is what a node needs to know of the element that holds it.
type parent struct{ isSVG, onShow bool }

// convert returns the part for a node. That is was, the one now in its place, if they are alike.
func (f *frame) convert(n *Node, was *part, in parent) *part {
	switch {
	case n == nil:
		return textPart("", was)
	case n.Tag == "":
		content, isMarkup := f.setting.content(n.Phrase, in.isSVG)
		if isMarkup {
			return markupPart(content, was)
		}
		return textPart(content, was)
	case !n.static:
		return f.element(n, was, in)
	case was != nil && was.writtenFrom == n && f.setting.Language == f.engine.shown.setting.Language:
		return was
	}
	p := markupPart(f.setting.HTML(n), was)
	p.writtenFrom = n
	return p
}

func (f *frame) element(n *Node, was *part, in parent) *part {
	if was != nil && (was.tag != n.Tag || was.key != n.key) {
		was = nil
	}
	f.timers = append(f.timers, n.Timers...)
	self := parent{isSVG: in.isSVG || n.Tag == "svg", onShow: was != nil}

	first, places := len(f.children), n.Children
	for len(places) > 0 && places[len(places)-1] == nil {
		places = places[:len(places)-1] // it keeps no sibling in its place
	}
	for i, child := range places {
		converted := f.convert(child, was.child(i), self)
		f.children = append(f.children, converted)
	}
	children := f.children[first:]
	f.children, f.attrs = f.children[:first], f.setting.appendAttrs(f.attrs[:0], n)
	if n.key != "" && in.isSVG && in.onShow && (was == nil || slices.Contains(was.attrs, arrived)) {
		f.attrs = append(f.attrs, arrived)
	}

	p, events := was, n.events()
	if was == nil || !slices.Equal(was.children, children) || !slices.Equal(was.attrs, f.attrs) || !slices.Equal(was.events, events) {
		p = &part{kind: kind{tag: n.Tag, key: n.key}, attrs: slices.Clone(f.attrs), events: events, children: slices.Clone(children)}
		p.follow(was, f.engine, self.isSVG)
	}
	if p.listener != nil {
		p.listener.node, p.listener.frame = n, f
	}
	if n.Field != nil {
		f.fields = append(f.fields, p.listener)
	}
	return p
}

// events names those that the node must hear.
func (n *Node) events() (events []string) {
	if n.Field != nil {
		events = []string{"input", "change"}
	}
	for _, handler := range n.Handlers {
		if !slices.Contains(events, handler.Event) {
			events = append(events, handler.Event)
		}
	}
	return events
}

// listener lasts as long as its element. go-app keeps a handler's first closure
// for ever, so handlers hold this, and each frame that has the element renews it.
type listener struct {
	element app.UI
	node    *Node
	frame   *frame
}
