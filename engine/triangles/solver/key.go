package solver

import (
	"math/bits"
	"sync"

	"quartet/engine/triangles"
)

// pack puts a standard board's 42 lines into as many bits.
func pack(p lines) uint64 {
	threes := func(x uint64) uint64 { return x&0o7 | x>>5&0o70 | x>>10&0o700 | x>>15&0o7000 }
	fours := p.down&0xf | p.down>>4&0xf0 | p.down>>8&0xf00
	return threes(p.across) | fours<<12 | threes(p.rising)<<24 | threes(p.falling)<<33
}

// images holds, for each seven bits of a packed position, what the eight symmetries make of them.
type images [6][128][8]uint64

var standardImages = sync.OnceValue(func() *images {
	table := new(images)
	for _, line := range triangles.Standard().Lines() {
		index := bits.TrailingZeros64(pack(lineOf(line)))
		for symmetry := range 8 {
			image := pack(lineOf(triangles.Join(reflect(line.From, symmetry), reflect(line.To, symmetry))))
			for chunk := range table[index/7] {
				if chunk>>(index%7)&1 == 1 {
					table[index/7][chunk][symmetry] |= image
				}
			}
		}
	}
	return table
})

func reflect(p triangles.Point, symmetry int) triangles.Point {
	if symmetry&1 != 0 {
		p.Row = 3 - p.Row
	}
	if symmetry&2 != 0 {
		p.Col = 3 - p.Col
	}
	if symmetry&4 != 0 {
		p.Row, p.Col = p.Col, p.Row
	}
	return p
}

// key is the same for exactly those quiet standard positions that are alike but for symmetry.
func (table *images) key(quiet lines) uint64 {
	x := pack(quiet.plain())
	a, b, c := &table[0][x&127], &table[1][x>>7&127], &table[2][x>>14&127]
	d, e, f := &table[3][x>>21&127], &table[4][x>>28&127], &table[5][x>>35&127]
	for i := 1; i < 8; i++ {
		x = min(x, a[i]|b[i]|c[i]|d[i]|e[i]|f[i])
	}
	return x
}

// hash stands in for a key on other boards, whose lines do not fit in one.
func hash(quiet lines) (h uint64) {
	p := quiet.plain()
	for _, word := range [kinds]uint64{p.across, p.down, p.rising, p.falling} {
		high, low := bits.Mul64(h^word^0x2545f4914f6cdd1d, golden)
		h = high ^ low
	}
	return h
}

// golden is 2^64 over the golden ratio, which spreads keys well.
const golden = 0x9e3779b97f4a7c15
