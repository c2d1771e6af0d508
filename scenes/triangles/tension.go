package triangles

import (
	"quartet/engine/triangles"
	"quartet/scenes/app/contract"
)

// Tension implements contract.Tense.
func (t boardTab) Tension() float64 { return tensionAt(t.game.State().Board()) }

func tensionAt(position triangles.Board) float64 {
	open := float64(position.Open())
	lead := position.Score(triangles.First) - position.Score(triangles.Second)
	return contract.CloseEnding(open/float64(position.Size().Triangles()), float64(lead), open)
}
