package session

import (
	"cmp"
	"context"

	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
)

const usualPause = 0.5 // seconds

// PersonToMove reports whether the game waits for someone at the screen.
func (m *Match[State, Move]) PersonToMove() bool {
	seat, over := m.Mover()
	return !over && seat == timeline.Person && !m.replaying && (m.AtEnd() || !m.game.line.Final())
}

// Watching reports whether earlier moves are being shown only to be looked at.
func (m *Match[State, Move]) Watching() bool {
	return !m.AtEnd() && (m.lookingBack || m.game.line.Final())
}

// ComputerToMove reports whether the computer is about to move. A window that only follows another
// leaves that to the other, until its own user does something.
func (m *Match[State, Move]) ComputerToMove() bool {
	seat, over := m.Mover()
	following := m.followedAt == m.env.Stage().Inputs()
	return m.Think != nil && !over && seat != timeline.Person && (m.AtEnd() || m.live) && !following
}

// Replaying reports whether the moves are stepping on by themselves.
func (m *Match[State, Move]) Replaying() bool { return m.replaying }

// ToggleReplay starts or stops that. At the end of a line it starts from the beginning.
func (m *Match[State, Move]) ToggleReplay() {
	switch {
	case m.replaying:
		m.replaying = false
	case m.AtEnd():
		m.Seek(0)
		m.replaying = !m.AtEnd()
	default:
		m.stepOn()
	}
}

func (m *Match[State, Move]) stepOn() {
	m.Seek(m.Shown() + 1)
	m.replaying = !m.AtEnd()
}

// Tick is the one driver of moves that nobody at the screen makes: a replay's and the computer's.
func (m *Match[State, Move]) Tick() {
	m.shown()
	if m.env.Stage().Now() < m.movedAt+cmp.Or(m.game.book.Pause, usualPause) {
		return
	}
	if m.replaying {
		m.stepOn()
		return
	}
	if !m.ComputerToMove() || m.thinking.Running() {
		return
	}
	state, think := m.State(), m.Think
	seat, _ := m.Mover()
	chance := contract.Seeded(m.Setup().Seed + uint64(m.Shown())<<32)
	m.thinking.Start(m.env.Stage(), func(ctx context.Context) func() {
		move := think(ctx, state, seat, chance)
		return func() {
			if err := m.Play(move); err != nil {
				panic("the computer's move is refused: " + err.Error())
			}
		}
	})
}
