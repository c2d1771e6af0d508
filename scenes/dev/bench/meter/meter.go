//go:build unix

// Package meter measures a running game from inside, and prints one number.
package meter

import (
	"fmt"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// What can be measured.
const (
	FirstFrame = "first" // prints nothing: the parent times it
	Busy       = "busy"  // frames a second, with vsync off
	Rest       = "rest"  // share of a core
)

const warmUp, length = time.Second, 2500 * time.Millisecond

// Meter is told of each frame.
type Meter struct {
	Mode string

	painted, frames     int
	opened, began, last time.Time
	cpu, painting       time.Duration
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// Frame takes the number of frames painted so far, and returns ebiten.Termination once it has printed.
// Only the frames that painted count towards the rate, since the others are free.
func (m *Meter) Frame(painted int) error {
	now := time.Now()
	if painted > m.painted {
		m.frames, m.painting = m.frames+1, m.painting+now.Sub(m.last)
	}
	m.painted, m.last = painted, now
	switch {
	case m.opened.IsZero():
		m.opened = now
		ebiten.SetVsyncEnabled(m.Mode != Busy)
	case m.Mode == FirstFrame: // the first frame is on the screen when the second begins
		fmt.Println(0)
		return ebiten.Termination
	case m.began.IsZero() && now.Sub(m.opened) > warmUp:
		m.began, m.frames, m.painting, m.cpu = now, 0, 0, cpuTime()
	case m.began.IsZero() || now.Sub(m.began) < length:
	case m.Mode == Busy:
		fmt.Println(float64(m.frames) / m.painting.Seconds())
		return ebiten.Termination
	case m.frames > 0:
		return fmt.Errorf("%d frames were painted at rest", m.frames)
	default:
		fmt.Println((cpuTime() - m.cpu).Seconds() / now.Sub(m.began).Seconds())
		return ebiten.Termination
	}
	return nil
}
