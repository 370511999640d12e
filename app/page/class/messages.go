package class

import (
	"strings"

	"corro/app/progress"
	"corro/app/result"
)

// This file parts a pasted text into messages, to name those that gave no result. Pasted mail has no
// sure marks, so in doubt a link is named: a false alarm costs less than a pupil who is missed.

// message is a mail, or a stretch of text with no sender, such as a list.
type message struct {
	// first is the index of its first line, and named how many strays come before it.
	first, named int
	// depth is how many quotation marks its own lines have.
	depth int
	// mail is set if its first line names the sender.
	mail bool
	// owes is set once it surely is a message: by a heading's second line, or by a link that is passed over.
	owes bool
	// replies is set if it quotes another, and quoting while it does.
	replies, quoting bool
	// answered is set by a result of its own, and relays by one that it quotes.
	answered, relays bool
}

// sift keeps one stray for each mail that gave no result, and those that are in no mail.
// The lines are the text's, and depths how many quotation marks each had.
func (in *inbox) sift(lines []string, depths []int) (kept []progress.Stray) {
	var m message
	// end is where this line ends, last and before are the two lines with words above it, and results and strays those passed.
	var end, last, before, results, strays int
	var recipient, teacher string
	signing := false
	begin := func(next message) {
		if m.owes && !m.answered && !m.relays && len(kept) == m.named {
			kept = append(kept, progress.Stray{Fault: "none", Near: result.Tidy(lines[m.first], longestPart)})
		}
		m, recipient = next, ""
		m.named = len(kept)
	}
	for i, line := range lines {
		if end += len(line) + 1; line == "" {
			signing = false
			continue
		}
		depth, left := depths[i], depths[i] < depths[last]
		if !m.mail && !m.answered && !m.replies { // marked lines have no reply yet to be under
			m.depth = max(m.depth, depth)
		}
		// Outlook quotes with no marks: under a rule, or just as a mail from whoever is sent the results.
		from, to := startsWith(line, "From:|De:"), startsWith(line, "To:|Para:")
		introduces := introducesQuote(line) || from && (nameIn(line) == teacher || recipient == "" && startsWith(lines[last], quoteRules))
		switch {
		case depth > m.depth, introduces && depth == m.depth && !m.replies && i > 0:
			if m.mail && m.answered && !m.replies { // all above the quotation is surely this one mail
				kept = kept[:m.named]
			}
			m.replies, m.quoting = true, true
		case introduces:
			begin(message{first: i, depth: depth + 1, mail: true})
		case from:
			begin(message{first: i, depth: depth, mail: true})
		case startsWith(line+",", "to me,|para mí,"): // Gmail's heading ends so, under the sender and the time
			begin(message{first: before, mail: true, owes: true})
		case isChatLine(line), left && (!m.mail || depth < m.depth):
			begin(message{first: i, depth: depth})
		case left:
			m.quoting = false
		case m.mail && !m.replies && (to || startsWith(line, "Subject:|Asunto:")):
			if m.owes = true; to {
				recipient = nameIn(line)
			}
		}
		before, last, signing = last, i, signing || startsWith(line, signatures) || line == signatureMark

		sender := ""
		if m.mail {
			sender = lines[m.first]
		}
		for ; results < len(in.places) && in.places[results] < end; results++ {
			// Nothing ends an unmarked quotation, but a result under the teacher's links is somebody else's.
			if m.quoting && depth <= m.depth && m.owes {
				begin(message{first: i})
				sender = ""
			}
			in.senders = append(in.senders, sender)
			if m.relays = m.quoting; !m.quoting {
				m.answered = true
			}
			if recipient != "" {
				teacher = recipient
			}
		}
		for ; strays < len(in.strays) && in.strayPlaces[strays] < end; strays++ {
			stray := &in.strays[strays]
			signed := stray.Fault == "foreign" && (signing || m.mail && m.answered && !startsWith(stray.Link, documents))
			if stray.Fault != "newer" && (m.quoting || signed || m.mail && len(kept) > m.named) {
				m.owes = true
				continue
			}
			stray.Near = in.near(in.strayPlaces[strays], sender)
			kept = append(kept, *stray)
		}
	}
	begin(message{})
	return kept
}

// The ways in which a line, or a link, may start.
const (
	quoteRules = "________________________________|-----Original|-----Mensaje original"
	signatures = "Sent from |Enviado desde |Get Outlook|Obtener Outlook"
	documents  = "https://docs.|https://drive.|https://1drv."
)

// signatureMark is the line that mail programs put over a signature.
const signatureMark = "-- "

// startsWith takes its alternatives between bars.
func startsWith(line, starts string) bool {
	for starts != "" {
		var start string
		if start, starts, _ = strings.Cut(starts, "|"); strings.HasPrefix(line, start) {
			return true
		}
	}
	return false
}

func introducesQuote(line string) bool {
	return strings.HasSuffix(line, "wrote:") || strings.HasSuffix(line, "escribió:")
}

// isChatLine recognises "[12:03] Ana: …" and "4/1/27, 12:03 - Ana: …".
func isChatLine(line string) bool {
	return strings.HasPrefix(strings.TrimLeft(line, "[0123456789/.,- "), ":") && strings.Contains(line, ": ")
}

// nameIn returns whom a From or To line names.
func nameIn(line string) string {
	_, name, _ := strings.Cut(line, ":")
	name, _, _ = strings.Cut(name, " <")
	return name
}
