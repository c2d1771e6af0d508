package bots

import (
	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// How long a choice seems to take, in seconds.
const (
	atOnce    = 0.35
	aGlance   = 0.5
	aThought  = 0.9
	longCount = 1.5
)

// Pause returns for how many seconds a level should seem to think over a position, when a person is watching.
// It lingers only over what it really weighs, so its pauses give its blind spot away.
func (l Level) Pause(b triangles.Board) float64 {
	const lastFew = 4
	safe := solver.SafeLines(b)
	switch {
	case l == Random:
		return aGlance
	case l > Bear && solver.TakeOrLeave(b):
		return longCount
	case solver.OnOffer(b) > 0:
		return atOnce
	case l == Hare || safe > lastFew:
		return aGlance
	case l == Bear || l > Otter || l > Bear && safe == 0:
		return longCount
	}
	return aThought
}
