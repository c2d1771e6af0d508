// Package window connects the app to Ebitengine's loop, input and screen.
package window

import (
	"image"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/assets/icon"
	"quartet/scenes/app/rooms"
	"quartet/scenes/app/shell"
	"quartet/scenes/device/platform"
	"quartet/scenes/device/render"
	"quartet/scenes/kit/graph"
	"quartet/sounds"
)

type host struct {
	*sounds.Player
	*platform.Clipboard
	*platform.Files
	network rooms.Network
}

// NewHost returns the real machine's speaker, clipboard, files and network.
func NewHost() shell.Host {
	return host{sounds.NewPlayer(), &platform.Clipboard{}, &platform.Files{}, platform.NewNetwork()}
}

func (h host) Network() rooms.Network { return h.network }

func (host) Address() string        { return platform.Address() }
func (host) Fullscreen() bool       { return isFullscreen() }
func (host) SetFullscreen(on bool)  { setFullscreen(on) }
func (host) OffersFullscreen() bool { return fullscreenOffered() }

// SetMusic stops the music while a desktop's window is in the background. A page watches for that itself, since it gets no ticks while it is hidden.
func (h host) SetMusic(music sounds.Music) {
	if !platform.Browser && (!ebiten.IsFocused() || ebiten.IsWindowMinimized()) {
		music.Volume = 0
	}
	h.Player.SetMusic(music)
}

func (host) StorageLasts(ask bool, answer func(bool)) { platform.StorageLasts(ask, answer) }

// Game is the ebiten.Game.
type Game struct {
	app      *shell.App
	renderer *render.Renderer
	input    *input
	// turn is held for a frame, and in a browser for an event, which comes between frames.
	turn sync.Mutex

	// exposed is set when the display has lost some of what the window showed.
	exposed atomic.Bool

	lastTick time.Time
	pixels   graph.Pt
	scale    float64
	cursor   cursor
	observer func(any)
}

// New sets the window up for the app.
func New(app *shell.App) (*Game, error) {
	renderer, err := render.New()
	if err != nil {
		return nil, err
	}
	ebiten.SetWindowTitle("Quartet")
	if !platform.Browser { // a page has its own
		ebiten.SetWindowIcon([]image.Image{icon.Draw(32), icon.Draw(64)})
	}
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
	graph.UseSystemFonts(stage)
	platform.OnLeave(app.SaveNow, app.Close)
	platform.OnLink(func(link string) { stage.Post(func() { app.Follow(link) }) })
	game := &Game{app: app, renderer: renderer, observer: platform.Observer()}
	if game.observer != nil { // a test is watching, and fails on what is logged
		stage.Clashed = func(problem string) { println(problem) }
	}
	return game, nil
}

// open does what must wait until there is a window, and its size is known. Input before that would lay the scene out in vain.
func (g *Game) open() {
	g.input = newInput(g)
	go watchExposure(func() { g.exposed.Store(true) })
}

// Run plays until the window is closed. In a browser the page's elements have the focus, and never the canvas.
func (g *Game) Run() error {
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: platform.Browser})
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
	g.turn.Lock()
	defer g.turn.Unlock()
	defer g.saveOnPanic()
	const longestTick = 0.25 // seconds, so that a hidden tab does not skip what it was showing
	now := time.Now()
	if g.Opened() {
		g.app.Advance(min(longestTick, now.Sub(g.lastTick).Seconds()))
	} else {
		g.open()
	}
	g.lastTick = now

	g.input.poll(now)
	if cursor := cursorOver(g.app.Stage().Hovered()); cursor != g.cursor {
		g.cursor = cursor
		g.input.setCursor(cursor)
	}
	return nil
}

type cursor int

const (
	arrowCursor cursor = iota
	handCursor
	textCursor
)

func cursorOver(n *graph.Node) cursor {
	switch {
	case n != nil && n.Typing:
		return textCursor
	case n != nil && n.Focusable && (n.OnTap != nil || n.OnPointer != nil):
		return handCursor
	}
	return arrowCursor
}

func (g *Game) Draw(screen *ebiten.Image) {
	g.turn.Lock()
	defer g.turn.Unlock()
	defer g.saveOnPanic()
	if g.exposed.Swap(false) {
		g.renderer.Repaint()
	}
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
