package rps

import (
	"fmt"

	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// replays reports whether the replay's controls stand where the cards do.
func (b *bout) replays() bool { return b.game.Watching() || b.over() }

// buildLookBack places the way into a replay, or while the match is unfinished, the way out of it.
func (b *bout) buildLookBack(n *graph.Node, r graph.Rect) {
	switch {
	case b.game.Watching() && !b.finished():
		ui.Button{Label: "Resume", Small: true, Look: ui.Primary, Keys: ui.Keys("Enter"), OnTap: func() { b.game.Seek(b.game.Len()) }}.Build(n, r)
	case !b.replays() && b.game.Shown() > 0:
		button := b.game.BackButton("Left").As(func(p graph.Pen, colour graph.Colour) {
			ui.StepBackIcon(p.At(graph.P(0, -7), 0.9), colour)
			p.Text("replay", graph.P(0, 11), ui.Note.Sized(11).Centred())
		})
		button.Label, button.Look = "Look back", ui.Round
		button.Build(n, r)
	}
}

// buildReplay places the replay's controls under a remark, or if there is none, the usual one.
func (b *bout) buildReplay(n *graph.Node, panel graph.Rect, remark string) {
	ui.Glass(n.Pen, panel)
	r := graph.Around(panel.Centre(), panel.W-2*ui.Gap, min(panel.H-4, 96))
	row := r.CutBottom(ui.Target, 0)
	if remark == "" {
		remark = fmt.Sprintf("Replay: %d of %s", b.game.Shown(), wording.Count(b.game.Len(), "round"))
	}
	n.Label(remark, r, ui.Note.Sized(14).In(ui.Ink).Centred())
	b.game.BuildReplay(n, row)
}
