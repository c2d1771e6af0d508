package sea

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"quartet/scenes/kit/graph"
)

func TestAnyCameraKeepsTheCuboidInItsRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		eye := camera{rapid.Float64Range(-7, 7).Draw(t, "yaw"), rapid.Float64Range(0.12, math.Pi/2).Draw(t, "pitch"), 1}
		half := graph.P(rapid.Float64Range(1.5, 20).Draw(t, "east"), rapid.Float64Range(1.5, 20).Draw(t, "south"))
		room := graph.R(10, 20, 400, 300)
		view := eye.fit(room, half.Mul(-1), half, 30, graph.Pt{}, 0)
		for _, depth := range []float64{0, 30} {
			for _, corner := range view.corners(view.low, view.high, depth) {
				if !room.Inset(-1, -1).Contains(corner) {
					t.Fatalf("a corner is at %v", corner)
				}
			}
		}
	})
}
