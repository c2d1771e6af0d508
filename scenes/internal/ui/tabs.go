package ui

import "quartet/scenes/internal/graph"

// Tab is one of a game's screens.
type Tab struct {
	Name  string
	Scene Scene
	// OnShow, if set, is told when the user turns to the tab.
	OnShow func()
}

// Tabs is a Scene that shows one of several. The shell puts its bar in the header.
type Tabs struct {
	All     []Tab
	Current int
}

// Tabbed is a Scene with a bar of tabs.
type Tabbed interface{ Bar() *Tabs }

func (t *Tabs) Bar() *Tabs { return t }

// Turn brings a scene's tab to the front.
func (t *Tabs) Turn(to Scene) {
	for i, tab := range t.All {
		if tab.Scene == to {
			t.Current = i
		}
	}
}

func (t *Tabs) Build(n *graph.Node) { t.All[t.Current].Scene.Build(n.Child(t.Current, n.Bounds)) }

func (t *Tabs) Tick(seconds float64) {
	if ticker, ticks := t.All[t.Current].Scene.(Ticker); ticks {
		ticker.Tick(seconds)
	}
}

func (t *Tabs) Save() {
	for _, tab := range t.All {
		if saver, saves := tab.Scene.(Saver); saves {
			saver.Save()
		}
	}
}

// Width is the least that the bar needs.
func (t *Tabs) Width() (width float64) {
	for _, tab := range t.All {
		width = max(width, Strong.Width(tab.Name)+20)
	}
	return width * float64(len(t.All))
}

// BuildBar places the tabs' names.
func (t *Tabs) BuildBar(n *graph.Node, r graph.Rect) {
	names := make([]string, len(t.All))
	for i, tab := range t.All {
		names[i] = tab.Name
	}
	choose := func(i int) {
		if t.Current = i; t.All[i].OnShow != nil {
			t.All[i].OnShow()
		}
	}
	Choice{ID: "tabs", Options: names, Chosen: t.Current, Bare: true, OnChoose: choose}.Build(n, r)
	n.Child("next tab", graph.Rect{}).Behaviour = graph.Behaviour{Keys: Keys("t"), OnTap: func() { choose((t.Current + 1) % len(t.All)) }}
}
