package shell

import (
	"quartet/engine/library"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// offeredKey holds how much there was to lose when a backup was last made, or put off.
const offeredKey = library.LocalPrefix + "backup-offered"

// erasing guards against a browser that may erase the save, as Safari does after a week away.
type erasing struct {
	// erasable is set while the browser has not promised to keep the save.
	erasable    bool
	askedToLast bool
}

func (a *App) checkStorage(ask bool) {
	a.host.StorageLasts(ask, func(lasts bool) {
		a.stage.Post(func() { a.erasable = !lasts })
	})
}

// askToLast asks the browser to keep the save, at most once a visit.
func (a *App) askToLast() {
	if a.erasable && !a.askedToLast {
		a.askedToLast = true
		a.checkStorage(true)
	}
}

// askToLastIfDue asks only while the screen says why, since Firefox puts the question to its user.
func (a *App) askToLastIfDue() {
	if a.current == nil && len(a.dialogs) == 0 && a.backupIsDue() {
		a.askToLast()
	}
}

// muchToLose counts the games, the pieces of work and the records.
func (a *App) muchToLose() int {
	total := len(a.library.RecordKeys(""))
	for _, count := range a.library.Count() {
		total += count
	}
	return total
}

// backupIsDue holds early on, and after an answer only once there is twice as much, within some bounds.
func (a *App) backupIsDue() bool {
	const first, leastMore, mostMore = 3, 20, 200
	if !a.erasable {
		return false
	}
	var then int
	if offered, _ := a.library.Get(offeredKey, &then); !offered { // a damaged count is taken for 0
		return a.muchToLose() >= first
	}
	return a.muchToLose() >= then+graph.Clamp(then, leastMore, mostMore)
}

func (a *App) putOffBackupOffer() {
	if a.erasable {
		a.library.Set(offeredKey, a.muchToLose())
	}
}

// backupOffer is a line on the menu, which is in nobody's way. It is nothing unless a backup is due.
func (a *App) backupOffer(n *graph.Node) layout.Part {
	if !a.backupIsDue() {
		return layout.Part{}
	}
	const warning = "This browser may erase your games and stars."
	buttons := []ui.Button{a.saveEverythingButton(), {Label: "Not now", OnTap: a.putOffBackupOffer}}
	if ui.FormOf(n) == ui.Upright {
		return layout.Panel(layout.Column(layout.Text(warning, ui.Body.Sized(14).Centred()), layout.Buttons(buttons...)))
	}
	words := layout.Sized(ui.Body.Width(warning)+ui.Gap, ui.Target, func(n *graph.Node, r graph.Rect) { n.Label(warning, r, ui.Body) })
	return layout.Row(words, layout.Sized(300, ui.Target, func(n *graph.Node, r graph.Rect) { ui.Row(n, r, buttons...) }))
}
