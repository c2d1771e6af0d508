package window

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/platform"
)

// pointers turns the mouse, the wheel and the first finger into the stage's events.
type pointers struct {
	mouse     graph.Pt
	mouseDown bool
	finger    ebiten.TouchID
	fingerAt  graph.Pt
	touching  bool
	// spread is the distance between two fingers, while there are two.
	spread float64
}

func (p *pointers) poll(stage *graph.Stage) {
	p.pollMouse(stage)
	p.pollTouch(stage)
	p.pollPinch(stage)
	if x, y := ebiten.Wheel(); x != 0 || y != 0 {
		notch := -48.0
		if platform.Browser {
			notch = -0.5 // browsers report pixels, about a hundred a notch
		}
		stage.Wheel(graph.P(x, y).Mul(notch))
	}
}

func (p *pointers) pollMouse(stage *graph.Stage) {
	if at := graph.P(ebiten.CursorPositionF()); at != p.mouse && !p.touching {
		p.mouse = at
		stage.Point(graph.Pointer{Phase: graph.Move, At: at})
	}
	release := func() {
		if p.mouseDown {
			p.mouseDown = false
			stage.Point(graph.Pointer{Phase: graph.Up, At: p.mouse})
		}
	}
	// A trackpad's tap, or a quick second click, begins and ends within one tick.
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		release()
		p.mouseDown = true
		stage.Point(graph.Pointer{Phase: graph.Down, At: p.mouse})
	}
	if !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		release()
	}
}

func (p *pointers) pollTouch(stage *graph.Stage) {
	send := func(phase graph.Phase) { stage.Point(graph.Pointer{Phase: phase, At: p.fingerAt, Touch: true}) }
	if p.touching && inpututil.IsTouchJustReleased(p.finger) {
		p.touching = false
		send(graph.Up)
	}
	if p.touching {
		if at := graph.P(ebiten.TouchPositionF(p.finger)); at != p.fingerAt {
			p.fingerAt = at
			send(graph.Move)
		}
	} else if fingers := inpututil.AppendJustPressedTouchIDs(nil); len(fingers) > 0 {
		p.finger, p.fingerAt, p.touching = fingers[0], graph.P(ebiten.TouchPositionF(fingers[0])), true
		send(graph.Down)
	}
}

func (p *pointers) pollPinch(stage *graph.Stage) {
	fingers := ebiten.AppendTouchIDs(nil)
	if len(fingers) != 2 {
		p.spread = 0
		return
	}
	first, second := graph.P(ebiten.TouchPositionF(fingers[0])), graph.P(ebiten.TouchPositionF(fingers[1]))
	spread := first.Dist(second)
	if p.spread > 0 && spread != p.spread {
		stage.Pinch(first.Lerp(second, 0.5), spread/p.spread)
	}
	p.spread = spread
}
