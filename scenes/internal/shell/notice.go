package shell

import (
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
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
	width := min(ui.Body.Width(m.text)+1, min(560, root.Bounds.W-2*ui.Gap)-2*ui.Pad)
	height := ui.Body.Height(m.text, width)
	text := graph.R((root.Bounds.W-width)/2, headerHeight+8+16*shown, width, height)
	p := n.Faded(shown)
	p.Fill(text.Inset(-ui.Pad, -12), ui.Corner, ui.Ink)
	p.Paragraph(m.text, text, ui.Body.In(ui.Background).Centred())
}
