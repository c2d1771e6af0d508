package shell

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

const headerHeight = 56

// margin is the space kept clear at the window's edges.
func margin(n *graph.Node) float64 { return 1.5 * ui.Gutter(n) }

// buildFrame places the way back to the menu, and returns the rest of the header and the room under it.
func (a *App) buildFrame(n *graph.Node) (header, area graph.Rect) {
	area = n.Bounds
	header = area.CutTop(headerHeight, ui.Gutter(n)-ui.Gap).Inset(margin(n)-4, (headerHeight-ui.Target)/2)
	area.CutBottom(margin(n), 0)
	if o := a.onOuting(); o != nil {
		back := ui.Button{Label: o.to.Back, Keys: ui.Keys("Escape"), OnTap: a.goBack}
		if ui.FormOf(n) == ui.Upright {
			back.Icon, back.Look = ui.BackIcon, ui.Quiet
		}
		back.Build(n, header.CutLeft(back.Width(), ui.Gap))
	} else {
		ui.Button{Label: "Menu", Icon: ui.BackIcon, Look: ui.Quiet, Keys: ui.Keys("Escape"), OnTap: a.leave}.Build(n, header.CutLeft(ui.Target, 0))
	}
	return header, area.Inset(margin(n), 0)
}

// Shared returns the slot whose record is on the screen, or nil.
func (a *App) Shared() contract.Slot {
	if a.current == nil || len(a.current.tab().Slots) == 0 || a.current.loading() {
		return nil
	}
	return a.current.tab().Slots[0]
}

func (a *App) buildGame(n *graph.Node) {
	if a.immersed() != nil {
		n.Child("settings keys", graph.Rect{}).OnShortcut = a.pressSettingsKey
		a.current.buildTab(n.Child("scene", n.Bounds.Inset(margin(n), margin(n))))
		return
	}
	header, area := a.buildFrame(n)
	gap := ui.Either(ui.FormOf(n) == ui.Upright, 2.0, 6)
	help, settings, share := header.CutRight(ui.Target, gap), header.CutRight(ui.Target, gap), header.CutRight(ui.Target, gap)
	a.buildTitleAndTabs(n, header, &area)
	nothingToShare := a.current.tab().Private || a.Shared() == nil && a.lessonLink() == ""
	// This comes before the scene, so that a scene with something better to copy has the key.
	ui.Button{Label: "Copy a link", Keys: ui.Keys("Ctrl+C"), Disabled: nothingToShare, OnTap: a.copyScreenLink}.BuildKeys(n)

	a.current.buildTab(n.Child("scene", area))

	ui.Button{Label: "Share", Icon: ui.ShareIcon, Look: ui.Round, Disabled: nothingToShare && !a.lobby.Showing(), OnTap: a.shareScreen}.Build(n, share)
	a.buildSettingsButton(n, settings)
	ui.Button{Label: "Help", Icon: ui.HelpIcon, Look: ui.Round, Keys: ui.Keys("?", "F1"), OnTap: a.showHelp}.Build(n, help)
}

// buildTitleAndTabs puts the tabs beside the title if they fit, or else in its place, or else under it.
// The title is that of the record on the screen, if it has one.
func (a *App) buildTitleAndTabs(n *graph.Node, header graph.Rect, area *graph.Rect) {
	g, title, style := a.current, a.current.Title, ui.Title
	titled := a.Shared() != nil && a.Shared().Title() != ""
	if titled {
		title, style = a.Shared().Title(), ui.Heading
	}
	if g.outing != nil {
		title, style = g.outing.to.Title, ui.Heading
	}
	n.Title().Say(title, header)
	if len(g.listed()) == 1 {
		n.Muted().Label(title, header, style)
		return
	}
	least := g.tabsWidth()
	roomy := least + 24*float64(len(g.listed()))
	switch spare := header.W - min(style.Width(title), 300) - ui.Pad; {
	case spare >= least:
		bar := graph.Around(graph.P(n.Bounds.Centre().X, header.Centre().Y), min(roomy, spare), header.H)
		bar.X = min(max(bar.X, header.Right()-spare), header.Right()-bar.W)
		a.buildTabs(n, bar)
		header.W = bar.X - header.X - ui.Gap
	case header.W >= 0.8*least && !titled: // the names may shrink a little
		a.buildTabs(n, header)
		return
	default:
		a.buildTabs(n, area.CutTop(ui.Target, 4).Moved(graph.P(0, -4)))
	}
	n.Muted().Label(title, header, style)
}
