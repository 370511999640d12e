package class

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"corro/app/address"
	"corro/app/parcel"
	"corro/app/progress"
	"corro/app/result"
	"corro/app/text"
)

// inbox is a pasted text, and the links in it.
type inbox struct {
	pasted, text string
	// fragments are the results as their links carry them, whole or not, and places where each starts.
	fragments []string
	places    []int
	// senders has the line that names each one's sender, if any does.
	senders []string
	// strays are the messages that bring no result that this version knows.
	strays []progress.Stray
	// passed are the other links, each once: they seem to be in signatures or quotations.
	passed []string
	// strayPlaces are where the links with none start, before they are sifted.
	strayPlaces []int
}

const (
	// checksumEnd is how much of a fragment tells one result from another, and longestNamed how much of any other link is kept.
	checksumEnd, longestNamed = len(result.Label) + 11, 80
	// longestPart is the most kept of a sender, or of the words on one side of a link.
	longestPart = 90
)

// unmangle undoes what mail programs and their link checkers do to a result's label.
func unmangle(pasted string) string {
	for _, inserted := range []string{"\r", "=\n", "\u00ad", "\u200b", "<wbr>"} {
		pasted = strings.ReplaceAll(pasted, inserted, "")
	}
	for _, lineEnd := range []string{"<br>\n", "<br>"} {
		pasted = strings.ReplaceAll(pasted, lineEnd, "\n")
	}
	for _, label := range []string{"result1%2D", "result1%2d", "result1%252D", "-23result1-2D", "result1–", "result1—"} {
		pasted = strings.ReplaceAll(pasted, label, result.Label)
	}
	return pasted
}

// readInbox finds every link in a text, though it be wrapped, quoted or inside another.
func readInbox(pasted string) *inbox {
	lines := strings.Split(unmangle(pasted), "\n")
	depths := make([]int, len(lines))
	for i, line := range lines {
		bare := strings.TrimLeft(line, " \t>")
		if depths[i] = strings.Count(line[:len(line)-len(bare)], ">"); bare != signatureMark {
			bare = strings.TrimRight(bare, " \t")
		}
		lines[i] = bare
	}
	in := &inbox{pasted: pasted, text: strings.Join(lines, "\n") + " "}
	// start is where the address being read began, if there is one.
	start := -1
	for i := 0; i < len(in.text) && !in.overflows(); i++ {
		rest := in.text[i:]
		switch {
		case rest[0] == 'r' && (rest[1] == 'e' || rest[1] == '\n') && in.readLabel(i):
			start = -1
		case start < 0 && isAddress(rest):
			start = i
		case start >= 0 && (strings.IndexByte(" \t<>\"", rest[0]) >= 0 || rest[0] == '\n' && (rest[1] == '\n' || isAddress(rest[1:]))):
			in.readAddress(start, i)
			start = -1
		}
	}
	if in.links() > 0 && !in.overflows() {
		all := in.strays
		in.strays = in.sift(lines, depths)
		for _, stray := range all {
			if !slices.Contains(in.strays, stray) && !slices.Contains(in.passed, stray.Link) {
				in.passed = append(in.passed, stray.Link)
			}
		}
	}
	return in
}

// spellOut writes into a paste's plain text each result that its rich text hides behind words.
// It follows the two together, so that each result lands in its own message.
func spellOut(markup, plain string) string {
	if !strings.Contains(markup, "result1") {
		return plain
	}
	// reach is how far ahead the plain text is searched.
	const reach = 2000
	var spelled strings.Builder
	var hidden string
	for _, piece := range strings.Split(markup, "<") {
		tag, shown, _ := strings.Cut(piece, ">")
		ahead := plain[:min(reach, len(plain))]
		if _, target, linked := strings.Cut(tag, `href="`); linked {
			target, _, _ = strings.Cut(target, `"`)
			for _, fragment := range readInbox(target).fragments {
				if !strings.Contains(ahead, fragment) {
					hidden += " " + fragment + " "
				}
			}
		}
		shown, _, _ = strings.Cut(strings.TrimSpace(shown), "&")
		if skipped, _, found := strings.Cut(ahead, shown); found && shown != "" {
			spelled.WriteString(skipped + hidden + shown)
			plain, hidden = plain[len(skipped)+len(shown):], ""
		}
	}
	return spelled.String() + plain + "\n\n" + hidden
}

// mostFound is the most links in one paste, repeats included.
const mostFound = 5000

func (in *inbox) links() int { return len(in.places) + len(in.strayPlaces) }

func (in *inbox) overflows() bool { return in.links() > mostFound }

func isAddress(s string) bool {
	return strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "http://")
}

