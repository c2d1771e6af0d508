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
// keys: their number as a varint, each value as a signed byte, and then each key's varint distance from
// the last. Values and keys are kept apart because that gzips a third smaller.
//
//go:embed book.bin
var book []byte

const bookLines = 6

var openedBook = sync.OnceValues(func() (keys []uint64, values []int8) {
	count, size := binary.Uvarint(book)
	signedBytes, distances := book[size:][:count], book[size:][count:]
	var key uint64
	for _, value := range signedBytes {
		distance, size := binary.Uvarint(distances)
		key += distance
		keys, values = append(keys, key), append(values, int8(value))
		distances = distances[size:]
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
	var values, distances []byte
	var last uint64
	for _, key := range slices.Sorted(maps.Keys(positions)) {
		distances = binary.AppendUvarint(distances, key-last)
		values = append(values, byte(s.quietValue(positions[key])))
		last = key
	}
	return slices.Concat(binary.AppendUvarint(nil, uint64(len(values))), values, distances)
}
