package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

const svgNamespace = "http://www.w3.org/2000/svg"

// frame is one drawing of the page in go-app's terms.
type frame struct {
	setting Setting
	root    *part
	// listeners are numbered in document order. go-app keeps a handler's first
	// closure for ever, so handlers hold only their number and look the part up.
	listeners []*part
	fields    []*Node
	timers    []Timer
	// staticHTML holds what each StaticHTML node was written as.
	staticHTML map[*Node]string
}

func (e *Engine) draw() *frame {
	tree, setting := e.program.Draw()
	f := &frame{setting: setting, staticHTML: map[*Node]string{}}
	f.root = e.convert(f, tree, false)
	return f
}

func textPart(text string) *part { return &part{ui: app.Text(text), text: text} }

func markupPart(markup string) *part { return &part{ui: app.Raw(markup), kind: kind{markup: markup}} }

func (e *Engine) convert(f *frame, n *Node, inSVG bool) *part {
	if n == nil {
		return textPart("")
	}
	if n.Tag == "" {
		content, isMarkup := f.setting.content(n.Phrase, inSVG)
		if isMarkup {
			return markupPart(content)
		}
		return textPart(content)
	}
	if n.static {
		return markupPart(e.staticHTML(f, n))
	}

	element := app.Elem(n.Tag)
	p := &part{kind: kind{tag: n.Tag, key: n.key}, node: n, ui: element}
	if inSVG = inSVG || n.Tag == "svg"; inSVG {
		element.XMLNS(svgNamespace)
	}
	f.setting.eachAttr(n, func(name, value string) { element.Attr(name, value) })
	f.timers = append(f.timers, n.Timers...)
	e.listen(f, p, element)
	if len(n.Children) > 0 {
		p.children = make([]*part, len(n.Children))
		body := make([]app.UI, len(n.Children))
		for i, child := range n.Children {
			p.children[i] = e.convert(f, child, inSVG)
			body[i] = p.children[i].withKey()
		}
		element.Body(body...)
	}
	return p
}

// staticHTML returns a node's HTML, from the frame on show if that has it.
func (e *Engine) staticHTML(f *frame, n *Node) string {
	if e.shown != nil && e.shown.setting.Language == f.setting.Language {
		f.staticHTML[n] = e.shown.staticHTML[n]
	}
	if f.staticHTML[n] == "" {
		f.staticHTML[n] = f.setting.HTML(n)
	}
	return f.staticHTML[n]
}

func (e *Engine) listen(f *frame, p *part, element app.HTMLElem) {
	n := p.node
	var events []string
	if n.Field != nil {
		f.fields = append(f.fields, n)
		events = append(events, "input", "change")
	}
	for _, handler := range n.Handlers {
		if !slices.Contains(events, handler.Event) {
			events = append(events, handler.Event)
		}
	}
	if len(events) == 0 {
		return
	}
	number := len(f.listeners)
	f.listeners = append(f.listeners, p)
	for _, event := range events {
		element.On(event, func(ctx app.Context, raw app.Event) {
			e.handle(ctx, e.shown.listeners[number], event, raw)
		}, app.EventScope(number))
	}
}

// withKey returns what the part's parent is given to hold.
func (p *part) withKey() app.UI {
	if p.key == "" {
		return p.ui
	}
	element := p.ui // handOver replaces p.ui before go-app asks for it
	return &keyed{ID: p.key, Content: func() app.UI { return element }}
}

// keyed makes go-app mount its content anew when ID changes. Content is a
// function because go-app compares fields deeply, and functions never match.
type keyed struct {
	app.Compo

	ID      string
	Content func() app.UI
}

func (k *keyed) CompoID() string { return k.ID }

func (k *keyed) Render() app.UI { return k.Content() }
