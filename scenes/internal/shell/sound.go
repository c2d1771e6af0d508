package shell

import (
	"fmt"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

func (a *App) Play(effect sounds.Effect) {
	a.soundsAt = a.stage.Now()
	if !a.muted {
		a.host.Play(effect, a.volume)
	}
}

func (a *App) buildSoundButton(n *graph.Node, r graph.Rect) {
	icon := ui.SoundIcon
	if a.muted || a.volume == 0 {
		icon = ui.MutedIcon
	}
	button := ui.Button{Label: "Sound", Icon: icon, Look: ui.Quiet, OnTap: a.showSound}.Build(n, r)
	button.OnShortcut = func(key graph.Key) bool {
		if key == "m" {
			a.muted = !a.muted
			a.Notify(ui.Either(a.muted, "Sound off", "Sound on"))
		}
		return key == "m"
	}
}

func (a *App) showSound() {
	a.Show(&ui.Dialog{Title: "Sound", Width: 400, Body: func(n *graph.Node) float64 {
		r := n.Bounds
		n.Label(fmt.Sprintf("Volume %.0f%%", 100*a.volume), r.CutTop(24, 0), ui.Body)
		ui.Slider{
			Name: "Volume", Value: a.volume, Max: 1, Step: 0.1,
			OnChange:  func(volume float64) { a.volume, a.muted = volume, false },
			OnRelease: func() { a.Play(sounds.Capture) },
		}.Build(n, r.CutTop(ui.Target, ui.Gap))
		ui.Checkbox{Label: "Mute", On: a.muted, Keys: ui.Keys("m"), OnChange: func(on bool) { a.muted = on }}.Build(n, r.CutTop(ui.Target, 0))
		return r.Y - n.Bounds.Y
	}})
}
