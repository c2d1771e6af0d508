// Package window connects the app to Ebitengine's loop, input and screen.
package window

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/assets/icon"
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

func (host) Address() string       { return platform.Address() }
func (host) Fullscreen() bool      { return ebiten.IsFullscreen() }
func (host) SetFullscreen(on bool) { ebiten.SetFullscreen(on) }

// Game is the ebiten.Game.
type Game struct {
	app           *shell.App
	renderer      *render.Renderer
	pointers      pointers
	keyboard      keyboard
	stirredAt     time.Time
	lastMouse     graph.Pt
	lastTick      time.Time
	pixels        graph.Pt
	scale         float64
	cursor        ebiten.CursorShapeType
	observer      func(any)
	touchKeyboard *platform.TouchKeyboard
}

// New sets the window up for the app.
func New(app *shell.App) (*Game, error) {
	renderer, err := render.New()
	if err != nil {
		return nil, err
	}
	ebiten.SetWindowTitle("Quartet")
	ebiten.SetWindowIcon([]image.Image{icon.Draw(32), icon.Draw(64)})
	width, height := app.Window[0], app.Window[1]
	if monitor := ebiten.Monitor(); monitor != nil { // the window may have been on a larger one
		widest, highest := monitor.Size()
		width, height = min(width, widest), min(height, highest)
	}
	ebiten.SetWindowSize(max(320, width), max(320, height))
	ebiten.SetFullscreen(app.Fullscreen && !platform.Browser) // a page may only ask when it is clicked
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	stage := app.Stage()
	platform.OnPaste(func(text string) { stage.Post(func() { stage.Paste(text) }) })
	graph.UseSystemFonts(stage)
	platform.OnLeave(app.SaveNow)
	platform.OnLink(func(link string) { stage.Post(func() { app.Follow(link) }) })
	return &Game{
		app: app, renderer: renderer, keyboard: keyboard{typedBy: map[rune][]ebiten.Key{}},
		observer: platform.Observer(), touchKeyboard: platform.NewTouchKeyboard(stage),
	}, nil
}

// Painted counts the frames in which any pixel was drawn.
func (g *Game) Painted() int { return g.renderer.Painted }

// Opened reports whether the window has run.
func (g *Game) Opened() bool { return !g.lastTick.IsZero() }

// saveOnPanic lets a panic go on, to the log, once the progress is safe.
func (g *Game) saveOnPanic() {
	if cause := recover(); cause != nil {
		defer panic(cause)
		g.app.SaveNow()
	}
}

func (g *Game) Update() error {
	defer g.saveOnPanic()
	const longestTick = 0.25 // seconds, so that a hidden tab does not skip what it was showing
	now := time.Now()
	if g.Opened() {
		g.app.Advance(min(longestTick, now.Sub(g.lastTick).Seconds()))
	}
	g.lastTick = now

	stage := g.app.Stage()
	g.pointers.poll(stage)
	for _, stroke := range g.keyboard.poll(stage.Now()) {
		switch {
		case stroke.key == "Ctrl+V" || stroke.key == "Shift+Insert":
			if !stroke.held || stage.Typing() {
				g.app.Paste()
			}
		case stroke.held:
			stage.Repeat(stroke.key)
		default:
			stage.Press(stroke.key)
		}
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go deliver(g.app, dropped)
	}
	g.touchKeyboard.Update()
	g.doze(now)
	if cursor := cursorOver(stage.Hovered()); cursor != g.cursor {
		g.cursor = cursor
		ebiten.SetCursorShape(cursor)
	}
	return nil
}

// doze halves the rate of polling in a window that is being left alone, which is most of its cost.
func (g *Game) doze(now time.Time) {
	if !g.app.Stage().Resting() || g.pointers.mouse != g.lastMouse {
		g.stirredAt, g.lastMouse = now, g.pointers.mouse
	} else if !platform.Browser && now.Sub(g.stirredAt) > time.Second/2 {
		time.Sleep(time.Second / 30)
	}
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
	defer g.saveOnPanic()
	if g.renderer.Draw(screen, g.app.Stage()) && g.observer != nil {
		g.observer(g.app.Stage().Outline())
	}
}

// LayoutF asks for a screen in device pixels, so that nothing is stretched.
func (g *Game) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	pixels := graph.P(max(1, math.Round(width*scale)), max(1, math.Round(height*scale)))
	if pixels != g.pixels || scale != g.scale {
		if !platform.Browser {
			g.app.NoteWindow([2]int{int(width), int(height)}, ebiten.IsFullscreen(), g.scale == 0)
		}
		g.pixels, g.scale = pixels, scale
		g.app.Resize(pixels, scale)
	}
	return pixels.X, pixels.Y
}

// Layout is never called, since there is a LayoutF.
func (g *Game) Layout(width, height int) (int, int) { return width, height }
