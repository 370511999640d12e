package site

// Go's wasm code has a return address and a branch's depth at every call, and a
// depth at every jump. These bytes come just before them.
const (
	beforeReturnAddress = 0x00_20_01_42
	beforeUnwinding     = 0x00_21_01_0d
	beforeJump          = 0x21_00_0c

	returnAddressSize = 5
)

// countsUp reports whether the bytes are two numbers in a row, of two bytes each,
// as in the table that lists every function.
func countsUp(recent uint32) bool { return recent>>31 == 1 && recent>>16+0x01_00 == recent&0xff_ff }

// asDifferences writes each return address, depth and listed function of a module as its
// difference from the one before, which web/js/differences.js undoes. The numbers creep
// up and never repeat; their differences do, and the module packs a ninth smaller.
// A false match costs a few bits and loses nothing.
func asDifferences(module []byte) []byte {
	written := make([]byte, len(module))
	var last [returnAddressSize + 2]byte
	var recent uint32
	at, end := 0, 0
	for i, b := range module {
		written[i] = b
		if at < end {
			written[i], last[at] = b-last[at], b
			at++
		}
		switch recent = recent<<8 | uint32(b); {
		case recent == beforeReturnAddress:
			at, end = 0, returnAddressSize
		case recent == beforeUnwinding, recent&0xff_ff_ff == beforeJump:
			at, end = returnAddressSize, returnAddressSize+1
		case countsUp(recent):
			at, end = returnAddressSize+1, returnAddressSize+2
		}
	}
	return written
}
