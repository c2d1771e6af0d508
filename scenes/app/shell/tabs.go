package shell

import (
	"math"
	"slices"

	"quartet/engine/library"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// openGame is a game that has been opened, and the tab that is in front.
type openGame struct {
	*contract.Game
	scene  contract.Scene
	tabs   contract.Tabs
	chosen int
	// outing is set for a game that is open only to show somebody else's work.
	outing *outing
}

func (a *App) start(game *contract.Game) *openGame {
	g := &openGame{Game: game, scene: game.Open(a)}
	g.tabs = g.scene.All()
	last, _ := library.Read[contract.TabID](a.library, g.tabKey())
	g.chosen = g.placeOf(last)
	return g
}

func (g *openGame) tabKey() string { return g.ID + "/tab" }

// placeOf returns the first tab's place for an ID that is not known.
func (g *openGame) placeOf(id contract.TabID) int {
	return max(0, slices.IndexFunc(g.tabs, func(tab contract.Tab) bool { return tab.ID == id }))
}

func (g *openGame) hidden(i int) bool { return g.tabs[i].Hidden != nil && g.tabs[i].Hidden() }

// front is the tab that was chosen, or the first while that one is hidden.
func (g *openGame) front() int { return ui.Either(g.hidden(g.chosen), 0, g.chosen) }

func (g *openGame) tab() contract.Tab { return g.tabs[g.front()] }

// listed returns those in the bar of tabs.
func (g *openGame) listed() (tabs contract.Tabs) {
	for i, tab := range g.tabs {
		if !g.hidden(i) {
			tabs = append(tabs, tab)
		}
	}
	return tabs
}

// loading reports whether the front tab is waiting for a record.
func (g *openGame) loading() bool { return slices.ContainsFunc(g.tab().Slots, contract.Slot.Loading) }

func (g *openGame) isLive() bool {
	_, live := g.view().(contract.Live)
	return live
}

func (g *openGame) tick(seconds float64) {
	if g.loading() {
		return
	}
	for _, slot := range g.tab().Slots {
		slot.Tick()
	}
	if ticker, ticks := g.tab().View.(contract.Ticker); ticks {
		ticker.Tick(seconds)
	}
}

// view returns the front tab's, or nil while that is loading.
func (g *openGame) view() contract.View {
	if g.loading() {
		return nil
	}
	return g.tab().View
}

// buildTab slides a tab in from the side that it lies on.
func (g *openGame) buildTab(parent *graph.Node) {
	front := g.front()
	n := parent.Child(front, parent.Bounds)
	away := float64(front) - parent.Tween("tab", float64(front), ui.Smooth)
	n.Pen = n.Faded(1 - 0.8*math.Abs(away)).With(graph.Shift(graph.P(32*graph.Clamp(away, -1, 1), 0)))
	slots := g.tab().Slots
	if i := slices.IndexFunc(slots, contract.Slot.Loading); i >= 0 {
		ui.Waiting(n, "Getting it ready…", slots[i].Progress())
		return
	}
	g.tab().View.Build(n)
}

// slots returns those of every game that has been opened.
func (a *App) slots() (slots []contract.Slot) {
	if a.onOuting() != nil {
		for _, tab := range a.current.tabs {
			slots = append(slots, tab.Slots...)
		}
	}
	for _, game := range a.games {
		if opened := a.opened[game.ID]; opened != nil {
			for _, tab := range opened.tabs {
				slots = append(slots, tab.Slots...)
			}
		}
	}
	return slots
}

// Turn implements contract.Env.
func (a *App) Turn(id contract.TabID) {
	if g := a.current; g != nil && !a.lobby.Showing() && g.tabs[g.chosen].ID != id {
		g.chosen = g.placeOf(id)
		if g.outing == nil {
			a.library.Set(g.tabKey(), g.tabs[g.chosen].ID)
		}
		a.stage.Invalidate()
	}
}

// chooseTab is the user's own turn to a tab.
func (a *App) chooseTab(id contract.TabID) {
	a.settle()
	a.Turn(id)
	if tab := a.current.tab(); tab.OnShow != nil {
		tab.OnShow()
	}
}

// tabsWidth is the least that the bar of tabs needs.
func (g *openGame) tabsWidth() (width float64) {
	tabs := g.listed()
	for _, tab := range tabs {
		width = max(width, ui.Strong.Width(tab.Title)+22)
	}
	return width * float64(len(tabs))
}

func (a *App) buildTabs(n *graph.Node, r graph.Rect) {
	tabs := a.current.listed()
	var titles []string
	for _, tab := range tabs {
		titles = append(titles, tab.Title)
	}
	front := slices.IndexFunc(tabs, func(tab contract.Tab) bool { return tab.ID == a.current.tab().ID })
	choose := func(i int) { a.chooseTab(tabs[i].ID) }
	ui.Choice{ID: "tabs", Options: titles, Chosen: front, Pill: true, OnChoose: choose}.Build(n, r)
	ui.Button{Label: "Next tab", Keys: ui.Keys("t"), OnTap: func() { choose((front + 1) % len(tabs)) }}.BuildKeys(n)
}
