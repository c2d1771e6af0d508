package ui

import "quartet/scenes/kit/graph"

// ProgressHeight is the room that Progress takes.
const ProgressHeight = 40.0

// Waiting is Progress in the middle of a screen that has nothing else to show yet.
func Waiting(n *graph.Node, doing string, share float64) {
	Progress(n, graph.Around(n.Bounds.Centre(), min(n.Bounds.W, 320), ProgressHeight), doing, share)
}

// Progress says what is being done, over a bar. Work that cannot say how far it is has a share of 0.
func Progress(n *graph.Node, r graph.Rect, doing string, share float64) {
	n.Label(doing, r.CutTop(24, Gap), Body.Centred())
	track := r.CutTop(8, 0)
	Bar(n.Pen, track, 0, Good)
	done := track.CutLeft(track.W*share, 0)
	if share == 0 && !n.Stage.ReducedMotion {
		const width = 48
		swing := graph.Pulse(n.Stage.Now()/2 - float64(int(n.Stage.Now()/2)))
		done = graph.R(track.X+(track.W-width)*swing, track.Y, width, track.H)
	}
	n.Fill(done, 4, Good)
	n.Stage.Animate()
}
