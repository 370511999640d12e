package view

import (
	"html"
	"slices"
	"strings"

	"corro/app/address"
	"corro/app/text"
)

// Setting is what a tree needs to become a page.
type Setting struct {
	Language text.Language
	// Href writes a link's address.
	Href func(address.Address) string
}

type attribute struct{ name, value string }

// appendAttrs gives the element's attributes their final values.
func (s Setting) appendAttrs(attrs []attribute, n *Node) []attribute {
	if n.Classes != "" {
		attrs = append(attrs, attribute{"class", n.Classes})
	}
	if n.Target != nil {
		attrs = append(attrs, attribute{"href", s.Href(*n.Target)})
	}
	for _, attr := range n.Attrs {
		if attr.Phrase != nil {
			attr.Value = attr.Phrase.Plain(s.Language)
		}
		attrs = append(attrs, attribute{attr.Name, attr.Value})
	}
	if n.Inert {
		attrs = append(attrs, attribute{"aria-disabled", "true"})
	}
	return attrs
}

var blockTags = []string{"<p>", "<p ", "<ul", "<ol", "<dl", "<h2", "<h3", "<div", "<table", "<blockquote"}

// content returns a phrase either as one element's markup or as plain text.
func (s Setting) content(phrase text.Phrase, plainOnly bool) (content string, isMarkup bool) {
	fragment := phrase.HTML(s.Language)
	switch {
	case plainOnly || !strings.Contains(fragment, "<"):
		return text.StripTags(fragment), false
	case slices.ContainsFunc(blockTags, func(tag string) bool { return strings.Contains(fragment, tag) }):
		return `<div class="prose">` + fragment + "</div>", true
	}
	return "<span>" + fragment + "</span>", true
}

// HTML writes the tree as it stands before the program runs, with the controls
// that need the program disabled.
//
// go-app's own writer is not used: it does not escape attributes, shuffles
// them, and adds white space that would shift the text when the program starts.
func (s Setting) HTML(n *Node) string {
	var out strings.Builder
	s.write(&out, n, false, nil)
	return out.String()
}

var (
	controlTags = []string{"button", "input", "select", "textarea"}
	voidTags    = []string{"input", "br", "hr", "img", "col", "wbr"}
	flagAttrs   = []string{"checked", "disabled", "hidden", "open", "readonly", "required", "reversed"}
)

func (s Setting) write(out *strings.Builder, n *Node, inSVG bool, chosen *string) {
	if n == nil {
		return
	}
	if n.Tag == "" {
		content, isMarkup := s.content(n.Phrase, inSVG || chosen != nil)
		if !isMarkup {
			content = html.EscapeString(content)
		}
		out.WriteString(content)
		return
	}
	set := func(name, value string) {
		writeAll(out, " ", name)
		if !slices.Contains(flagAttrs, name) {
			writeAll(out, `="`, html.EscapeString(value), `"`)
		}
	}
	writeAll(out, "<", n.Tag)
	for _, attr := range s.appendAttrs(make([]attribute, 0, 8), n) {
		set(attr.name, attr.value)
	}
	if slices.Contains(controlTags, n.Tag) {
		set("disabled", "")
	}
	switch {
	case n.Tag == "input" && *n.Field != "":
		set("value", *n.Field)
	case n.Tag == "select":
		chosen = n.Field
	case n.Tag == "option" && n.Attr("value") == *chosen:
		out.WriteString(" selected")
	}
	out.WriteString(">")
	if slices.Contains(voidTags, n.Tag) {
		return
	}
	for _, child := range n.Children {
		s.write(out, child, inSVG || n.Tag == "svg", chosen)
	}
	writeAll(out, "</", n.Tag, ">")
}

func writeAll(out *strings.Builder, pieces ...string) {
	for _, piece := range pieces {
		out.WriteString(piece)
	}
}
