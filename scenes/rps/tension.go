package rps

import (
	"quartet/engine/rps/duel"
	"quartet/scenes/app/contract"
)

// Tension implements contract.Tense.
func (b *bout) Tension() float64 {
	if b.over() {
		return 0
	}
	return tensionOf(b.seen())
}

// tensionOf is given the rounds that have been revealed, so the music gives nothing away.
func tensionOf(seen duel.State) float64 {
	left := float64(seen.Length - seen.Rounds)
	return contract.CloseEnding(left/float64(seen.Length), float64(seen.Tally.Wins-seen.Tally.Losses), left)
}
