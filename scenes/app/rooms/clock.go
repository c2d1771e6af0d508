package rooms

import (
	"time"

	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/sounds"
)

// clockWatch is what has been done about the clocks, so that nothing is done twice.
type clockWatch struct {
	faces  [2]string
	warned bool
	// hurried and conceded are the views in which the board was hurried, and the host told that time is up.
	hurried, conceded *room.View
}

func (v *visit) timed() bool { return v.Position.Game != nil && v.View.Clock != room.Clock{} }

// running reports whether a side's time is passing. A view from the save says nothing of that.
func (v *visit) running(side int) bool {
	return v.View == v.state.View && v.View.Ticking && v.View.Players[side].Awaited && v.Position.Awaited[side]
}

func (v *visit) timeLeft(side int) time.Duration {
	left := time.Duration(v.View.Players[side].Left) * time.Millisecond
	if v.running(side) {
		left -= time.Since(v.state.HeardAt)
	}
	for _, request := range v.state.Pending { // a move on its way has stopped the clock
		if side == v.Position.Side && request.Left != nil {
			left = min(left, time.Duration(*request.Left)*time.Millisecond)
		}
	}
	return max(0, left)
}

func (v *visit) watchClock() {
	if !v.timed() {
		return
	}
	faces := [2]string{wording.Clock(v.timeLeft(0)), wording.Clock(v.timeLeft(1))}
	if faces != v.clock.faces && v.lobby.front == v {
		v.window().Stage().Invalidate()
	}
	v.clock.faces = faces
	if v.myMove() && v.running(v.Position.Side) {
		v.watchOwnClock(v.timeLeft(v.Position.Side))
	}
}

func (v *visit) watchOwnClock(left time.Duration) {
	if !v.connected() { // the host may be down, and then the time will be given back
		return
	}
	if left < room.LowTime && !v.clock.warned {
		v.window().Play(sounds.Alarm)
	}
	v.clock.warned = left < room.LowTime
	if v.board == nil { // the room has not been shown since a reload, but may hold a draft
		v.newBoard()
	}
	hurried, can := v.board.(contract.Hurried)
	switch {
	case can && left < time.Second && v.clock.hurried != v.View:
		v.clock.hurried = v.View
		hurried.LastMoment()
	case left == 0 && v.clock.conceded != v.View:
		v.clock.conceded = v.View
		v.do(room.TimeOut)
	}
}
