// Package window connects the app to Ebitengine's loop, input and screen.
package window

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/platform"
	"quartet/scenes/internal/render"
	"quartet/scenes/internal/shell"
	"quartet/sounds"
)

type host struct {
	*sounds.Player
	*platform.Clipboard
	*platform.Files
}

// NewHost returns the real machine's speaker, clipboard and files.
func NewHost() shell.Host { return host{sounds.NewPlayer(), &platform.Clipboard{}, &platform.Files{}} }

// Game is the ebiten.Game.
type Game struct {
	app      *shell.App
	renderer *render.Renderer
	pointers pointers
	keyboard keyboard
	lastTick time.Time
	cursor   ebiten.CursorShapeType
	observer func(any)
}

// New sets the window up for the app.
func New(app *shell.App) (*Game, error) {
	renderer, err := render.New()
	if err != nil {
		return nil, err
	}
	ebiten.SetWindowTitle("Quartet")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	stage := app.Stage()
	platform.OnPaste(func(text string) { stage.Post(func() { stage.Paste(text) }) })
	return &Game{app: app, renderer: renderer, observer: platform.Observer()}, nil
}

// Opened reports whether the window has run.
func (g *Game) Opened() bool { return !g.lastTick.IsZero() }

func (g *Game) Update() error {
	const longestTick = 0.25 // seconds, so that a hidden tab does not skip what it was showing
	now := time.Now()
	if g.Opened() {
		g.app.Advance(min(longestTick, now.Sub(g.lastTick).Seconds()))
	}
	g.lastTick = now

	stage := g.app.Stage()
	g.pointers.poll(stage)
	for _, key := range g.keyboard.poll(stage.Now()) {
		if key == "Ctrl+V" || key == "Shift+Insert" {
			g.app.Paste()
		} else {
			stage.Press(key)
		}
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go deliver(g.app, dropped)
	}
	if cursor := cursorOver(stage.Hovered()); cursor != g.cursor {
		g.cursor = cursor
		ebiten.SetCursorShape(cursor)
	}
	return nil
}

func cursorOver(n *graph.Node) ebiten.CursorShapeType {
	switch {
	case n != nil && n.Typing:
		return ebiten.CursorShapeText
	case n != nil && n.Focusable && (n.OnTap != nil || n.OnPointer != nil):
		return ebiten.CursorShapePointer
	}
	return ebiten.CursorShapeDefault
}

func (g *Game) Draw(screen *ebiten.Image) {
	if g.renderer.Draw(screen, g.app.Stage()) && g.observer != nil {
		g.observer(g.app.Stage().Outline())
	}
}

// LayoutF asks for a screen in device pixels, so that nothing is stretched.
func (g *Game) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	pixels := graph.P(max(1, math.Round(width*scale)), max(1, math.Round(height*scale)))
	g.app.Resize(pixels, scale)
	return pixels.X, pixels.Y
}

// Layout is never called, since there is a LayoutF.
func (g *Game) Layout(width, height int) (int, int) { return width, height }
