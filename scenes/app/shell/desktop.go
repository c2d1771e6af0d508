package shell

import (
	"slices"

	"quartet/scenes/app/contract"
)

// Desktop implements contract.Env.
func (a *App) Desktop() contract.Desktop { return a.host.Desktop() }

// DropPaths offers what was dropped on a desktop's window to a view that takes paths. If it reports false, the files are for Drop.
func (a *App) DropPaths(paths []string) bool {
	for _, game := range a.games {
		if game.OwnsPath == nil || !slices.ContainsFunc(paths, game.OwnsPath) {
			continue
		}
		for _, tab := range a.Open(game.ID).All() {
			if _, takes := tab.View.(contract.PathTaker); takes {
				a.Turn(tab.ID)
			}
		}
	}
	if a.current == nil || len(paths) == 0 {
		return false
	}
	taker, takes := a.current.view().(contract.PathTaker)
	if !takes {
		return false
	}
	a.dismissAll()
	a.stage.Invalidate()
	return taker.TakePaths(paths)
}

// closeViews ends the work that views have going on.
func (a *App) closeViews() {
	for _, game := range a.opened {
		for _, tab := range game.tabs {
			if closer, closes := tab.View.(contract.Closer); closes {
				closer.Close()
			}
		}
	}
}
