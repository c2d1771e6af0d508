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

const warmUp, length = 1500 * time.Millisecond, 3 * time.Second

// Meter is told of each frame.
type Meter struct {
	Mode string

	frames        int
	opened, began time.Time
	cpu           time.Duration
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// Frame returns ebiten.Termination once the number is printed.
func (m *Meter) Frame() error {
	m.frames++
	switch now := time.Now(); {
	case m.opened.IsZero():
		m.opened = now
		ebiten.SetVsyncEnabled(m.Mode != Busy)
	case m.Mode == FirstFrame: // the first frame is on the screen when the second begins
		fmt.Println(0)
		return ebiten.Termination
	case m.began.IsZero() && now.Sub(m.opened) > warmUp:
		m.began, m.frames, m.cpu = now, 0, cpuTime()
	case !m.began.IsZero() && now.Sub(m.began) > length:
		seconds := now.Sub(m.began).Seconds()
		fmt.Println(map[string]float64{Busy: float64(m.frames), Rest: (cpuTime() - m.cpu).Seconds()}[m.Mode] / seconds)
		return ebiten.Termination
	}
	return nil
}
