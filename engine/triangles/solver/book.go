package solver

import (
	"context"
	_ "embed" // for the book
	"encoding/binary"
	"maps"
	"slices"
	"sync"

	"quartet/engine/triangles"
)

//go:generate go run ./internal/genbook book.bin

// book holds the value of each quiet standard position of up to bookLines lines, in the order of their
// keys: the varint distance from the last key, and then the value as a signed byte.
//
//go:embed book.bin
var book []byte

const bookLines = 6

var openedBook = sync.OnceValues(func() (keys []uint64, values []int8) {
	var key uint64
	for rest := book; len(rest) > 0; {
		distance, size := binary.Uvarint(rest)
		key += distance
		keys, values = append(keys, key), append(values, int8(rest[size]))
		rest = rest[size+1:]
	}
	return keys, values
})

func lookUp(quiet lines, key uint64) (value int, found bool) {
	if quiet.count() > bookLines {
		return 0, false
	}
	keys, values := openedBook()
	if i, found := slices.BinarySearch(keys, key); found {
		return int(values[i]), true
	}
	return 0, false
}

// bookPositions returns a quiet position for each key that belongs in the book.
func bookPositions() map[uint64]lines {
	g, images, found := gridOf(triangles.Standard()), standardImages(), map[uint64]lines{}
	var visit func(lines)
	visit = func(p lines) {
		if _, seen := found[images.key(p)]; seen || p.count() > bookLines {
			return
		}
		found[images.key(p)] = p
		for line := range g.legal(p).each {
			visit(g.offerAfter(p, line).quiet)
		}
	}
	visit(lines{})
	return found
}

// CompileBook solves the opening afresh, and returns what the embedded book should hold.
func CompileBook() []byte {
	s := Solver{NoBook: true}
	s.begin(context.Background(), triangles.Standard())
	positions := bookPositions()
	var data []byte
	var last uint64
	for _, key := range slices.Sorted(maps.Keys(positions)) {
		data = binary.AppendUvarint(data, key-last)
		data = append(data, byte(s.quietValue(positions[key])))
		last = key
	}
	return data
}
