package parcel

import (
	"encoding/binary"
	"slices"
	"strings"
)

const (
	alphabet     = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	base         = uint64(len(alphabet))
	blockBytes   = 8
	blockLetters = 11
	// wrapping is what a program may put inside a long word to break it over lines.
	wrapping = " \t\r\n>\u00ad\u200b"
)

// spell writes bytes in base 62, a block at a time, with zeros to fill the last.
func spell(data []byte) string {
	var letters []byte
	for chunk := range slices.Chunk(data, blockBytes) {
		var block [blockBytes]byte
		var word [blockLetters]byte
		copy(block[:], chunk)
		n := binary.BigEndian.Uint64(block[:])
		for i := range slices.Backward(word[:]) {
			word[i], n = alphabet[n%base], n/base
		}
		letters = append(letters, word[:]...)
	}
	return string(letters)
}

// unspell reads so many bytes from the start of a text, and reports whether it has them.
func unspell(text string, size int) (data []byte, whole bool) {
	var n uint64
	letters := 0
	for _, r := range text {
		digit := strings.IndexRune(alphabet, r)
		if digit < 0 && strings.ContainsRune(wrapping, r) {
			continue
		}
		if digit < 0 {
			break
		}
		n = n*base + uint64(digit)
		if letters++; letters%blockLetters == 0 {
			if data, n = binary.BigEndian.AppendUint64(data, n), 0; len(data) >= size {
				return data[:size], true
			}
		}
	}
	return nil, false
}
