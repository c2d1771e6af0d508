//go:build !js

package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/scenes/kit/graph"
)

// input is a desktop's, which Ebitengine gathers once a frame.
type input struct {
	game     *Game
	mouse    mouse
	keyboard keyboard

	stirredAt time.Time
	lastMouse graph.Pt
}

func newInput(game *Game) *input {
	return &input{game: game, keyboard: keyboard{typedBy: map[rune][]ebiten.Key{}}}
}

func (in *input) poll(now time.Time) {
	app, stage := in.game.app, in.game.app.Stage()
	in.mouse.poll(stage)
	for _, stroke := range in.keyboard.poll(stage.Now()) {
		switch {
		case stroke.key == "Ctrl+V" || stroke.key == "Shift+Insert":
			if !stroke.held || stage.Typing() {
				app.Paste()
			}
		case stroke.held:
			stage.Repeat(stroke.key)
		default:
			stage.Press(stroke.key)
		}
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil && !app.DropPaths(pathsOf(dropped)) {
		go deliver(app, dropped)
	}
	in.doze(now)
}

// doze halves the rate of polling in a window that is being left alone, which is most of its cost.
func (in *input) doze(now time.Time) {
	if !in.game.app.Stage().Resting() || in.mouse.at != in.lastMouse {
		in.stirredAt, in.lastMouse = now, in.mouse.at
	} else if now.Sub(in.stirredAt) > time.Second/2 {
		time.Sleep(time.Second / 30)
	}
}

func (*input) setCursor(c cursor) {
	ebiten.SetCursorShape([...]ebiten.CursorShapeType{
		arrowCursor: ebiten.CursorShapeDefault, handCursor: ebiten.CursorShapePointer, textCursor: ebiten.CursorShapeText,
	}[c])
}

func fullscreenOffered() bool { return true }
func isFullscreen() bool      { return ebiten.IsFullscreen() }
func setFullscreen(on bool)   { ebiten.SetFullscreen(on) }
