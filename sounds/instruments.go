package sounds

// instrument is a sum of dying sines, or a band of noise. Sines cannot alias, as a saw or a square would.
type instrument struct {
	// attack and release are the seconds in which a note rises, and in which it dies once it is let go.
	attack, release float64
	partials        []partial
	// noisy makes it a band of noise around the note's pitch, with no partials.
	noisy bool
}

// partial is a sine at some ratio to the note's pitch, which falls to about a third of its level in life seconds.
// Two at nearly the same ratio beat, which makes a note shimmer.
type partial struct{ ratio, level, life float64 }

// Struck and plucked.
var (
	piano   = &instrument{attack: 0.005, release: 0.25, partials: []partial{{1, 1, 1.1}, {2, 0.4, 0.6}, {3, 0.16, 0.3}, {4, 0.08, 0.15}}}
	bell    = &instrument{attack: 0.004, release: 1.2, partials: []partial{{1, 0.8, 1}, {1.003, 0.25, 1.4}, {2, 0.25, 0.5}, {4.2, 0.1, 0.15}}}
	harp    = &instrument{attack: 0.006, release: 0.7, partials: []partial{{1, 1, 0.6}, {2, 0.45, 0.3}, {3, 0.2, 0.15}}}
	marimba = &instrument{attack: 0.003, release: 0.4, partials: []partial{{1, 1, 0.28}, {4, 0.3, 0.06}, {9.2, 0.06, 0.02}}}
	droplet = &instrument{attack: 0.012, release: 0.3, partials: []partial{{1, 1, 0.14}, {2, 0.15, 0.07}}}
	// The bass has overtones for a phone's speaker, which cannot sound its pitch.
	bass = &instrument{attack: 0.01, release: 0.1, partials: []partial{{1, 1, 0.9}, {2, 0.6, 0.6}, {3, 0.3, 0.35}, {4, 0.15, 0.2}}}
)

// Blown and bowed.
var (
	flute = &instrument{attack: 0.06, release: 0.15, partials: []partial{{1, 1, 3}, {1.008, 0.1, 3}, {2, 0.22, 2}, {3, 0.07, 1}}}
	whale = &instrument{attack: 0.3, release: 0.8, partials: []partial{{1, 1, 4}, {1.005, 0.2, 5}, {2, 0.12, 2}}}
	horn  = &instrument{attack: 0.03, release: 0.08, partials: []partial{{1, 0.8, 1.6}, {2, 0.55, 1.3}, {3, 0.45, 1}, {4, 0.22, 0.7}, {5, 0.12, 0.5}}}
	organ = &instrument{attack: 0.35, release: 0.6, partials: []partial{{1, 1, 9}, {2.002, 0.45, 7}, {4, 0.12, 5}}}
	pad   = &instrument{attack: 0.7, release: 1, partials: []partial{{0.999, 0.7, 8}, {1.002, 0.35, 8}, {2, 0.25, 5}}}
	viola = &instrument{attack: 0.03, release: 0.12, partials: []partial{{1, 1, 2}, {2, 0.5, 1.5}, {3, 0.33, 1}, {4, 0.2, 0.7}}}
)

// Percussion.
var (
	drum   = &instrument{attack: 0.004, release: 0.2, partials: []partial{{1, 1, 0.11}, {1.5, 0.5, 0.06}, {2.44, 0.3, 0.03}}}
	block  = &instrument{attack: 0.002, release: 0.02, partials: []partial{{1, 1, 0.025}, {2.76, 0.4, 0.012}}}
	shaker = &instrument{attack: 0.008, release: 0.07, noisy: true}
	brush  = &instrument{attack: 0.012, release: 0.2, noisy: true}
)
