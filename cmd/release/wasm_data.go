package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// Numbers from the WebAssembly binary format: https://webassembly.github.io/spec/core/binary/modules.html
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A segment that is copied into memory at the start is segmentStart, an address, addressEnd, and the bytes.
	segmentStart = "\x00\x41"
	addressEnd   = "\x0b"
)

var errUnknownWasm = errors.New("the WebAssembly is not laid out as Go's linker is known to do")

// joinData returns a WebAssembly program that starts with the same memory, written as one data segment.
//
// Go's linker leaves out each short run of zeros, and so cuts the data into 100,000 segments.
// Their addresses all differ, and take 0.2 MB more of the gzipped download than the zeros do.
func joinData(program []byte) ([]byte, error) {
	in := wasmReader{rest: program}
	in.expect(wasmHeader)
	joined := []byte(wasmHeader)
	for in.err == nil && len(in.rest) > 0 {
		id := in.number()
		section := in.sized()
		if id == dataSection {
			memory, err := startingMemory(section)
			if err != nil {
				return nil, err
			}
			section = oneSegment(memory)
		}
		joined = appendSized(append(joined, byte(id)), section)
	}
	return joined, in.err
}

// startingMemory returns what a data section puts in memory, from address 0.
func startingMemory(section []byte) (memory []byte, err error) {
	in := wasmReader{rest: section}
	for left := in.number(); left > 0 && in.err == nil; left-- {
		in.expect(segmentStart)
		address := in.number() // signed, but never negative, so it reads the same
		in.expect(addressEnd)
		data := in.sized()
		if missing := address + len(data) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[address:], data)
	}
	return memory, in.err
}

// oneSegment returns a data section that fills memory from address 0.
func oneSegment(memory []byte) []byte {
	const segments, address = "\x01", "\x00"
	return appendSized([]byte(segments+segmentStart+address+addressEnd), memory)
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// wasmReader takes values off the front of rest, and keeps an error for the end.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) expect(text string) {
	rest, found := bytes.CutPrefix(r.rest, []byte(text))
	if !found {
		r.err = errUnknownWasm
	}
	r.rest = rest
}

func (r *wasmReader) number() int {
	number, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.err = errUnknownWasm
		return 0
	}
	r.rest = r.rest[size:]
	return int(number)
}

// sized reads a length, and that many bytes.
func (r *wasmReader) sized() []byte {
	length := r.number()
	if length > len(r.rest) {
		r.err = errUnknownWasm
		return nil
	}
	data := r.rest[:length]
	r.rest = r.rest[length:]
	return data
}
