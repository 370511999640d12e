package pagetest

import (
	"iter"
	"strings"

	"corro/app/view"
)

// walk yields each node with its ancestors, outermost first. It goes into a
// node's child only if enter allows.
func walk(root *view.Node, enter func(parent, child *view.Node) bool) iter.Seq2[*view.Node, []*view.Node] {
	return func(yield func(*view.Node, []*view.Node) bool) {
		var visit func(n *view.Node, parents []*view.Node) bool
		visit = func(n *view.Node, parents []*view.Node) bool {
			if !yield(n, parents) {
				return false
			}
			parents = append(parents, n)
			for _, child := range n.Children {
				if child != nil && enter(n, child) && !visit(child, parents) {
					return false
				}
			}
			return true
		}
		if root != nil {
			visit(root, nil)
		}
	}
}

func all(root *view.Node) iter.Seq2[*view.Node, []*view.Node] {
	return walk(root, func(_, _ *view.Node) bool { return true })
}

// visible leaves out what is hidden, or inside a closed details element.
func visible(root *view.Node) iter.Seq2[*view.Node, []*view.Node] {
	return walk(root, func(parent, child *view.Node) bool {
		closed := parent.Tag == "details" && parent.Attr("open") == "" && child.Tag != "summary"
		return !closed && child.Attr("hidden") == ""
	})
}

// Text returns what the page shows or says, figures' labels included.
func (r *Reader) Text() string { return r.TextOf(r.Screen.Body) }

// TextOf returns the visible text of a node, with its parts set apart by spaces.
func (r *Reader) TextOf(root *view.Node) string {
	var parts []string
	for n := range visible(root) {
		if n.Attr("role") == "img" {
			parts = append(parts, r.ariaLabel(n))
		}
		parts = append(parts, n.Phrase.Plain(r.Language))
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func (r *Reader) ariaLabel(n *view.Node) string {
	for _, attr := range n.Attrs {
		if attr.Name == "aria-label" {
			return attr.Value + attr.Phrase.Plain(r.Language)
		}
	}
	return ""
}

// Label returns what a control is called.
func (r *Reader) Label(n *view.Node) string {
	if label := r.ariaLabel(n); label != "" {
		return label
	}
	return r.TextOf(n)
}

// Find returns the visible nodes that match.
func (r *Reader) Find(match func(*view.Node) bool) []*view.Node {
	var found []*view.Node
	for n := range visible(r.Screen.Body) {
		if match(n) {
			found = append(found, n)
		}
	}
	return found
}

// FindAll returns the nodes that match, those in closed folds too.
func (r *Reader) FindAll(match func(*view.Node) bool) []*view.Node {
	var found []*view.Node
	for n := range all(r.Screen.Body) {
		if match(n) {
			found = append(found, n)
		}
	}
	return found
}

// Hooks returns the text of each visible element with this data-test value.
func (r *Reader) Hooks(name string) []string {
	var texts []string
	for _, n := range r.Find(func(n *view.Node) bool { return n.Attr("data-test") == name }) {
		texts = append(texts, r.TextOf(n))
	}
	return texts
}

// Hook returns the texts of Hooks, joined by spaces: "" if there is none.
func (r *Reader) Hook(name string) string { return strings.Join(r.Hooks(name), " ") }

// Sees fails the test unless the page shows each text.
func (r *Reader) Sees(texts ...string) {
	r.t.Helper()
	r.expect(true, texts)
}

// SeesNo fails the test if the page shows any of the texts.
func (r *Reader) SeesNo(texts ...string) {
	r.t.Helper()
	r.expect(false, texts)
}

func (r *Reader) expect(shown bool, texts []string) {
	r.t.Helper()
	page := r.Text()
	for _, wanted := range texts {
		if strings.Contains(page, strings.Join(strings.Fields(wanted), " ")) != shown {
			r.t.Fatalf("want %q shown: %t, in:\n%s", wanted, shown, page)
		}
	}
}
