package boxes

import "quartet/scenes/app/contract"

// Tension implements contract.Tense. Turns score more as the boxes fill, so a late one can double a score.
func (s *draftTab) Tension() float64 {
	game := s.game.State()
	scores := game.Table().Scores
	first, second := scores[0].Float(), scores[1].Float()
	shareLeft := 1 - float64(len(game.Picks()))/float64(len(game.Deal()))
	return contract.CloseEnding(shareLeft, first-second, min(first, second))
}
