package gamelab

import (
	"strings"

	"corro/app/game/piles"
	"corro/app/game/piles/figure"
	"corro/app/text"
	"corro/app/view"
	"corro/solver/nim"
)

// listed is how many safe numbers show a pattern.
const listed = 5

// lone is the size of the one pile that can be played.
func (w *why) lone() int64 { return w.Piles[w.reason.Pile] }

func (w *why) takeAll() {
	switch {
	case w.Race > 0:
		w.say("race.all"+w.ending, "top", piles.Top(w.Rules))
		w.concludeLone()
	case w.reason.Safe:
		w.say("last")
	default:
		w.conclude("all" + w.ending)
	}
	w.strip()
}

// bundles explains bundles, threes and parity, which differ only in why a move cannot keep a bundle whole.
func (w *why) bundles() {
	d := w.reason.Bundled
	cause := strings.TrimSuffix(string(w.reason.Strategy), "-and-one")
	switch {
	case w.Race > 0:
		w.say("race."+cause, "size", d.Divisor)
		w.say("race.steps"+w.ending, "size", d.Divisor, "top", piles.Top(w.Rules))
		w.toSay()
		if w.Race <= 999_999 {
			w.box.Add(figure.CountBack{Said: w.Said(), Top: piles.Top(w.Rules), Step: d.Divisor, Goal: w.Race}.Draw())
		}
		w.concludeLone()
		return
	case w.reason.Safe && d.Quotient == 0: // only the one set aside is left
		w.say("last")
	default:
		key := "division"
		if w.LastLoses {
			key = "division.last"
		}
		w.say(cause+w.ending, "size", d.Divisor)
		w.equate(division(key, w.lone(), d))
		w.conclude("bundles")
	}
	w.strip()
}

// toSay lists the safe numbers that a race has ahead, from the nearest that a move could reach.
func (w *why) toSay() {
	ahead := piles.Spoken(w.Rules, w.SafeBelow(w.lone()-w.Take.Least(), listed+1)...)
	if len(ahead) > listed {
		w.say("race.say.more", "list", text.JoinNumbers(", ", ahead[:listed]))
	} else if len(ahead) > 0 {
		w.say("race.say", "list", text.AndNumbers(ahead), "n", len(ahead))
	}
}

// concludeLone words the case of a pile, or a race, whose safe numbers have been given.
func (w *why) concludeLone() {
	n, left := w.lone(), w.lone()-w.reason.Move.Take
	w.conclude(piles.Raced(w.Rules, "set"), "n", piles.Spoken(w.Rules, n)[0], "said", w.Race-left)
}

// shortRule explains a rule that its words prove, and lists what it makes safe.
func (w *why) shortRule() {
	w.say(string(w.reason.Strategy), "safe", piles.SayFirstSafe(w.Rules, listed))
	w.concludeLone()
	w.strip()
}

func (w *why) table() {
	if w.reason.Strategy == nim.NoKnownRule {
		w.say("no-rule")
	}
	if w.say(piles.Raced(w.Rules, "set"+w.ending)); w.Race > 0 {
		w.toSay()
	}
	w.concludeLone()
	whole := w.strip()
	switch pattern := w.SafePattern(); {
	case pattern.Period > 0 && w.Race > pattern.Preperiod+pattern.Period:
		w.say("race.pattern", "period", pattern.Period, "from", w.Race-pattern.Preperiod)
		if !whole { // the counting back starts at the goal
			w.window(pattern, false)
		}
	case pattern.Period > 0 && w.Race == 0 && w.lone() >= w.Take.Most(): // a smaller pile is not yet under the whole rule
		w.repeats("pattern.safe", pattern, false)
	case !whole:
		w.say(piles.Raced(w.Rules, "pattern.table"))
		w.window(pattern, false)
	}
}

// method gives the hint, where that is the whole argument.
func (w *why) method() { w.box.Add(view.Say("p", piles.SayMethod(w.Position))) }

// sum explains the rules in which a move limits the next.
func (w *why) sum() {
	terms, key := w.reason.Terms, "sum."+string(w.Take.Name())
	if len(terms) == 0 {
		w.method()
		return
	}
	total, parts := w.lone(), text.JoinNumbers(" + ", terms)
	if w.LastLoses {
		if w.say(piles.Raced(w.Rules, "sum.aside"), "top", piles.Top(w.Rules)); w.Race > 0 {
			total--
		} else {
			parts = whyWords.Say("sum.and-one", "parts", parts)
		}
	}
	w.say(key, "what", whyWords.Say(piles.Raced(w.Rules, "sum.what"+w.ending), "top", piles.Top(w.Rules)))
	if terms[0] < total {
		w.equate(whyWords.Say("sum", "n", total, "parts", parts))
	} else {
		w.say("sum.single", "n", total)
	}
	w.box.Add(figure.Parts{Terms: terms, Reach: w.Reach(0)}.Draw())
	w.say("sum.break")
	w.exchange()
	w.box.Add(view.El("details.reveal", view.Say("summary", whyWords.Say("sum.reach")),
		view.Say("div", whyWords.Say("sum.proof", "gap", whyWords.Say(key+".gap")))))
	w.conclude(piles.Raced(w.Rules, "sum"), "part", terms[len(terms)-1], "reach", w.Reach(0))
	if w.LastLoses {
		w.say("sum.starts.none")
	} else {
		w.say("sum.starts", "safe", piles.SayFirstSafe(w.Rules, listed+1))
	}
}

// exchange shows a part being broken into, and the answer, from the next safe position.
func (w *why) exchange() {
	safe := w.Position
	if !w.reason.Safe {
		safe = w.After(w.reason.Move)
	}
	terms := safe.Reason().Terms
	if len(terms) == 0 || safe.Over() {
		return
	}
	part := terms[len(terms)-1]
	theirs := min(safe.Reach(0), max(part/5, 1))
	next := safe.After(nim.Move{Take: theirs}).Reason()
	if left := next.Terms[min(len(terms)-1, len(next.Terms)):]; len(left) > 0 {
		w.say("sum.example", "part", part, "theirs", theirs, "parts", text.JoinNumbers(" + ", left), "yours", next.Move.Take)
	}
}

func division(key string, n int64, d nim.Division) text.Phrase {
	return whyWords.Say(key, "n", n, "count", d.Quotient, "size", d.Divisor, "over", d.Remainder)
}
