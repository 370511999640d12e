// Package view describes a page as a tree of plain values, which is written as
// HTML at build time, handed to go-app in the browser, and driven by tests.
//
// A page draws its whole tree from its state after every event. Children are
// matched by position, and a nil child keeps its place, so a part that comes
// and goes does not disturb its siblings or their focus.
package view

import (
	"math"
	"strconv"
	"strings"

	"corro/app/address"
	"corro/app/text"
)

// Node is an HTML or SVG element or, with no Tag, a phrase.
type Node struct {
	Tag      string
	Classes  string
	Attrs    []Attr
	Children []*Node
	Phrase   text.Phrase
	// Target is where a link leads.
	Target *address.Address
	// Field is the value that an input, select or textarea shows.
	Field    *string
	Handlers []Handler
	Timers   []Timer
	// Inert is set on a control that stays focusable but does nothing for now.
	Inert bool

	key    string
	static bool
}

// Attr is an attribute whose value is either Value or, if set, Phrase.
type Attr struct {
	Name, Value string
	Phrase      text.Phrase
}

// El returns an element. Its name may carry classes: "p.note.small".
// Elements inside an "svg" are SVG.
func El(name string, children ...*Node) *Node {
	tag, classes, _ := strings.Cut(name, ".")
	return &Node{Tag: tag, Classes: strings.ReplaceAll(classes, ".", " "), Children: children}
}

// Text returns a phrase as a node, or nil for the nil phrase. A phrase with
// markup is wrapped in a span or, if it holds paragraphs, in a div.prose.
func Text(phrase text.Phrase) *Node {
	if phrase == nil {
		return nil
	}
	return &Node{Phrase: phrase}
}

// Say returns an element that holds one phrase.
func Say(name string, phrase text.Phrase) *Node { return El(name, Text(phrase)) }

// Link returns a link, named as in El, to a page of the site.
func Link(name string, to address.Address, children ...*Node) *Node {
	n := El(name, children...)
	n.Target = &to
	return n
}

// If returns the node when the condition holds, and an empty place otherwise.
func If(condition bool, n *Node) *Node {
	if condition {
		return n
	}
	return nil
}

// Add appends children.
func (n *Node) Add(children ...*Node) *Node {
	n.Children = append(n.Children, children...)
	return n
}

// Class adds a class when the condition holds.
func (n *Node) Class(class string, condition bool) *Node {
	switch {
	case !condition || class == "":
	case n.Classes == "":
		n.Classes = class
	default:
		n.Classes += " " + class
	}
	return n
}

// Set sets an attribute, unless the value is empty. The content security
// policy forbids "style": use classes and SVG attributes.
func (n *Node) Set(name, value string) *Node {
	if value != "" {
		n.addAttr(Attr{Name: name, Value: value})
	}
	return n
}

// Int sets an attribute to a whole number.
func (n *Node) Int(name string, value int64) *Node {
	return n.Set(name, strconv.FormatInt(value, 10))
}

// Num sets an attribute to a coordinate.
func (n *Node) Num(name string, value float64) *Node { return n.Set(name, Coord(value)) }

// Bool sets an attribute such as aria-pressed to "true" or "false".
func (n *Node) Bool(name string, value bool) *Node { return n.Set(name, strconv.FormatBool(value)) }

// Flag sets a boolean attribute, such as open or hidden, when on is true.
func (n *Node) Flag(name string, on bool) *Node {
	if on {
		n.Set(name, "true")
	}
	return n
}

// Words sets an attribute to a phrase's plain text.
func (n *Node) Words(name string, phrase text.Phrase) *Node {
	if phrase != nil {
		n.addAttr(Attr{Name: name, Phrase: phrase})
	}
	return n
}

// addAttr starts with room for a shape's usual four, which append would reach in three steps.
func (n *Node) addAttr(attr Attr) {
	if n.Attrs == nil {
		n.Attrs = make([]Attr, 0, 4)
	}
	n.Attrs = append(n.Attrs, attr)
}

// Label gives the element its accessible name.
func (n *Node) Label(phrase text.Phrase) *Node { return n.Words("aria-label", phrase) }

// Hook names the element for browser tests.
func (n *Node) Hook(name string) *Node { return n.Set("data-test", name) }

// Key makes the element anew whenever the key changes, instead of patching it. One that
// so joins a figure already on show has data-arrived, for a style that waits for the rest to move.
func (n *Node) Key(key string) *Node {
	n.key = key
	return n
}

// StaticHTML marks a large part that holds no control or timer and is never edited.
// The browser then parses it as HTML, several times faster than go-app can
// build it, and a page that keeps the node pays nothing to draw it again.
func (n *Node) StaticHTML() *Node {
	n.static = true
	return n
}

// Attr returns the fixed value of an attribute, or "".
func (n *Node) Attr(name string) string {
	for _, attr := range n.Attrs {
		if attr.Name == name {
			return attr.Value
		}
	}
	return ""
}

// Coord writes a coordinate to one decimal place, which is finer than a pixel
// in our figures and hides the last bits in which processors differ.
func Coord(value float64) string {
	tenths := int64(math.Round(value * 10))
	digits := make([]byte, 0, 12)
	if tenths < 0 {
		digits, tenths = append(digits, '-'), -tenths
	}
	digits = strconv.AppendInt(digits, tenths/10, 10)
	if tenths%10 != 0 {
		digits = append(digits, '.', "0123456789"[tenths%10])
	}
	return string(digits)
}
