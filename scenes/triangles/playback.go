package triangles

import (
	"quartet/engine/triangles"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
)

// playback draws lines on a board one after another, to show them. They are no part of any saved game.
type playback struct {
	env     contract.Env
	game    triangles.Game
	waiting []triangles.Move
	// movedAt is when the last line was drawn, and dueAt when the next is.
	movedAt, dueAt float64
}

// newPlayback shows a game, and after a pause goes on with some moves.
func newPlayback(env contract.Env, game triangles.Game, pause float64, moves []triangles.Move) playback {
	env.Stage().Invalidate()
	return playback{env, game, moves, graph.Never, env.Stage().Now() + pause}
}

// draw adds a legal line at once. A run of triangles goes by more quickly than a change of turn.
func (p *playback) draw(line triangles.Line) {
	p.game, _ = p.game.Play(line)
	p.movedAt = p.env.Stage().Now()
	p.dueAt = p.movedAt + 0.75
	if runOfCaptures(p.game) > 0 {
		p.dueAt = p.movedAt + 0.45
	}
	p.env.Sound(soundOf(p.game))
	p.env.Stage().Invalidate()
}

func (p *playback) tick() {
	if len(p.waiting) > 0 && p.env.Stage().Now() >= p.dueAt {
		p.draw(p.waiting[0].Line)
		p.waiting = p.waiting[1:]
	}
}

func (p *playback) done() bool { return len(p.waiting) == 0 }
