package main

import "testing"

const (
	otherSection = "\x05\x03\x01\x00\x01"
	// "ab" at address 4, then "c" at address 1.
	scattered = moduleHeader + otherSection + "\x0b\x0e\x02" + "\x00\x41\x04\x0b\x02ab" + "\x00\x41\x01\x0b\x01c"
	joined    = moduleHeader + otherSection + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00c\x00\x00ab"
)

func TestJoinedDataFillsMemoryAsTheSegmentsDid(t *testing.T) {
	got, codeEnd, err := joinData([]byte(scattered))
	if err != nil || string(got) != joined || codeEnd != len(moduleHeader+otherSection) {
		t.Errorf("got %q, %d, %v; want %q", got, codeEnd, err, joined)
	}
}

func TestAnUnfamiliarModuleIsRefused(t *testing.T) {
	const passiveSegment = moduleHeader + "\x0b\x05\x01\x01\x02ab"
	for _, module := range []string{"", "not a module", scattered[:len(scattered)-1], passiveSegment} {
		if _, _, err := joinData([]byte(module)); err == nil {
			t.Errorf("%q was accepted", module)
		}
	}
}
