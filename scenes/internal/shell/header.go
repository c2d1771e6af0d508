package shell

import (
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

const headerHeight = 56

// margin is the space kept clear at the window's edges.
func margin(n *graph.Node) float64 { return 1.5 * ui.Gutter(n) }

func (a *App) buildGame(n *graph.Node) {
	area := n.Bounds
	header := area.CutTop(headerHeight, 0).Inset(margin(n)-ui.Gap, (headerHeight-ui.Target)/2)
	area.CutBottom(margin(n), 0)
	area = area.Inset(margin(n), 0)

	ui.Button{Label: "Menu", Icon: ui.BackIcon, Look: ui.Quiet, Keys: ui.Keys("Escape"), OnTap: func() { a.snapshot(); a.current = nil }}.
		Build(n, header.CutLeft(ui.Target, 0))
	help := header.CutRight(ui.Target, 0)
	settings := header.CutRight(ui.Target, 0)
	a.buildTitleAndTabs(n, header, &area)

	scene := n.Child("scene", area)
	scene.Pen = scene.With(graph.Shift(graph.P(0, 16*(1-graph.EaseOut(scene.Entering(ui.Smooth))))))
	a.scene().Build(scene)

	a.buildSettingsButton(n, settings)
	ui.Button{Label: "Help", Icon: ui.HelpIcon, Look: ui.Quiet, Keys: ui.Keys("?", "F1"), OnTap: a.showHelp}.Build(n, help)
}

// buildTitleAndTabs puts the tabs beside the title if they fit, or else in its place, or else under it.
func (a *App) buildTitleAndTabs(n *graph.Node, header graph.Rect, area *graph.Rect) {
	if tabbed, has := a.scene().(ui.Tabbed); has {
		tabs := tabbed.Bar()
		roomy := tabs.Width() + 24*float64(len(tabs.All))
		switch spare := header.W - ui.Title.Width(a.current.Title) - ui.Pad; {
		case spare >= tabs.Width():
			bar := graph.Around(graph.P(n.Bounds.Centre().X, header.Centre().Y), min(roomy, spare), header.H)
			bar.X = max(bar.X, header.Right()-spare)
			tabs.BuildBar(n, bar)
		case header.W >= tabs.Width():
			tabs.BuildBar(n, header)
			return
		default:
			tabs.BuildBar(n, area.CutTop(ui.Target, 0).Moved(graph.P(0, -6)))
		}
	}
	n.Label(a.current.Title, header, ui.Title)
}
