package session

import (
	"cmp"
	"context"

	"quartet/engine/timeline"
)

const usualPause = 0.5 // seconds

// PersonToMove reports whether the game waits for someone at the screen.
func (g *Game[State, Move]) PersonToMove() bool {
	seat, over := g.Mover()
	open := !over && g.Concession() == ""
	return open && seat == timeline.Person && !g.replaying && (g.AtEnd() || !g.loaded.Final())
}

// Watching reports whether earlier moves are being shown only to be looked at.
func (g *Game[State, Move]) Watching() bool {
	return !g.AtEnd() && (g.lookingBack || g.loaded.Final())
}

// ComputerToMove reports whether the computer is about to move. A window that only follows another
// leaves that to the other, until its own user does something.
func (g *Game[State, Move]) ComputerToMove() bool {
	seat, over := g.Mover()
	following := g.followedAt == g.env.Stage().Inputs()
	return g.book.Think != nil && !g.Passive && !over && seat != timeline.Person && (g.AtEnd() || g.live) && !following
}

// Replaying reports whether the moves are stepping on by themselves.
func (g *Game[State, Move]) Replaying() bool { return g.replaying }

// ToggleReplay starts or stops that. At the end of a line it starts from the beginning.
func (g *Game[State, Move]) ToggleReplay() {
	switch {
	case g.replaying:
		g.replaying = false
	case g.AtEnd():
		g.Seek(0)
		g.replaying = !g.AtEnd()
	default:
		g.stepOn()
	}
}

func (g *Game[State, Move]) stepOn() {
	g.Seek(g.Shown() + 1)
	g.replaying = !g.AtEnd()
}

// pause returns the seconds between the last move and the next that nobody at the screen makes.
func (g *Game[State, Move]) pause() float64 {
	if g.book.Ponder == nil || g.replaying || !g.ComputerToMove() {
		return cmp.Or(g.book.Pause, usualPause)
	}
	seat, _ := g.Mover()
	return g.book.Ponder(g.loaded.State(), seat)
}

// Tick is the one driver of moves that nobody at the screen makes: a replay's and the computer's.
func (g *Game[State, Move]) Tick() {
	g.shown()
	if g.env.Stage().Now() < g.movedAt+g.pause() {
		return
	}
	if g.replaying {
		g.stepOn()
		return
	}
	if !g.ComputerToMove() || g.thinking.Running() {
		return
	}
	think := g.loaded.Thinker()
	g.thinking.Start(g.env.Stage(), func(ctx context.Context) func() {
		move := think(ctx)
		return func() {
			if err := g.Play(move); err != nil {
				panic("the computer's move is refused: " + err.Error())
			}
		}
	})
}
