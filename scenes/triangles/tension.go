package triangles

import (
	"quartet/engine/triangles"
	"quartet/scenes/app/contract"
)

// Tension implements contract.Tense.
func (t boardTab) Tension() float64 {
	position := t.game.State().Board()
	open := float64(position.Open())
	lead := position.Score(triangles.First) - position.Score(triangles.Second)
	return contract.CloseEnding(open/float64(position.Size().Triangles()), float64(lead), open)
}
