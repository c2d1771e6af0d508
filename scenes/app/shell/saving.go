package shell

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/library/legacy"
	"quartet/engine/library/save"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// lastKey holds the ID of the game to continue.
const lastKey = "last"

type saving struct {
	library *library.Library
	// savedSettings are the settings as they were last read or written, so that only changes are written.
	savedSettings Settings
	savedAt       float64
	syncing       atomic.Bool
	// archiving does the library's chores.
	archiving task.Task
}

// Library implements contract.Env.
func (a *App) Library() *library.Library { return a.library }

func (a *App) openLibrary(backend save.Backend) {
	awards := []library.Award{daily.Award, daily.LateAward}
	for _, game := range a.games {
		awards = append(awards, challenge.StarsIn(game.ID))
		for _, k := range game.Kinds {
			awards = append(awards, k.Awards...)
		}
	}
	a.library = library.Open(backend, awards, func(message string) {
		warning := ui.Message(a, "About your save", message)
		warning.Lasting = true
		a.stage.Post(func() { a.Show(warning) })
	})
	a.library.LocalTime = func() time.Time { return a.Clock() }
	legacy.Migrate(a.library)
	a.Settings, a.savedSettings = usualSettings, usualSettings
	a.readSettings(func(setting) bool { return true })
	a.checkStorage(false)
}

func (a *App) lastPlayed() *contract.Game {
	var id string
	_, _ = a.library.Get(lastKey, &id) // without it, there is nothing to continue
	if i := slices.IndexFunc(a.games, func(game contract.Game) bool { return game.ID == id }); i >= 0 {
		return &a.games[i]
	}
	return nil
}

// commit puts what the user has changed into the library: in every game, on the screen or not.
func (a *App) commit() {
	a.writeSettings()
	for _, slot := range a.slots() {
		slot.Commit()
	}
	if o := a.onOuting(); o != nil {
		o.keepChanges()
	}
}

// settle brings this window and the library into step. Our own changes go first, so that none is taken for old.
func (a *App) settle() {
	a.commit()
	if news := a.library.TakeNews(); len(news) > 0 {
		a.readSettings(func(s setting) bool { return !s.local && slices.Contains(news, s.key()) })
		a.lobby.PickUp()
		a.stage.Invalidate()
	}
	for _, slot := range a.slots() {
		slot.PickUp()
	}
}

// Archiving reports whether the library is at work on its archive, and so may write what no input has changed.
func (a *App) Archiving() bool { return a.archiving.Running() }

func (a *App) startChore() {
	if a.archiving.Running() {
		return
	}
	if chore := a.library.Chore(); chore != nil {
		a.archiving.Start(a.stage, chore)
	}
}

func (a *App) autosave() {
	a.startChore()
	const interval = 0.25 // seconds
	if a.stage.Now() < a.savedAt+interval {
		return
	}
	a.savedAt = a.stage.Now()
	a.noticeMidnight()
	a.settle()
	a.askToLastIfDue()
	if a.syncing.CompareAndSwap(false, true) {
		a.stage.Go(context.Background(), func(context.Context) func() {
			defer a.syncing.Store(false)
			a.library.Sync()
			return nil
		})
	}
}

// Close is told that the window is going. What is being typed in a field is applied, and saved with the rest.
func (a *App) Close() {
	a.stage.Blur()
	a.SaveNow()
}

// SaveNow returns once everything is saved. If a game is too broken to say where it is, the rest still is.
func (a *App) SaveNow() {
	defer a.library.Flush()
	a.lobby.NoteShown()
	for _, slot := range a.slots() {
		slot.Leave()
	}
	a.commit()
}
