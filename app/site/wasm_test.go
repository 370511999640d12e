package site

import (
	"errors"
	"strings"
	"testing"
)

func TestMergingDataSegmentsKeepsMemoryAndOtherSections(t *testing.T) {
	const header, before, after = "\x00asm\x01\x00\x00\x00", "\x01\x02hi", "\x00\x01z"
	unchanged := func([]byte) error { return nil }
	split := "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"
	whole := "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	if got, err := rewriteMemory([]byte(header+before+split+after), unchanged); string(got) != header+before+whole+after || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	passive := "\x0b\x06\x01\x01\x03abc"
	if _, err := rewriteMemory([]byte(header+passive), unchanged); !errors.Is(err, errUnknownWasm) {
		t.Errorf("a passive segment gave %v", err)
	}
}

func TestMemoryWithNoKnownTableOfFunctionsStopsTheBuild(t *testing.T) {
	if err := dropLineNumbers(make([]byte, 100)); !errors.Is(err, errUnknownTables) {
		t.Errorf("got %v", err)
	}
}

// Every browser test checks that the boot script gets the module back.
func TestCallsThatDifferOnlyInWhereTheyStandAreWrittenAlike(t *testing.T) {
	call := func(address, depth string) string {
		return "\x24\x00\x20\x01\x42" + address + "\x37\x03\x00\x41\x00\x10\x07\x23\x00\x21\x01\x0d" + depth
	}
	first := call("\x80\x80\xe4\x85\x02", "\x07")
	module := first + call("\x82\x80\xe4\x85\x02", "\x06") + call("\x84\x80\xe4\x85\x02", "\x05") + "\x21\x00\x0c\x05"
	next := call("\x02\x00\x00\x00\x00", "\xff")
	if got := string(asDifferences([]byte(module))); got != first+next+next+"\x21\x00\x0c\x00" {
		t.Errorf("got %x", got)
	}
}

func TestATableOfFunctionsBecomesARepetition(t *testing.T) {
	table := "\x80\x07\x81\x07\x82\x07"
	if got := string(asDifferences([]byte(table + "\x83\x07\x84\x07\x85\x07"))); got != table+strings.Repeat("\x01\x07", 3) {
		t.Errorf("got %x", got)
	}
}
