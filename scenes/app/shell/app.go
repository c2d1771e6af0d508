// Package shell is the program around the games: the menu, Your games, the header, links, dialogs and notices.
package shell

import (
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"quartet/engine/library/daily"
	"quartet/engine/library/save"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/rooms"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// Host is the machine that the app runs on.
type Host interface {
	Play(cue sounds.Cue, volume float64)
	// SetMusic is told at every tick what should be playing.
	SetMusic(sounds.Music)
	// Copy may answer later, and from another goroutine.
	Copy(text string, answer func(error))
	// ReadClipboard may answer later, and from another goroutine.
	ReadClipboard(answer func(text string, err error))
	OpenFile(window ui.Window, take func(textfile.File))
	SaveFile(window ui.Window, name string, write func(io.Writer) error)
	// Desktop is nil in a browser.
	Desktop() contract.Desktop
	// OffersFullscreen is false where there is none to be had, as on an iPhone.
	OffersFullscreen() bool
	Fullscreen() bool
	SetFullscreen(bool)
	// StorageLasts answers whether the save is safe from being erased to make room, which in a browser it may not be.
	// With ask set it first asks for that, and the browser may put the question to its user. It may answer from another goroutine.
	StorageLasts(ask bool, answer func(lasts bool))
	// Address is that of the page, or empty on a desktop.
	Address() string
	// Network reaches other devices.
	Network() rooms.Network
}

// App is everything in the window. It is the games' contract.Env.
type App struct {
	host   Host
	stage  *graph.Stage
	chance *rand.Rand

	games  []contract.Game
	opened map[string]*openGame
	lobby  *rooms.Lobby
	// The screen is the current game, or else the list of Your games, or else the menu.
	current    *openGame
	list       *gameList
	dialogs    []*ui.Dialog
	notice     notice
	transition transition
	// opening loads a link, or a game from the list.
	opening       task.Task
	openingDialog *ui.Dialog

	// Clock tells the date of Today's four, and day is the one that is on the screen.
	Clock func() time.Time
	day   daily.Day

	Settings
	soundsAt float64
	// systemIsStill is set while the user's system asks for reduced motion.
	systemIsStill bool
	saving
	backups
	erasing
	pixels      graph.Pt
	deviceScale float64
}

// New returns an app that shows the menu. The seed decides all its chance.
func New(host Host, backend save.Backend, games []contract.Game, seed uint64) *App {
	a := &App{host: host, games: games, chance: timeline.Chance(seed), opened: map[string]*openGame{}, soundsAt: graph.Never, Clock: time.Now}
	a.stage = graph.NewStage(a.build)
	a.stage.Tapped = func() {
		if a.soundsAt != a.stage.Now() { // the control made no sound of its own
			a.Play(sounds.Tap)
		}
	}
	a.stage.Copy = func(text string) { a.Copy(text, "") }
	a.stage.Pasted = func(text string) bool {
		typingInDialog := len(a.dialogs) > 0 && a.stage.Typing()
		return !typingInDialog && a.followIfLink(text)
	}
	a.openingDialog = a.newOpeningDialog()
	a.lobby = rooms.NewLobby(roomsWindow{a}, host.Network())
	a.openLibrary(backend)
	a.lobby.Resume()
	return a
}

// Open shows the game with that ID, as it was left, and returns its scene. It is nil for an unknown ID.
func (a *App) Open(id string) contract.Scene {
	i := slices.IndexFunc(a.games, func(game contract.Game) bool { return game.ID == id })
	if i < 0 {
		return nil
	}
	a.leave()
	if a.opened[id] == nil {
		a.opened[id] = a.start(&a.games[i])
	}
	a.current = a.opened[id]
	a.library.Set(lastKey, id)
	return a.current.scene
}

// leave closes whatever is on the screen, which leaves the menu.
func (a *App) leave() {
	a.dismissAll()
	a.beginTransition()
	a.lobby.Hide()
	a.settle()
	if a.list != nil {
		a.list.loading.Cancel()
		a.list.survey.task.Cancel()
	}
	a.current, a.list = nil, nil
	a.stage.Invalidate()
}

// OnMenu reports whether the menu is on the screen.
func (a *App) OnMenu() bool { return a.current == nil && a.list == nil }

// Depth counts the times that Back can be used, before nothing is left but the menu.
func (a *App) Depth() int {
	depth := len(a.dialogs)
	for _, open := range []bool{a.opening.Running(), a.immersed() != nil, a.onOuting() != nil, !a.OnMenu()} {
		if open {
			depth++
		}
	}
	return depth
}

// Back closes what was opened last: a dialog, a view that has the whole window, or the game.
func (a *App) Back() {
	a.stage.Blur() // which applies what was being typed
	a.stage.Invalidate()
	switch {
	case a.opening.Running():
		a.opening.Cancel()
	case len(a.dialogs) > 0:
		a.Dismiss()
	case a.immersed() != nil:
		a.immersed().Emerge()
	case !a.OnMenu():
		a.goBack()
	}
}

// immersed returns the view that has the whole window, or nil.
func (a *App) immersed() contract.Immersive {
	if a.current == nil {
		return nil
	}
	if view, can := a.current.view().(contract.Immersive); can && view.Immersed() {
		return view
	}
	return nil
}

// Title names what is on the screen.
func (a *App) Title() string {
	switch {
	case a.current != nil:
		return a.current.Title + ", " + a.current.tab().Title + " – Quartet"
	case a.list != nil:
		return "Your games – Quartet"
	}
	return "Quartet"
}

// Drop follows a dropped link, and merges a backup. It gives other files to the game that owns them, or else to the game on the
// screen if it takes them, and otherwise to Mine clearing.
func (a *App) Drop(files []textfile.File) {
	if len(files) == 1 && a.followIfLink(files[0].Text) || a.mergeIfBackup(files...) {
		return
	}
	for _, game := range a.games {
		if len(files) == 1 && game.Owns != nil && game.Owns(files[0]) {
			a.Open(game.ID)
		}
	}
	offer := func(sceneOrView any) bool {
		taker, takes := sceneOrView.(contract.FileTaker)
		return takes && taker.TakeFiles(files)
	}
	a.dismissAll()
	taken := a.current != nil && a.onOuting() == nil && (offer(a.current.view()) || offer(a.current.scene))
	if !taken {
		offer(a.Open("mines"))
	}
	a.stage.Invalidate()
}

// Resize fits the app to a window of so many device pixels.
func (a *App) Resize(pixels graph.Pt, deviceScale float64) {
	a.pixels, a.deviceScale = pixels, deviceScale
	size := pixels.Mul(1 / deviceScale)
	// Layouts stretch between these two sizes. Beyond them everything is scaled.
	least, roomy := graph.P(700, 360), graph.P(1280, 720)
	if size.X < size.Y {
		least, roomy = graph.P(330, 640), graph.P(480, 900)
	}
	usual := max(1, math.Floor(8*min(size.X/roomy.X, size.Y/roomy.Y))/8)
	most := min(size.X/least.X, size.Y/least.Y)
	zoom := usual * a.InterfaceSize
	if largest := slices.Max(interfaceSizes); a.InterfaceSize > 1 && usual*largest > most { // the larger sizes share what room there is
		zoom = graph.Lerp(usual, most, (a.InterfaceSize-1)/(largest-1))
	}
	a.stage.Resize(pixels, deviceScale*min(zoom, most))
}

// Advance lets time pass.
func (a *App) Advance(seconds float64) {
	a.stage.Advance(seconds)
	if a.current != nil && (len(a.dialogs) == 0 || a.current.isLive()) && !a.opening.Running() {
		a.current.tick(seconds)
	}
	if a.list != nil {
		a.list.update()
	}
	a.lobby.Tick()
	a.host.SetMusic(a.music())
	a.autosave()
}

// Loading reports whether any record is being loaded.
func (a *App) Loading() bool {
	return a.opening.Running() || a.backingUp.Running() || a.list != nil && a.list.isLoading() || slices.ContainsFunc(a.slots(), contract.Slot.Loading)
}

func (a *App) build(root *graph.Node) {
	pen := a.buildScenery(root)
	screen := func(key string) *graph.Node {
		n := root.Child(key, root.Bounds)
		n.Pen, n.News = pen, strings.TrimSuffix(a.Title(), " – Quartet")
		return n
	}
	switch {
	case a.current != nil:
		a.buildGame(screen(a.current.ID))
	case a.list != nil:
		a.list.build(screen("your games"))
	default:
		a.buildMenu(screen("menu"))
	}
	for _, dialog := range a.dialogs {
		dialog.Build(root, a.Dismiss)
	}
	if a.opening.Running() {
		a.openingDialog.Build(root, a.opening.Cancel)
	}
	a.notice.build(root)
}

func (a *App) Stage() *graph.Stage { return a.stage }

func (a *App) Seed() uint64 { return max(1, a.chance.Uint64N(1_000_000)) }

func (a *App) Show(dialog *ui.Dialog) {
	a.dialogs = append(a.dialogs, dialog)
	a.stage.Invalidate()
}

func (a *App) Dismiss() {
	last := len(a.dialogs) - 1
	if last < 0 {
		return
	}
	dialog := a.dialogs[last]
	a.dialogs = a.dialogs[:last]
	if dialog.OnClose != nil {
		dialog.OnClose()
	}
	a.stage.Invalidate()
}

func (a *App) dismissAll() {
	a.stage.Blur() // which applies what was being typed, while it is still there to take it
	lasting := slices.DeleteFunc(slices.Clone(a.dialogs), func(dialog *ui.Dialog) bool { return !dialog.Lasting })
	for len(a.dialogs) > 0 {
		a.Dismiss()
	}
	a.dialogs = lasting
}

func (a *App) Copy(text, notice string) {
	a.host.Copy(text, func(err error) {
		a.stage.Post(func() {
			if err != nil {
				a.Notify(err.Error())
			} else if notice != "" {
				a.Notify(notice)
			}
		})
	})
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

// OpenFile follows the file if it holds a link, and merges it if it is a backup.
func (a *App) OpenFile(take func(textfile.File)) {
	a.host.OpenFile(a, func(file textfile.File) {
		if !a.followIfLink(file.Text) && !a.mergeIfBackup(file) {
			take(file)
		}
	})
}

func (a *App) SaveFile(name string, write func(io.Writer) error) { a.host.SaveFile(a, name, write) }
