package view

// Event is what a handler may need to know of a browser event.
type Event struct {
	// Key is the key pressed, as the browser names it.
	Key string
	// Pick is the data-pick value at or above the event's target.
	Pick string
	// Second is set for the second half of a double click.
	Second bool
	// Markup is the HTML form of what is being pasted, if it has one.
	Markup string
	// Open is whether a details element is now open.
	Open bool
	// X and Y are where an SVG element was clicked, in its own coordinates.
	X, Y float64
}

// Handler reacts to one kind of event, and reports whether it changed anything.
type Handler struct {
	Event  string
	Handle func(Event) bool
}

func (n *Node) on(event string, handle func(Event)) *Node {
	n.Handlers = append(n.Handlers, Handler{event, func(e Event) bool {
		handle(e)
		return true
	}})
	return n
}

// OnClick acts when the element is clicked, tapped or activated by keyboard.
func (n *Node) OnClick(act func()) *Node { return n.on("click", func(Event) { act() }) }

// OnSingleClick is OnClick for a control that puts another in its place, which
// the second half of a double click would press unseen.
func (n *Node) OnSingleClick(act func()) *Node { return n.OnClick(act).Single() }

// Single makes the handlers added so far ignore the second half of a double click.
func (n *Node) Single() *Node {
	for i, h := range n.Handlers {
		n.Handlers[i].Handle = func(e Event) bool { return !e.Second && h.Handle(e) }
	}
	return n
}

// OnSubmit acts when a form is sent, by its button or by Enter in a field.
func (n *Node) OnSubmit(act func()) *Node { return n.on("submit", func(Event) { act() }) }

// OnChange acts when a bound select is chosen from, or a changed field is left.
// Enter only sends the field's form, whose OnSubmit must do as much.
func (n *Node) OnChange(act func()) *Node { return n.on("change", func(Event) { act() }) }

// OnInput acts on each keystroke in a bound field, or each move of a slider.
func (n *Node) OnInput(act func()) *Node { return n.on("input", func(Event) { act() }) }

// OnPaste acts, in place of OnInput, once a paste's text is in a field's variable. It is given the paste's HTML.
func (n *Node) OnPaste(act func(markup string)) *Node {
	return n.on("paste", func(e Event) { act(e.Markup) })
}

// OnToggle acts when a details element opens or closes.
func (n *Node) OnToggle(act func(open bool)) *Node {
	return n.on("toggle", func(e Event) { act(e.Open) })
}

// OnPoint acts when an SVG element is clicked, with the point in its coordinates.
func (n *Node) OnPoint(act func(x, y float64)) *Node {
	return n.on("click", func(e Event) { act(e.X, e.Y) })
}

// OnPick acts when a descendant with a data-pick attribute is clicked. Figures
// mark their parts that way and stay free of behaviour.
func (n *Node) OnPick(act func(pick string)) *Node {
	n.Handlers = append(n.Handlers, Handler{"click", func(e Event) bool {
		if e.Pick != "" {
			act(e.Pick)
		}
		return e.Pick != ""
	}})
	return n
}

// OnHover acts when the mouse enters a descendant with a data-pick attribute,
// and with "" when it is over none.
func (n *Node) OnHover(act func(pick string)) *Node {
	return n.on("pointerover", func(e Event) { act(e.Pick) }).on("pointerleave", func(Event) { act("") })
}

// OnKey offers each key pressed without Ctrl, Alt or Meta. When act takes the
// key, by returning true, the browser does nothing more with it.
func (n *Node) OnKey(act func(key string) bool) *Node {
	n.Handlers = append(n.Handlers, Handler{"keydown", func(e Event) bool { return act(e.Key) }})
	return n
}

// Bind ties an input, select or textarea to a variable: what the reader enters
// is stored there before any handler runs, and what is stored there is shown.
// Every field must be bound.
func (n *Node) Bind(value *string) *Node {
	n.Field = value
	return n
}

// Off makes a control do nothing while the condition holds. Unlike a disabled
// control it keeps the focus.
func (n *Node) Off(condition bool) *Node {
	n.Inert = n.Inert || condition
	return n
}

// Direction is the way that a presenter's clicker moves a figure.
type Direction string

// The clicker's two buttons.
const (
	Forward  Direction = "forward"
	Backward Direction = "backward"
)

// Clicker lets the projector view's keys press this control. Once no such
// control is left to press, they change the step.
func (n *Node) Clicker(direction Direction) *Node { return n.Set("data-clicker", string(direction)) }

// CatchFocus offers the element as the place for the focus to go when the
// control that had it, in the same part of the page, goes away.
func (n *Node) CatchFocus() *Node { return n.Set("data-focus", "true") }

// Fire gives an event to the element's handlers, and reports whether any took it.
func (n *Node) Fire(event string, e Event) bool {
	taken := false
	for _, handler := range n.Handlers {
		if handler.Event == event && !n.Inert && handler.Handle(e) {
			taken = true
		}
	}
	return taken
}
