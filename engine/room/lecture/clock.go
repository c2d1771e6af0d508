package lecture

import (
	"time"

	"quartet/engine/room"
)

const (
	// stall is the gap between two calls of Pass which shows that the host was not running.
	stall = 4 * time.Second
	// regrouping is how long the clocks wait for all of a round's students after a break.
	regrouping = 10 * time.Second
	// drift is how far a guest's clock may be ahead when it says that its time is up.
	drift = time.Second
	// checkpoint is how often running clocks are saved, and so the most time that a restart gives back.
	checkpoint = 5 * time.Second
)

// running is what is never saved. Its zero value is a break: after one, the clocks wait for the students.
type running struct {
	here map[string]bool
	// passed is the time of the last Pass, and back that of the first since the break at which anyone was here.
	passed, back time.Time
	regrouped    bool
	// leftAt holds when each student went away in this round. It is 0 for one who has not been here.
	leftAt map[int]time.Duration
	// savedAt is the Elapsed of the last head that was saved.
	savedAt time.Duration
}

// Pass tells the class the time, and which keys are here. It must be called several times a second, and
// before and after each change. The class keeps the map.
func (c *Class) Pass(now time.Time, here map[string]bool) {
	wasTicking, gap := c.ticking(), now.Sub(c.passed)
	switch {
	case gap.Abs() > stall:
		c.interrupt()
	case c.runs():
		c.Elapsed += max(0, gap)
	}
	c.passed = now
	c.attend(here)
	c.regroup(now)
	if c.ticking() != wasTicking {
		c.news.All = true
	}
	if c.runs() && c.isTimed() {
		c.keepTime()
	}
}

func (c *Class) interrupt() { c.back, c.regrouped = time.Time{}, false }

func (c *Class) attend(here map[string]bool) {
	if c.leftAt == nil {
		c.leftAt = map[int]time.Duration{}
	}
	for _, s := range c.students {
		if here[s.Key] != c.here[s.Key] {
			c.leftAt[s.ID] = c.Elapsed
			c.tellOf(s.ID)
		}
	}
	c.here = here
}

// regroup counts it as a break when nobody is here, since the fault may be in the host's network.
func (c *Class) regroup(now time.Time) {
	if len(c.here) == 0 {
		c.interrupt()
		return
	}
	if c.regrouped {
		return
	}
	if c.back.IsZero() {
		c.back = now
	}
	allAreBack := true
	for id, g := range c.gameOf {
		allAreBack = allAreBack && (g.Over || c.isHere(id))
	}
	c.regrouped = allAreBack || now.Sub(c.back) >= regrouping
}

// runs reports whether Elapsed is growing. It goes on after the round's end, for the moves that are on their way.
func (c *Class) runs() bool {
	return c.regrouped && !c.Paused && (c.Playing() || c.Phase == room.Closed && c.Elapsed <= c.ClosedAt+room.Allowance+checkpoint)
}

func (c *Class) ticking() bool { return c.Playing() && c.runs() && c.isTimed() }

func (c *Class) isTimed() bool { return c.setup.Timer > 0 || c.hasClocks() }

func (c *Class) hasClocks() bool { return c.setup.Clock.Seconds > 0 }

// keepTime ends whatever has run out of it.
func (c *Class) keepTime() {
	if c.Elapsed-c.savedAt >= checkpoint {
		c.saveHead()
	}
	if c.Playing() && c.setup.Timer > 0 && c.Elapsed >= c.setup.Timer {
		c.Elapsed = c.setup.Timer
		c.end()
	}
	if !c.Playing() || !c.hasClocks() {
		return
	}
	for _, g := range c.games {
		for seat, place := range g.Places {
			// The computer never loses on time, since it is slow only when the host is busy.
			if place.Awaited && c.left(g, seat) <= -room.Allowance && !g.Seats[seat].thinking && c.isPerson(place.Student) {
				c.forfeit(g, seat)
			}
		}
	}
}

// timerLeft returns what the round's timer shows.
func (c *Class) timerLeft() time.Duration {
	if c.Phase == room.Closed {
		return max(0, c.setup.Timer-c.ClosedAt)
	}
	return max(0, c.setup.Timer-c.Elapsed)
}

// wasSentInTime judges a choice that comes after the round's end. Within the allowance, it believes a student whose
// timer showed more than it did at the end. With no timer to go by, only a place's first choice is taken.
func (c *Class) wasSentInTime(place room.Place, claimed *int64) bool {
	switch {
	case c.Elapsed-c.ClosedAt > room.Allowance:
		return false
	case c.setup.Timer == 0:
		return !place.Done
	}
	return claimed != nil && *claimed > c.timerLeft().Milliseconds()
}

// left returns a seat's time by the host's count, which goes below zero while a move may be on its way.
func (c *Class) left(g *game, seat int) time.Duration {
	if g.Places[seat].Awaited {
		return g.Seats[seat].Had - (c.Elapsed - g.Began)
	}
	return g.Seats[seat].Had
}

// leftAtMove returns the time that a seat had when it moved. What it claims is believed within the allowance.
func (c *Class) leftAtMove(g *game, seat int, claimed *int64) time.Duration {
	counted := c.left(g, seat)
	if claimed == nil {
		return counted
	}
	most := min(g.Seats[seat].Had, counted+room.Allowance)
	if *claimed >= most.Milliseconds() {
		return most
	}
	return max(counted, time.Duration(max(0, *claimed))*time.Millisecond)
}

func (c *Class) stopClocks(g *game) {
	for seat := range g.Seats {
		g.Seats[seat].Had = max(0, c.left(g, seat))
	}
	g.Began = c.Elapsed
}
