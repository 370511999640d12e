package figure

import (
	"slices"

	"corro/app/text"
	"corro/solver/nim"
)

// PileName is "Pile 1" for the pile with index 0.
func PileName(pile int) text.Phrase { return pileWords.Say("pile", "n", pile+1) }

// Pieces is "3 matches" or "3 counters".
func Pieces(n int64, counters bool) text.Phrase {
	if counters {
		return pileWords.Say("counters", "n", n)
	}
	return pileWords.Say("matches", "n", n)
}

// divide bundles a pile, leaving out what is set apart.
func (l Layout) divide(size int64) nim.Division { return nim.Divide(max(size-l.apart, 0), l.size) }

// Describe says in words all that the picture shows.
func (p Piles) Describe() text.Phrase {
	var sentences []text.Phrase
	for pile, size := range p.Sizes {
		sentence := p.describePile(size)
		if p.Measure != "" {
			sentence = text.Join(": ", pileWords.Say(string(p.Measure)), sentence)
		}
		if len(p.Sizes) > 1 {
			sentence = text.Join(": ", PileName(pile), sentence)
		}
		sentences = append(sentences, sentence)
	}
	switch p.Layout.kind {
	case inMirror:
		sentences = append(sentences, p.describeMirror())
	case inBinary:
		sentences = append(sentences, p.describeColumns())
	default:
	}
	moves, _ := p.takings()
	for _, move := range slices.Backward(moves) {
		var from text.Phrase
		if len(p.Sizes) > 1 {
			from = pileWords.Say("say.from", "n", move.Pile+1)
		}
		sentences = append(sentences, pileWords.Say("say."+move.name, "n", move.Take, "from", text.Spaced(from)))
	}
	if len(moves) > 1 && len(p.Sizes) == 1 {
		sentences = append(sentences, pileWords.Say("say.sum", "theirs", p.Theirs.Take, "yours", p.Yours.Take, "sum", p.Theirs.Take+p.Yours.Take))
	}
	if p.Layout.column > 0 {
		sentences = append(sentences, pileWords.Say("say.column", "n", p.Layout.column))
	}
	if p.Layout.pile > 0 {
		sentences = append(sentences, pileWords.Say("say.pile", "n", p.Layout.pile))
	}
	return text.Join(" ", sentences...)
}

func (p Piles) describePile(size int64) text.Phrase {
	pieces := Pieces(size, p.Counters)
	switch {
	case size == 0:
	case p.Layout.kind == inBundles:
		var parts []text.Phrase
		d := p.Layout.divide(size)
		if p.Layout.apart > 0 {
			parts = append(parts, pileWords.Say("say.last"))
		}
		parts = append(parts, pileWords.Say("say.bundles", "n", d.Quotient, "size", d.Divisor))
		if d.Remainder > 0 {
			parts = append(parts, pileWords.Say("say.over", "n", d.Remainder))
		} else {
			parts = append(parts, pileWords.Say("say.exact"))
		}
		return pileWords.Say("say.split", "pieces", pieces, "parts", text.And(parts...))
	case p.Layout.kind == inBinary:
		return pileWords.Say("say.split", "pieces", pieces, "parts", text.JoinNumbers(" + ", nim.Split(size)))
	}
	return pileWords.Say("say.plain", "pieces", pieces)
}

func (p Piles) describeMirror() text.Phrase {
	most, least := slices.Max(p.Sizes), slices.Min(p.Sizes)
	if most == least {
		return pileWords.Say("say.level")
	}
	return pileWords.Say("say.excess", "pile", slices.Index(p.Sizes, most)+1, "n", most-least)
}

func (p Piles) describeColumns() text.Phrase {
	if p.Layout.unjudged {
		return nil
	}
	odd := nim.Split(nim.Position{Piles: p.Sizes}.Reason().Sum)
	if odd == nil {
		return pileWords.Say("say.paired")
	}
	return pileWords.Say("say.unpaired", "n", len(odd), "sizes", text.AndNumbers(odd))
}
