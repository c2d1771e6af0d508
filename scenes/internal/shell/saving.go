package shell

import (
	"errors"
	"slices"

	"quartet/engine/save"
	"quartet/scenes/internal/ui"
)

type saving struct {
	store *save.Store
	// unsaved is set by each build, since whatever changes the progress also changes the screen.
	unsaved bool
	savedAt float64
}

func (a *App) Saves() *save.Store { return a.store }

func (a *App) openSaves(backend save.Backend) {
	a.store = save.Open(backend, func(message string) {
		a.stage.Post(func() { a.Show(ui.Message(a, "About your save", message)) })
	})
	a.Settings = Settings{Volume: 0.8, InterfaceSize: 1, Window: [2]int{1280, 720}}
	ui.Restore(a, "settings", func(saved Settings) error {
		if saved.Volume < 0 || saved.Volume > 1 || !slices.Contains(interfaceSizes, saved.InterfaceSize) {
			return errors.New("a setting is out of range")
		}
		a.Settings, a.stage.ReducedMotion = saved, saved.ReducedMotion
		return nil
	})
}

func (a *App) restoreTab() {
	if tabbed, has := a.scene().(ui.Tabbed); has {
		ui.Restore(a, a.current.ID+"/tab", func(name string) error {
			tabs := tabbed.Bar()
			tabs.Current = max(0, slices.IndexFunc(tabs.All, func(tab ui.Tab) bool { return tab.Name == name }))
			return nil
		})
	}
}

func (a *App) lastPlayed() *ui.Game {
	var id string
	_, _ = a.store.Get("last", &id) // without it, there is nothing to continue
	if i := slices.IndexFunc(a.games, func(game ui.Game) bool { return game.ID == id }); i >= 0 {
		return &a.games[i]
	}
	return nil
}

// snapshot puts the settings and the present game into the store.
func (a *App) snapshot() {
	a.store.Set("settings", a.Settings)
	if a.current == nil {
		return
	}
	a.store.Set("last", a.current.ID)
	if tabbed, has := a.scene().(ui.Tabbed); has {
		a.store.Set(a.current.ID+"/tab", tabbed.Bar().All[tabbed.Bar().Current].Name)
	}
	if saver, saves := a.scene().(ui.Saver); saves {
		saver.Save()
	}
}

func (a *App) autosave() {
	const interval = 0.25 // seconds
	if a.unsaved && a.stage.Now() >= a.savedAt+interval {
		a.unsaved, a.savedAt = false, a.stage.Now()
		a.snapshot()
		go a.store.Flush()
	}
}

// SaveNow returns once everything is saved. If the scene is too broken to say where it is, the rest still is.
func (a *App) SaveNow() {
	defer a.store.Flush()
	a.snapshot()
}
