package rps

import "quartet/scenes/app/contract"

// Tension implements contract.Tense. It follows the rounds that have been revealed, so the music gives nothing away.
func (b *bout) Tension() float64 {
	seen := b.seen()
	left := float64(seen.Length - seen.Rounds)
	return contract.CloseEnding(left/float64(seen.Length), float64(seen.Tally.Wins-seen.Tally.Losses), left)
}
