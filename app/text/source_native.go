//go:build !js

package text

import (
	"fmt"
	"hash/crc32"
	"os"
	"sync"
)

// resolve returns a words file's text, which outside the browser is embedded whole.
func resolve(embedded string, _ Language) string { return embedded }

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
