package handins

import (
	"cmp"
	"fmt"
	"slices"
)

// attempt is what a student handed in at one time.
type attempt struct {
	order   int64
	when    string
	entries []entry
}

func (p *pile) add(l label, entries []entry) {
	if l.when == "" || len(entries) == 0 {
		p.entries = append(p.entries, entries...)
		return
	}
	for _, known := range p.attempts {
		if known.when == l.when {
			known.entries = append(known.entries, entries...)
			return
		}
	}
	p.attempts = append(p.attempts, &attempt{l.attempt, l.when, entries})
}

// takeNewestAttempt takes nothing from the earlier ones, since a file that the student has dropped must not be graded.
func (p *pile) takeNewestAttempt() {
	if len(p.attempts) == 0 {
		return
	}
	slices.SortStableFunc(p.attempts, func(a, b *attempt) int { return cmp.Compare(a.order, b.order) })
	earlier, newest := p.attempts[:len(p.attempts)-1], p.attempts[len(p.attempts)-1]
	if len(earlier) > 0 && earlier[0].order == 0 {
		p.Doubt = fmt.Sprintf("there are several attempts, and the date %s cannot be read; delete all but the newest", Shorten(earlier[0].when))
		return
	}
	for _, old := range earlier {
		p.notef("passed over the attempt %s: %s is newer", Shorten(old.when), Shorten(newest.when))
	}
	p.entries, p.order = append(p.entries, newest.entries...), newest.order
	if p.site == Gradescope {
		p.Team = newest.when // the submission's folder
	}
}
