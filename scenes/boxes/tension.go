package boxes

import (
	"quartet/engine/boxes/draft"
	"quartet/scenes/app/contract"
)

// Tension implements contract.Tense.
func (s *draftTab) Tension() float64 {
	if s.game.Concession() != "" {
		return 0
	}
	return tensionOf(s.game.State())
}

// tensionOf allows for turns that score more as the boxes fill, so that a late one can double a score.
func tensionOf(game draft.Game) float64 {
	scores := game.Table().Scores
	first, second := scores[0].Float(), scores[1].Float()
	shareLeft := 1 - float64(len(game.Picks()))/float64(len(game.Deal()))
	return contract.CloseEnding(shareLeft, first-second, min(first, second))
}
