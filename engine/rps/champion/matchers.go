package champion

// matcher finds the earlier stretches of history that end as the present one does.
type matcher struct {
	// mask picks what must match, from a round's two moves in its two bytes.
	mask uint16
	// lengths holds, for each distance back, how many rounds match at that distance.
	lengths [window]uint16
}

// reach limits a search: to matches within a distance, with all from some length on as good as each other.
type reach struct{ distance, length int }

var reaches = [...]reach{{window - 1, window}, {window - 1, 4}, {100, window}, {20, window}}

func newMatchers() [3]matcher { return [3]matcher{{mask: 0x00ff}, {mask: 0xff00}, {mask: 0xffff}} }

func pack(round [2]uint8) uint16 { return uint16(round[them]) | uint16(round[us])<<8 }

// learn is called once the round is in the history.
func (m *matcher) learn(h *history) {
	latest := pack(h.rounds[(h.length-1)&(window-1)])
	for distance := 1; distance < min(h.length, window); distance++ {
		if (pack(h.rounds[(h.length-1-distance)&(window-1)])^latest)&m.mask == 0 {
			m.lengths[distance] = min(m.lengths[distance]+1, window)
		} else {
			m.lengths[distance] = 0
		}
	}
}

// longest returns the nearest of the longest matches. What came after it is that many rounds back.
func (m *matcher) longest(r reach) (distance, length int) {
	distance = 1
	for d, l := range m.lengths[:r.distance+1] {
		if int(l) <= length {
			continue
		}
		distance, length = d, int(l)
		if length >= r.length {
			break
		}
	}
	return distance, length
}

// vote lets every match say what comes next, the longer ones far more loudly.
func (m *matcher) vote(h *history) (votes [2]forecast) {
	for distance, length := range m.lengths {
		if length >= 2 {
			weight := float32(min(length, 30))
			weight *= weight * weight
			votes[them][h.ago(them, distance)] += weight
			votes[us][h.ago(us, distance)] += weight
		}
	}
	return votes
}
