package shell

import (
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// notice is a message that goes away by itself.
type notice struct {
	text  string
	until float64
}

func (a *App) Notify(message string) {
	const secondsPerCharacter = 0.05
	seconds := 1.5 + secondsPerCharacter*float64(len(message))
	a.notice = notice{message, a.stage.Now() + seconds}
	a.stage.Invalidate()
	a.stage.After(seconds, a.stage.Invalidate)
}

func (m notice) build(root *graph.Node) {
	n := root.Child("notice", graph.Rect{})
	shown := n.Switch("shown", n.Stage.Now() < m.until, ui.Smooth)
	if shown == 0 {
		return
	}
	n.Child(m.until, graph.Rect{}).News = m.text
	// It lies over the header, where it hides no score and no part of the game.
	style := ui.Body.In(ui.Background).Centred()
	width := min(style.Width(m.text)+1, min(720, root.Bounds.W-ui.Gap)-2*ui.Pad)
	banner := graph.R((root.Bounds.W-width)/2-ui.Pad, 3-headerHeight*(1-shown), width+2*ui.Pad, headerHeight-6)
	n.Fill(banner, ui.Corner, ui.Ink)
	n.Muted().Block(m.text, banner.Inset(ui.Pad, 2), style)
}
