package shell

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// Settings are the user's choices, as they are saved.
type Settings struct {
	Volume        float64   `json:"volume"`
	Muted         bool      `json:"muted"`
	Fullscreen    bool      `json:"fullscreen"`
	ReducedMotion bool      `json:"reducedMotion"`
	InterfaceSize float64   `json:"interfaceSize"`
	Names         [2]string `json:"names"`
	Window        [2]int    `json:"window"`
}

const longestName = 12

var interfaceSizes = []float64{0.85, 1, 1.2, 1.5}

func (a *App) PlayerName(side int, usual string) string {
	return cmp.Or(strings.TrimSpace(a.Names[side]), usual)
}

func (a *App) Play(effect sounds.Effect) {
	a.soundsAt = a.stage.Now()
	if !a.Muted {
		a.host.Play(effect, a.Volume)
	}
}

func (a *App) buildSettingsButton(n *graph.Node, r graph.Rect) {
	icon := ui.Either(a.Muted || a.Volume == 0, ui.MutedIcon, ui.SettingsIcon)
	ui.Button{Label: "Settings", Icon: icon, Look: ui.Quiet, OnTap: a.showSettings}.Build(n, r).OnShortcut = func(key graph.Key) bool {
		switch key {
		case "m":
			a.Muted = !a.Muted
			a.Notify(ui.Either(a.Muted, "Sound off", "Sound on"))
		case "F11":
			a.host.SetFullscreen(!a.host.Fullscreen())
		}
		return key == "m" || key == "F11"
	}
}

func (a *App) showSettings() {
	a.Show(&ui.Dialog{Title: "Settings", Width: 420, Body: func(n *graph.Node) float64 {
		r := n.Bounds
		row := func() graph.Rect { return r.CutTop(ui.Target, 4) }
		caption := func(text string) { n.Label(text, r.CutTop(24, 4), ui.Caption) }
		caption(fmt.Sprintf("Volume %.0f%%", 100*a.Volume))
		ui.Slider{
			Name: "Volume", Value: a.Volume, Max: 1, Step: 0.1,
			OnChange:  func(volume float64) { a.Volume, a.Muted = volume, false },
			OnRelease: func() { a.Play(sounds.Capture) },
		}.Build(n, row())
		ui.Checkbox{Label: "Mute", On: a.Muted, Keys: ui.Keys("m"), OnChange: func(on bool) { a.Muted = on }}.Build(n, row())
		ui.Checkbox{Label: "Fullscreen", On: a.host.Fullscreen(), Keys: ui.Keys("F11"), OnChange: a.host.SetFullscreen}.Build(n, row())
		ui.Checkbox{Label: "Reduced motion", On: a.ReducedMotion, OnChange: func(on bool) { a.ReducedMotion, a.stage.ReducedMotion = on, on }}.Build(n, row())
		caption("Interface size, as far as the window allows")
		ui.Choice{ID: "size", Options: []string{"Small", "Normal", "Large", "Largest"}, Chosen: slices.Index(interfaceSizes, a.InterfaceSize), OnChoose: func(i int) {
			a.InterfaceSize = interfaceSizes[i]
			a.Resize(a.pixels, a.deviceScale)
		}}.Build(n, row())
		caption("Players' names")
		for side, slot := range row().Columns(2, ui.Pad) {
			ui.Mark(n.Pen, slot.CutLeft(14, ui.Gap).Centre(), 7, side)
			ui.Field{Name: fmt.Sprint("Name ", side+1), Text: a.Names[side], Placeholder: fmt.Sprint("Player ", side+1), Colour: ui.Ink, Limit: longestName, OnChange: func(name string) { a.Names[side] = name }}.Build(n, slot)
		}
		return r.Y - n.Bounds.Y
	}})
}
