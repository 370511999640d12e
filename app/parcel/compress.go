package parcel

import "encoding/binary"

// The compression is LZ77 over the common text and then the value, written out
// because compress/flate would weigh on every first visit. A byte below escape
// stands for itself, and escape for the byte after it. One above it repeats
// shortestRepeat bytes or more, from as far back as the varint after it says.
const (
	escape         = 0x80
	shortestRepeat = 4
	longestRepeat  = shortestRepeat + 0xff - (escape + 1)
	longestPlain   = 1 << 17
	// mostTries bounds the search for a repeat.
	mostTries = 64
)

func compress(common string, plain []byte) (packed []byte) {
	all := common + string(plain)
	places := map[string][]int{}
	for at, indexed := len(common), 0; at < len(all); {
		for ; indexed < at && indexed+shortestRepeat <= len(all); indexed++ {
			start := all[indexed : indexed+shortestRepeat]
			places[start] = append(places[start], indexed)
		}
		earlier, length, from := places[all[at:min(at+shortestRepeat, len(all))]], 0, 0
		for _, place := range earlier[max(0, len(earlier)-mostTries):] {
			n := 0
			for n < longestRepeat && at+n < len(all) && all[place+n] == all[at+n] {
				n++
			}
			if n >= length {
				length, from = n, place
			}
		}
		switch {
		case length > 0:
			packed = binary.AppendUvarint(append(packed, byte(escape+1+length-shortestRepeat)), uint64(at-from))
		case all[at] >= escape:
			packed = append(packed, escape, all[at])
		default:
			packed = append(packed, all[at])
		}
		at += max(length, 1)
	}
	return packed
}

func expand(common string, packed []byte) (plain []byte, sound bool) {
	all := []byte(common)
	for len(packed) > 0 && len(all)-len(common) <= longestPlain {
		code, rest := packed[0], packed[1:]
		distance, size := binary.Uvarint(rest)
		switch {
		case code < escape:
			all, packed = append(all, code), rest
		case code == escape && len(rest) > 0:
			all, packed = append(all, rest[0]), rest[1:]
		case size > 0 && distance > 0 && distance <= uint64(len(all)):
			for range int(code) - (escape + 1) + shortestRepeat {
				all = append(all, all[len(all)-int(distance)])
			}
			packed = rest[size:]
		default:
			return nil, false
		}
	}
	return all[len(common):], len(packed) == 0
}
