// Package shell is the program around the games: the menu, the header, help, dialogs and notices.
package shell

import (
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"quartet/engine/save"
	"quartet/engine/textfile"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// Host is the machine that the app runs on.
type Host interface {
	Play(effect sounds.Effect, volume float64)
	Copy(text string) error
	// ReadClipboard may answer later, and from another goroutine.
	ReadClipboard(answer func(text string, err error))
	OpenFile(env ui.Env, take func(textfile.File))
	SaveFile(env ui.Env, name string, write func(io.Writer) error)
	Fullscreen() bool
	SetFullscreen(bool)
}

// App is everything in the window. It is the games' ui.Env.
type App struct {
	host   Host
	stage  *graph.Stage
	chance *rand.Rand

	games   []ui.Game
	scenes  map[string]ui.Scene
	current *ui.Game // nil in the menu
	dialogs []*ui.Dialog
	notice  notice

	Settings
	soundsAt float64
	saving
	pixels      graph.Pt
	deviceScale float64
}

// New returns an app that shows the menu. The seed decides all its chance.
func New(host Host, backend save.Backend, games []ui.Game, seed uint64) *App {
	a := &App{host: host, games: games, chance: ui.Seeded(seed), scenes: map[string]ui.Scene{}, soundsAt: graph.Never}
	a.stage = graph.NewStage(a.build)
	a.stage.Tapped = func() {
		if a.soundsAt != a.stage.Now() { // the control made no sound of its own
			a.Play(sounds.Tap)
		}
	}
	a.openSaves(backend)
	return a
}

// Open shows the game with that ID, as it was left, and returns its scene. It is nil for an unknown ID.
func (a *App) Open(id string) ui.Scene {
	i := slices.IndexFunc(a.games, func(game ui.Game) bool { return game.ID == id })
	if i < 0 {
		return nil
	}
	a.snapshot()
	a.current, a.dialogs = &a.games[i], nil
	if a.scenes[id] == nil {
		a.scenes[id] = a.current.Open(a)
		a.restoreTab()
	}
	a.stage.Invalidate()
	return a.scenes[id]
}

func (a *App) scene() ui.Scene {
	if a.current == nil {
		return nil
	}
	return a.scenes[a.current.ID]
}

// Drop gives files to the game on the screen if it takes them, and otherwise to Mine clearing.
func (a *App) Drop(files []textfile.File) {
	offer := func(scene ui.Scene) bool {
		taker, takes := scene.(ui.FileTaker)
		return takes && taker.TakeFiles(files)
	}
	if a.dialogs = nil; !offer(a.scene()) {
		offer(a.Open("mines"))
	}
	a.stage.Invalidate()
}

// Resize fits the app to a window of so many device pixels.
func (a *App) Resize(pixels graph.Pt, deviceScale float64) {
	a.pixels, a.deviceScale = pixels, deviceScale
	size := pixels.Mul(1 / deviceScale)
	// Layouts stretch between these two sizes. Beyond them everything is scaled.
	least, roomy := graph.P(800, 600), graph.P(1280, 720)
	if size.X < size.Y {
		least, roomy = graph.P(390, 740), graph.P(480, 900)
	}
	wanted := a.InterfaceSize * max(1, math.Floor(8*min(size.X/roomy.X, size.Y/roomy.Y))/8)
	a.stage.Resize(pixels, deviceScale*min(wanted, size.X/least.X, size.Y/least.Y))
}

// Advance lets time pass.
func (a *App) Advance(seconds float64) {
	a.stage.Advance(seconds)
	if ticker, ticks := a.scene().(ui.Ticker); ticks && len(a.dialogs) == 0 {
		ticker.Tick(seconds)
	}
	a.autosave()
}

func (a *App) build(root *graph.Node) {
	a.unsaved = true
	root.Fill(root.Bounds, 0, ui.Background)
	if a.current == nil {
		a.buildMenu(root.Child("menu", root.Bounds))
	} else {
		a.buildGame(root.Child(a.current.ID, root.Bounds))
	}
	for _, dialog := range a.dialogs {
		dialog.Build(root, a.Dismiss)
	}
	a.notice.build(root)
}

func (a *App) Stage() *graph.Stage { return a.stage }

func (a *App) Seed() uint64 { return a.chance.Uint64N(1_000_000) }

func (a *App) Show(dialog *ui.Dialog) {
	a.dialogs = append(a.dialogs, dialog)
	a.stage.Invalidate()
}

func (a *App) Dismiss() {
	a.dialogs = a.dialogs[:max(0, len(a.dialogs)-1)]
	a.stage.Invalidate()
}

func (a *App) Copy(text string) {
	if err := a.host.Copy(text); err != nil {
		a.Notify(err.Error())
	}
}

func (a *App) Paste() {
	a.host.ReadClipboard(func(text string, err error) {
		a.stage.Post(func() {
			if err != nil {
				a.Notify(err.Error())
			} else {
				a.stage.Paste(text)
			}
		})
	})
}

func (a *App) OpenFile(take func(textfile.File)) { a.host.OpenFile(a, take) }

func (a *App) SaveFile(name string, write func(io.Writer) error) { a.host.SaveFile(a, name, write) }
