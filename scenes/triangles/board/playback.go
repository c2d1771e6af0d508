package board

import (
	"quartet/engine/triangles"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Playback draws lines on a board one after another, to show them. They are no part of any saved game.
type Playback struct {
	window ui.Window
	Game   triangles.Game
	// Waiting are the moves that are still to be drawn.
	Waiting []triangles.Move
	// MovedAt is when the last line was drawn, and DueAt when the next is.
	MovedAt, DueAt float64
}

// NewPlayback shows a game, and after a pause goes on with some moves.
func NewPlayback(window ui.Window, game triangles.Game, pause float64, moves []triangles.Move) Playback {
	window.Stage().Invalidate()
	return Playback{window, game, moves, graph.Never, window.Stage().Now() + pause}
}

// Draw adds a legal line at once. A run of triangles goes by more quickly than a change of turn.
func (p *Playback) Draw(line triangles.Line) {
	p.Game, _ = p.Game.Play(line)
	p.MovedAt = p.window.Stage().Now()
	p.DueAt = p.MovedAt + 0.75
	if runOfCaptures(p.Game) > 0 {
		p.DueAt = p.MovedAt + 0.45
	}
	p.window.Sound(SoundOf(p.Game))
	p.window.Stage().Invalidate()
}

// Tick draws the next line, if it is due.
func (p *Playback) Tick() {
	if !p.Done() && p.window.Stage().Now() >= p.DueAt {
		p.Draw(p.Waiting[0].Line)
		p.Waiting = p.Waiting[1:]
	}
}

// Done reports whether every line has been drawn.
func (p *Playback) Done() bool { return len(p.Waiting) == 0 }
