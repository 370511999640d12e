package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
)

// Offsets in the runtime's pcHeader and _func, as the pinned toolchain lays them out.
const (
	pcHeaderStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFuncs, headerNames, headerUnits, headerTables, headerIndex = 8, 32, 40, 56, 64

	funcName, funcStack, funcFile, funcLine, funcExtras, funcUnit, funcStartLine, funcDataCount, funcSize = 4, 16, 20, 24, 28, 32, 36, 43, 44

	// Of a function's extra tables, one serves signals, which wasm lacks, and one only annotates a panic's arguments.
	unsafePoints, liveArguments = 0, 3
	// Of the data listed after those tables, these two only let a panic print arguments.
	argumentLayout, argumentLiveness = 5, 6
)

var errUnknownTables = errors.New("the linker's table of functions is not where app/site/lines.go expects it")

// dropLineNumbers blanks the file names and line numbers in a program's memory,
// which no linker flag does, and the libraries' function names. A panic still
// names each of our own functions on its stack, without its arguments.
func dropLineNumbers(memory []byte) error {
	start := bytes.Index(memory, []byte(pcHeaderStart))
	if start < 0 || start != bytes.LastIndex(memory, []byte(pcHeaderStart)) {
		return errUnknownTables
	}
	header := memory[start:]
	word := func(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }
	tables, index := header[word(header, headerTables):word(header, headerIndex)], header[word(header, headerIndex):]

	// The tables that the runtime needs lie among the others, and close up. Offset 0 means none.
	kept, moved := []byte{0}, map[int]int{0: 0}
	keep := func(offset []byte) {
		from := word(offset, 0)
		if _, done := moved[from]; !done {
			moved[from], kept = len(kept), append(kept, firstTable(tables[from:])...)
		}
		binary.LittleEndian.PutUint32(offset, uint32(moved[from]))
	}
	// The runtime knows its own goroutines by the prefix of a name, so its functions share one.
	names := header[word(header, headerNames):]
	runtimeName := bytes.Index(names, []byte("\x00runtime.")) + 1
	forgetName := func(offset []byte) {
		name, _, _ := bytes.Cut(names[word(offset, 0):], []byte{0})
		if word(offset, 0) == runtimeName || bytes.HasPrefix(name, []byte("corro/")) {
			return
		}
		if clear(offset[:4]); bytes.HasPrefix(name, []byte("runtime.")) {
			binary.LittleEndian.PutUint32(offset, uint32(runtimeName))
		}
		clear(name)
	}
	for i := range word(header, headerFuncs) {
		function := index[word(index, 8*i+4):]
		forgetName(function[funcName:])
		for _, field := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
			clear(function[field : field+4])
		}
		keep(function[funcStack:])
		for extra := range word(function, funcExtras) {
			if offset := function[funcSize+4*extra:]; extra == unsafePoints || extra == liveArguments {
				clear(offset[:4])
			} else {
				keep(offset)
			}
		}
		for data := argumentLayout; data <= argumentLiveness && data < int(function[funcDataCount]); data++ {
			binary.LittleEndian.PutUint32(function[funcSize+4*(word(function, funcExtras)+data):], math.MaxUint32) // none
		}
	}
	clear(header[word(header, headerUnits):word(header, headerIndex)])
	copy(tables, kept)
	return nil
}

// firstTable returns pairs of numbers up to the zero that ends them. The first pair may start with one.
func firstTable(tables []byte) []byte {
	rest := wasmBytes(tables)
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return tables[:len(tables)-len(rest)]
}
