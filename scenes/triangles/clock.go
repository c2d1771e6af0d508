//go:build !js

package triangles

import (
	"time"

	"quartet/engine/triangles/referee"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// clock is how long a hosted bot has for each line. Seconds is kept while there is no limit, to come back to.
type clock struct {
	Seconds   int  `json:"seconds"`
	Unlimited bool `json:"unlimited,omitempty"`
}

const longestClock = 3600 // seconds

var usualClock = clock{Seconds: int(referee.DefaultTimeout / time.Second)}

// mended gives the usual time to a saved clock that has none, as in a save from before there was one.
func (c clock) mended() clock {
	if c.Seconds < 1 || c.Seconds > longestClock {
		c.Seconds = usualClock.Seconds
	}
	return c
}

func (c clock) timeout() time.Duration {
	const year = 365 * 24 * time.Hour // the referee always has a limit
	if c.Unlimited {
		return year
	}
	return time.Duration(c.Seconds) * time.Second
}

// build places the clock's controls at the top of r, and takes their room from it.
func (c *clock) build(n *graph.Node, r *graph.Rect) {
	ui.Checkbox{Label: "No time limit, for a debugger", On: c.Unlimited, OnChange: func(on bool) { c.Unlimited = on }}.Build(n, r.CutTop(ui.Target, 4))
	row := r.CutTop(ui.Target, 4)
	if c.Unlimited {
		n.Block("A bot may wait at a breakpoint for as long as you like.", row, ui.Note)
		return
	}
	ui.Stepper{Label: "Seconds a move", Value: c.Seconds, Min: 1, Max: longestClock, OnChange: func(seconds int) { c.Seconds = seconds }}.Build(n, row)
}
