//go:build !js

package text

import (
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"sync"
)

// resolve returns the entries of a words file, which outside the browser is embedded whole.
func resolve(embedded string, _ Language) map[string]string { return Entries(embedded) }

// Entries returns those of a words file by their keys, each on one line.
func Entries(source string) map[string]string {
	entries := map[string]string{}
	key := ""
	for line := range strings.Lines(source) {
		content := strings.Trim(line, " \t\r\n")
		switch {
		case content == "" || line[0] == '#':
		case line[0] == ' ' || line[0] == '\t':
			entries[key] = strings.TrimPrefix(entries[key]+" "+content, " ")
		default:
			key, content, _ = strings.Cut(content, ":")
			if _, taken := entries[key]; taken {
				report("text: two entries named " + key)
			}
			entries[key] = strings.TrimPrefix(content, " ")
		}
	}
	return entries
}

// report fails the test or the build.
func report(problem string) { panic(problem) }

// tracing is set by the linker when TestEveryEntryIsUsed runs a package's tests
// to hear what they say. Being part of the program, it suits Go's cache of tests.
var (
	tracing string
	traced  sync.Map
)

// trace prints, once, that an entry has been said.
func (f wordsFile) trace(key string) {
	if tracing == "" {
		return
	}
	if _, again := traced.LoadOrStore([2]string{f.source, key}, true); !again {
		fmt.Fprint(os.Stderr, traceLine(f.source, key))
	}
}

// traceLine names a file by its content, since a catalog does not know its folder.
func traceLine(source, key string) string {
	return fmt.Sprintf("said %08x %s\n", crc32.ChecksumIEEE([]byte(source)), key)
}
