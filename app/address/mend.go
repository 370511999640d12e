package address

import "strings"

// mendAmpersands undoes what school platforms do to the "&" of a link: they
// write it as an HTML entity, often more than once, and may then escape that.
// web/js/address.js does the same before the program runs.
func mendAmpersands(link string) string {
	var mended strings.Builder
	for {
		at := strings.IndexAny(link, "&%")
		if at < 0 {
			return mended.String() + link
		}
		mended.WriteString(link[:at])
		link = link[at:]
		entities, _ := cutAny(link, "&", "%26")
		if rest := skipEntities(entities); rest != entities {
			mended.WriteByte('&')
			link = rest
		} else {
			mended.WriteByte(link[0])
			link = link[1:]
		}
	}
}

// skipEntities drops each "amp;" or "#38;" from the start of s.
func skipEntities(s string) string {
	for {
		rest, named := cutAny(s, "amp")
		if number, numbered := cutAny(s, "#", "%23"); numbered {
			rest, named = cutAny(number, "38", "038", "x26")
		}
		rest, ended := cutAny(rest, ";", "%3B", "%253B")
		if !named || !ended {
			return s
		}
		s = rest
	}
}

// cutAny is strings.CutPrefix for the first of several prefixes, in either case.
func cutAny(s string, prefixes ...string) (rest string, found bool) {
	for _, prefix := range prefixes {
		if len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix) {
			return s[len(prefix):], true
		}
	}
	return s, false
}
