package main

import (
	"errors"
	"testing"
)

const (
	someCode  = "\x0a\x03abc"
	someNames = "\x00\x02\x01n"
)

func TestJoiningDataKeepsTheMemoryAndTheOtherSections(t *testing.T) {
	// Go's linker pads a section's length to five bytes, and does not write segments in the order of their addresses.
	const cut = "\x0b\x8e\x80\x80\x80\x00" + "\x02" + "\x00\x41\x05\x0b\x02yz" + "\x00\x41\x01\x0b\x01x"
	const whole = "\x0b\x0d" + "\x01" + "\x00\x41\x00\x0b\x07" + "\x00x\x00\x00\x00yz"
	got, err := joinData([]byte(wasmHeader + someCode + cut + someNames))
	if want := wasmHeader + someCode + whole + someNames; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestJoiningDataRefusesWhatItDoesNotKnow(t *testing.T) {
	for name, program := range map[string]string{
		"another version":                   "\x00asm\x02\x00\x00\x00" + someCode,
		"a section that is cut short":       wasmHeader + someCode[:4],
		"a segment that is missing":         wasmHeader + "\x0b\x01\x01",
		"a segment that the program copies": wasmHeader + "\x0b\x04\x01\x01\x01x",
	} {
		if _, err := joinData([]byte(program)); !errors.Is(err, errUnknownWasm) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
