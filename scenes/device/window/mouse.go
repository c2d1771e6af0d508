//go:build !js

package window

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"quartet/scenes/device/platform"
	"quartet/scenes/kit/graph"
)

// mouse turns the mouse and its wheel into the stage's events.
type mouse struct {
	at   graph.Pt
	down bool
}

func (m *mouse) poll(stage *graph.Stage) {
	if at := graph.P(ebiten.CursorPositionF()); at != m.at {
		m.at = at
		stage.Point(graph.Pointer{Phase: graph.Move, At: at})
	}
	// A trackpad's tap, or a quick second click, begins and ends within one tick.
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		m.release(stage)
		m.down = true
		stage.Point(graph.Pointer{Phase: graph.Down, At: m.at})
	}
	if !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		m.release(stage)
	}
	if x, y := ebiten.Wheel(); x != 0 || y != 0 {
		stage.Wheel(graph.P(x, y).Mul(-platform.WheelUnits()))
	}
}

func (m *mouse) release(stage *graph.Stage) {
	if m.down {
		m.down = false
		stage.Point(graph.Pointer{Phase: graph.Up, At: m.at})
	}
}
