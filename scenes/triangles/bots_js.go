package triangles

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// botsTab only explains itself in a browser.
type botsTab struct{}

const canHost = false

func newBotsTab(*scene) contract.Tab { return contract.Tab{ID: botsID, Title: "Bots", View: botsTab{}} }

func (botsTab) Build(n *graph.Node) {
	r := ui.Panel(n.Pen, n.Bounds, "")
	r = graph.Around(r.Centre(), min(r.W, 480), min(r.H, 420))
	board.Picture(n.Fitted(r.CutTop(min(r.H-170, art.PictureHeight), ui.Pad), art.PictureWidth, art.PictureHeight), 1)
	n.Label("Bots need the desktop build", r.CutTop(32, ui.Gap), ui.Title.Centred())
	n.Paragraph("A bot is a program of your own that plays over a socket, and a browser cannot listen on one. "+
		"The desktop build of Quartet hosts matches in this tab. A bot's game can still be pasted into Review here.", r, ui.Body.In(ui.Muted).Centred())
}
