package solver

import "math/bits"

// table remembers bounds on the values of quiet positions. An entry holds, from the top: the key's
// low 43 bits, the logarithm of the work that it saves in 5, and the two bounds in 8 each.
type table [1 << bucketBits][4]uint64

const bucketBits, keyShift, workShift = 18, 21, 16

func (t *table) bucket(key uint64) *[4]uint64 { return &t[key*golden>>(64-bucketBits)] }

func holds(entry, key uint64) bool { return entry != 0 && (entry^key<<keyShift)>>keyShift == 0 }

func (t *table) bounds(key uint64, open int) (low, high int) {
	for _, entry := range t.bucket(key) {
		if holds(entry, key) {
			return int(int8(entry >> 8)), int(int8(entry))
		}
	}
	return -open, open
}

// store replaces the entry that saves the least work.
func (t *table) store(key uint64, low, high int, work int64) {
	workOf := func(entry uint64) uint64 { return entry >> workShift & 31 }
	bucket, saved := t.bucket(key), uint64(min(31, bits.Len64(uint64(work)|1)))
	slot := &bucket[0]
	for i := range bucket {
		if holds(bucket[i], key) {
			slot, saved = &bucket[i], max(saved, workOf(bucket[i]))
			break
		}
		if workOf(bucket[i]) < workOf(*slot) {
			slot = &bucket[i]
		}
	}
	*slot = key<<keyShift | saved<<workShift | uint64(uint8(low))<<8 | uint64(uint8(high))
}