// readLabel reads a result of any version, if one starts here. A line may end anywhere in its label.
func (in *inbox) readLabel(at int) bool {
	const name, longestLabel = "result", 20
	label, _, ended := strings.Cut(in.text[at:min(at+longestLabel, len(in.text))], "-")
	body := in.text[min(at+len(label)+1, len(in.text)):]
	label = strings.ReplaceAll(label, "\n", "")
	version, named := strings.CutPrefix(label, name)
	switch {
	case !ended || !named || version == "" || strings.Trim(version, "0123456789") != "":
		return false
	case label+"-" == result.Label:
		in.fragments, in.places = append(in.fragments, result.Label+parcel.Unwrap(body)), append(in.places, at)
	default:
		in.addStray("newer", at, label+"-"+parcel.Unwrap(body))
	}
	return true
}

// readAddress names a link with no label. One to this page has been cut, unless it brings something else.
func (in *inbox) readAddress(start, end int) {
	link, _, _ := strings.Cut(in.text[start:end], "\n")
	link = strings.TrimRight(link, ".,;:!?)]'*")
	if _, inner, checked := strings.Cut(link, "=http"); checked {
		inner, _, _ = strings.Cut(inner, "&")
		if plain, err := url.QueryUnescape(inner); err == nil {
			link = "http" + plain
		}
	}
	fault := "foreign"
	path, fragment, _ := strings.Cut(link, "#")
	for _, language := range text.Languages() {
		leadsTo := func(page string) bool { return strings.Contains(path+"/", "/"+string(language)+"/"+page) }
		if leadsTo(address.Class().Path) && len(fragment) < len(result.Label) {
			fault = "cut"
		} else if leadsTo(address.Practice("").Path) || leadsTo(address.LessonsPath) {
			fault = "task"
		}
	}
	in.addStray(fault, start, link)
}

func (in *inbox) addStray(fault string, at int, link string) {
	in.strays, in.strayPlaces = append(in.strays, newStray(fault, link)), append(in.strayPlaces, at)
}

// refused names the fragment with this index, which could not be read or judged.
func (in *inbox) refused(index int, err error) progress.Stray {
	at, fragment := in.places[index], in.fragments[index]
	// The words that follow a cut link pass for more of it, and make it look changed.
	unbroken := in.text[at:min(at+2*len(fragment), len(in.text))]
	for _, end := range []string{" ", "\n\n", "\nhttp"} {
		unbroken, _, _ = strings.Cut(unbroken, end)
	}
	unbroken = strings.ReplaceAll(unbroken, "\n", "")
	fault := "changed"
	switch {
	case errors.Is(err, result.ErrUnsound):
		fault = "unsound"
	case errors.Is(err, parcel.ErrCut) || len(unbroken) < len(fragment):
		fault, fragment = "cut", fragment[:min(len(fragment), len(unbroken))]
	}
	stray := newStray(fault, fragment)
	stray.Near = in.near(at, in.senders[index])
	return stray
}

// newStray keeps the beginning of a link.
func newStray(fault, link string) progress.Stray {
	longest := longestNamed
	if strings.HasPrefix(link, "result") {
		longest = checksumEnd
	}
	return progress.Stray{Fault: fault, Link: result.Tidy(link, longest)}
}

// near returns what may tell whose link this is: the line that names its
// sender, the words before the link, and those that end its line.
func (in *inbox) near(at int, sender string) string {
	const reach, mostWords = 1500, 10
	lead := in.text[max(0, at-reach):at]
	if i := strings.LastIndex(lead, sender); sender != "" && i >= 0 {
		lead = lead[i+len(sender):]
	}
	above := strings.Fields(lead)
	for len(above) > 0 && isLink(above[len(above)-1]) {
		above = above[:len(above)-1]
	}
	first := len(above)
	for first > 0 && len(above)-first < mostWords && !isLink(above[first-1]) {
		first--
	}
	line, next, _ := strings.Cut(in.text[at:min(at+reach, len(in.text))], "\n")
	_, after, _ := strings.Cut(line, " ")
	if len(above) == 0 && sender == "" {
		after = cmp.Or(strings.TrimSpace(after), next)
	}
	said := ""
	for _, part := range []string{sender, strings.Join(above[first:], " "), strings.Join(slices.DeleteFunc(strings.Fields(after), isLink), " ")} {
		if part != "" {
			said += " … " + result.Tidy(part, longestPart)
		}
	}
	return strings.TrimPrefix(said, " … ")
}

// isLink reports whether a word is part of a link, as the last piece of a wrapped one may be.
func isLink(word string) bool {
	mixed := strings.ContainsFunc(word, unicode.IsDigit) && strings.ContainsFunc(word, unicode.IsUpper) && len(word) > 5
	return strings.Contains(word, "://") || (mixed || len(word) > 30) && !strings.Contains(word, "@")
}
