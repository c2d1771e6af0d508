package series

import (
	"time"

	"quartet/engine/kind"
	"quartet/engine/room"
)

const (
	// stall is the gap between two calls of Pass which shows that the host was not running.
	stall = 4 * time.Second
	// patience is how long one player waits for the other after a break, before the clock goes on anyway.
	patience = time.Minute
	// drift is how far a guest's clock may be ahead when it says that its time is up.
	drift = time.Second
)

// seatTime is one seat's clock, in nanoseconds when it is saved.
type seatTime struct {
	// Had is the time that it had when its turn began.
	Had time.Duration `json:"had"`
	// Spent is how much of that had gone when the clock last stopped.
	Spent time.Duration `json:"spent,omitempty"`
}

// running is the part of the clock that is never saved.
type running struct {
	// passed is the time of the last Pass, and since that at which the clock went on, or zero while it stands.
	passed, since time.Time
	// back holds when each seat was first here after a break, or zero if it has not been.
	back [2]time.Time
}

// Pass tells the series the time, and which keys are here. It must be called about once a second, and
// before and after each change. It reports whether the clock has started or stopped, or a flag has fallen.
func (s *Series) Pass(now time.Time, here map[string]bool) (changed bool) {
	if s.Clock.Seconds == 0 || !s.InProgress() {
		return false
	}
	if gap := now.Sub(s.passed); !s.passed.IsZero() && (gap > stall || gap < -stall) {
		s.Interrupt()
		changed = true
	}
	s.passed = now
	seated := [2]bool{here[s.playerIn(0).Key], here[s.playerIn(1).Key]}
	if s.Times == nil && seated[0] && seated[1] {
		whole := seatTime{Had: time.Duration(s.Clock.Seconds) * time.Second}
		s.Times = &[2]seatTime{whole, whole}
	}
	if s.Times == nil {
		return changed
	}
	s.noteReturns(seated, now)
	switch runs := s.mayRun(now); {
	case runs && !s.ticking():
		s.since, changed = now, true
	case !runs && s.ticking():
		s.stopClock(now)
		changed = true
	}
	if seat, fallen := s.fallenFlag(seated, now); fallen {
		s.concede(seat, kind.OutOfTime, now)
		changed = true
	}
	return changed
}

// Interrupt says that the host has been unable to take moves. The time of the present turn is given
// back, and the clock waits for the players.
func (s *Series) Interrupt() {
	s.running = running{}
	if s.Times != nil && !s.over() {
		s.Times[0].Spent, s.Times[1].Spent = 0, 0
	}
}

// noteReturns counts it as a break when neither player is here, since the fault may be in the host's network.
func (s *Series) noteReturns(seated [2]bool, now time.Time) {
	if seated == [2]bool{} {
		s.back = [2]time.Time{}
	}
	for seat, isHere := range seated {
		if isHere && s.back[seat].IsZero() {
			s.back[seat] = now
		}
	}
}

// mayRun reports whether every awaited seat is back, or has been waited for long enough.
func (s *Series) mayRun(now time.Time) bool {
	for seat, back := range s.back {
		other := s.back[1-seat]
		if s.awaits(seat) && back.IsZero() && (other.IsZero() || now.Sub(other) < patience) {
			return false
		}
	}
	return true
}

// fallenFlag returns the seat whose time ran out first. Of two at once, it is one that is away.
func (s *Series) fallenFlag(seated [2]bool, now time.Time) (seat int, fallen bool) {
	first, second := s.left(0, now), s.left(1, now)
	if second < first || second == first && !seated[1] {
		seat = 1
	}
	return seat, s.ticking() && s.awaits(seat) && min(first, second) <= -room.Allowance
}

func (s *Series) ticking() bool { return !s.since.IsZero() }

func (s *Series) awaited() [2]bool { return [2]bool{s.awaits(0), s.awaits(1)} }

// left returns a seat's time by the host's count, which goes below zero while a move may be on its way.
func (s *Series) left(seat int, now time.Time) time.Duration {
	if s.Times == nil {
		return time.Duration(s.Clock.Seconds) * time.Second
	}
	left := s.Times[seat].Had - s.Times[seat].Spent
	if s.ticking() && s.awaits(seat) {
		left -= max(0, now.Sub(s.since))
	}
	return left
}

// leftAtMove returns the time that a seat had when it moved. What it claims is believed within the allowance.
func (s *Series) leftAtMove(seat int, claimed *int64, now time.Time) time.Duration {
	counted := s.left(seat, now)
	if claimed == nil || s.Times == nil {
		return counted
	}
	most := min(s.Times[seat].Had, counted+room.Allowance)
	if *claimed >= most.Milliseconds() {
		return most
	}
	return max(counted, time.Duration(max(0, *claimed))*time.Millisecond)
}

// pressClock ends the turn of a seat that has just moved. awaited is as it was before the move.
func (s *Series) pressClock(seat int, left time.Duration, awaited [2]bool, now time.Time) {
	if s.Times == nil {
		return
	}
	s.charge(awaited, now)
	// A move that was in time leaves some, or the next would be late before it began.
	s.Times[seat] = seatTime{Had: max(time.Millisecond, left) + time.Duration(s.Clock.Increment)*time.Second}
}

// stopClock stops it until the next Pass.
func (s *Series) stopClock(now time.Time) { s.charge(s.awaited(), now) }

func (s *Series) charge(seats [2]bool, now time.Time) {
	for seat, charged := range seats {
		if charged && s.ticking() {
			s.Times[seat].Spent += max(0, now.Sub(s.since))
		}
	}
	s.since = time.Time{}
}

// endTurns begins a new turn for both seats, with the time that they have left. The clock must have stopped.
func (s *Series) endTurns() {
	if s.Times == nil {
		return
	}
	for seat, turn := range s.Times {
		s.Times[seat] = seatTime{Had: max(time.Millisecond, turn.Had-turn.Spent)}
	}
}

// timeOut believes a seat only if the host's count agrees: the guest's clock runs on while the host is down.
func (s *Series) timeOut(seat int, now time.Time) {
	if s.ticking() && s.awaits(seat) && s.left(seat, now) < drift {
		s.concede(seat, kind.OutOfTime, now)
	}
}
