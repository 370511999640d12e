package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Numbers from the WebAssembly binary format.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	opI32Const     = 0x41
	opEnd          = 0x0b
)

var errUnknownWasm = errors.New("the linker wrote data segments of a kind that we cannot merge")

// rewriteMemory edits a module's initial memory, and writes it back as one segment.
//
// Go's linker leaves out each run of zeros by starting a new segment, about
// 100,000 times. That shortens the file but not its download: the zeros would
// compress to nearly nothing, and the segments' addresses do not.
func rewriteMemory(module []byte, edit func(memory []byte) error) ([]byte, error) {
	merged := slices.Clone(module[:wasmHeaderSize])
	for rest := wasmBytes(module[wasmHeaderSize:]); len(rest) > 0; {
		id := rest.take(1)[0]
		section := rest.take(rest.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			if err := edit(memory); err != nil {
				return nil, err
			}
			// One segment, for memory 0, at address 0.
			section = binary.AppendUvarint([]byte{1, 0, opI32Const, 0, opEnd}, uint64(len(memory)))
			section = append(section, memory...)
		}
		merged = binary.AppendUvarint(append(merged, id), uint64(len(section)))
		merged = append(merged, section...)
	}
	return merged, nil
}

func initialMemory(section wasmBytes) ([]byte, error) {
	var memory []byte
	for range section.number() {
		kind, address, end := section.take(2), section.number(), section.take(1)
		if kind[0] != 0 || kind[1] != opI32Const || end[0] != opEnd {
			return nil, errUnknownWasm
		}
		data := section.take(section.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

// wasmBytes is what is left to read of a module.
type wasmBytes []byte

func (w *wasmBytes) take(n int) []byte {
	taken := (*w)[:n]
	*w = (*w)[n:]
	return taken
}

// number reads a LEB128 number that is not negative.
func (w *wasmBytes) number() int {
	n, size := binary.Uvarint(*w)
	w.take(size)
	return int(n)
}
