package shell

import (
	"fmt"
	"slices"
	"strings"

	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

const longestAddress = 300

func (a *App) buildSettingsButton(n *graph.Node, r graph.Rect) {
	icon := ui.Either(a.Muted || a.Volume == 0, ui.MutedSettingsIcon, ui.SettingsIcon)
	ui.Button{Label: "Settings", Icon: icon, Look: ui.Round, OnTap: a.showSettings}.Build(n, r).OnShortcut = a.pressSettingsKey
}

func (a *App) pressSettingsKey(key graph.Key) bool {
	switch key {
	case "m":
		a.Muted = !a.Muted
		a.Notify(ui.Either(a.Muted, "Sound off", "Sound on"))
	case "F11":
		a.host.SetFullscreen(!a.host.Fullscreen())
	}
	return key == "m" || key == "F11"
}

func (a *App) showSettings() {
	a.Show(&ui.Dialog{Title: "Settings", Width: 420, Body: func(n *graph.Node) float64 {
		r := n.Bounds
		row := func() graph.Rect { return r.CutTop(ui.Target, 4) }
		caption := func(text string) { n.Heading().Label(text, r.CutTop(24, 4), ui.Caption) }
		caption(fmt.Sprintf("Volume %.0f%%", 100*a.Volume))
		ui.Slider{
			Name: "Volume", Value: a.Volume, Max: 1, Step: 0.1,
			OnChange:  func(volume float64) { a.Volume, a.Muted = volume, false },
			OnRelease: func() { a.Play(sounds.Capture) },
		}.Build(n, row())
		caption(fmt.Sprintf("Music %.0f%%", 100*a.MusicVolume))
		ui.Slider{Name: "Music", Value: a.MusicVolume, Max: 1, Step: 0.1, OnChange: a.setMusicVolume}.Build(n, row())
		ui.Checkbox{Label: "Mute", On: a.Muted, Keys: ui.Keys("m"), OnChange: func(on bool) { a.Muted = on }}.Build(n, row())
		if a.host.OffersFullscreen() {
			ui.Checkbox{Label: "Fullscreen", On: a.host.Fullscreen(), Keys: ui.Keys("F11"), OnChange: a.host.SetFullscreen}.Build(n, row())
		}
		ui.Checkbox{
			Label: "Reduced motion" + ui.Either(a.systemIsStill, ", as your system asks", ""), On: a.stage.ReducedMotion, Disabled: a.systemIsStill,
			OnChange: func(on bool) { a.ReducedMotion, a.stage.ReducedMotion = on, on },
		}.Build(n, row())
		caption("Players' names")
		for side, slot := range row().Columns(2, ui.Pad) {
			ui.Mark(n.Pen, slot.CutLeft(14, ui.Gap).Centre(), 7, side)
			ui.Field{
				Name: fmt.Sprint("Name ", side+1), Window: a, Text: a.Names[side], Placeholder: fmt.Sprint("Player ", side+1),
				Colour: ui.Ink, Limit: timeline.LongestName, OnApply: func(name string) { a.Names[side] = name },
			}.Build(n, slot)
		}
		if slices.ContainsFunc(a.Names[:], graph.LacksFont) {
			r.CutTop(n.Paragraph("This device has no font for some of these characters, so they show as boxes.", r, ui.Note), 4)
		}
		ui.Button{Label: "More settings", OnTap: a.showRareSettings}.Build(n, row().Moved(graph.P(0, 4)))
		return r.Y - n.Bounds.Y
	}})
}

// showRareSettings has what most people never change.
func (a *App) showRareSettings() {
	a.Show(&ui.Dialog{Title: "More settings", Width: 420, Body: func(n *graph.Node) float64 {
		r := n.Bounds
		row := func() graph.Rect { return r.CutTop(ui.Target, 4) }
		caption := func(text string) { n.Heading().Label(text, r.CutTop(24, 4), ui.Caption) }
		caption("Interface size, as far as the window allows")
		ui.Choice{ID: "size", Options: []string{"Small", "Normal", "Large", "Largest"}, Chosen: slices.Index(interfaceSizes, a.InterfaceSize), OnChoose: func(i int) {
			a.InterfaceSize = interfaceSizes[i]
			a.Resize(a.pixels, a.deviceScale)
		}}.Build(n, row())
		if a.host.Address() == "" {
			caption("If Quartet is on a web site, its address for links")
			ui.Field{
				Name: "Web address", Window: a, Text: a.WebAddress, Placeholder: "https://example.org/quartet/", Colour: ui.Ink, Limit: longestAddress,
				Check: checkAddress, OnApply: func(address string) { a.WebAddress, _, _ = strings.Cut(address, "#") },
			}.Build(n, row())
		}
		caption("For games with friends who are further away")
		a.lobby.HostField().Build(n, row())
		return r.Y - n.Bounds.Y
	}})
}
