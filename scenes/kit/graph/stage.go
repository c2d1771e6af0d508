// Package graph is the scene graph: nodes with transforms, tweens and hit tests. It turns a scene
// into a list of shapes, only when something has changed, and needs no window.
package graph

import (
	"context"
	"slices"
	"sync"
)

// Stage holds the nodes, the clock and the state of the input.
type Stage struct {
	scene func(root *Node)
	root  Node
	size  Pt
	zoom  float64

	builds   int
	nodes    []*Node // in the order built
	shapes   []Shape
	spoken   []spoken
	lastID   int
	layers   map[any]*Layer
	stale    bool // something changed
	building bool
	moving   bool // the last build saw an unfinished tween

	now    float64
	timers []timer
	posted struct {
		sync.Mutex
		calls []func()
	}

	hovered, pressed, focused *Node
	pointer, pressedAt        Pt
	mouseInside, scrolling    bool
	lastTap                   tap
	device                    device
	invited                   *Node
	inputs                    int

	// Mirrored has each build note its words, for Mirror.
	Mirrored bool
	// ReducedMotion ends every tween at once.
	ReducedMotion bool
	// Tapped is told after any node's OnTap has run.
	Tapped func()
	// Clashed is told of a key that a build has used twice. Tests fail on it.
	Clashed func(problem string)
	// Delay wraps the work that is given to Go. Tests use it to decide when work begins and answers.
	Delay func(Work) Work
	// Copy puts a field's selection on the clipboard.
	Copy func(text string)
	// Pasted, if set, sees pasted text before any node, and reports whether it took it.
	Pasted func(text string) bool
}

type timer struct {
	due  float64
	call func()
}

// NewStage returns a stage whose frames the scene function builds.
func NewStage(scene func(root *Node)) *Stage {
	return &Stage{
		scene: scene, layers: map[any]*Layer{}, zoom: 1, stale: true,
		Tapped: func() {}, Clashed: func(string) {}, Copy: func(string) {},
		Delay: func(work Work) Work { return work },
	}
}

// Resize sets the size in device pixels, and how many of them make a unit of layout.
func (s *Stage) Resize(size Pt, zoom float64) {
	if size != s.size || zoom != s.zoom {
		s.size, s.zoom, s.stale = size, zoom, true
	}
}

// Size returns the size in units of layout.
func (s *Stage) Size() Pt { return s.size.Mul(1 / s.zoom) }

// Pixels returns the size in device pixels.
func (s *Stage) Pixels() Pt { return s.size }

// Invalidate asks for a new build, after a change that neither input nor a tween made.
func (s *Stage) Invalidate() { s.stale = true }

// Animate asks for a build in the next frame too, for motion that no tween describes.
func (s *Stage) Animate() { s.moving = true }

// Inputs counts the keys and the presses so far.
func (s *Stage) Inputs() int { return s.inputs }

// Now returns the stage's clock, in seconds.
func (s *Stage) Now() float64 { return s.now }

// After calls f once the clock has gone on by some seconds.
func (s *Stage) After(seconds float64, f func()) {
	s.timers = append(s.timers, timer{s.now + seconds, f})
}

// Post calls f on the game loop. It alone may be called from other goroutines.
func (s *Stage) Post(f func()) {
	s.posted.Lock()
	defer s.posted.Unlock()
	s.posted.calls = append(s.posted.calls, f)
}

// Work is the slow part of a job. The function that it returns, if any, is called on the game loop.
type Work = func(context.Context) (finish func())

// Go starts work off the game loop.
func (s *Stage) Go(ctx context.Context, work Work) {
	work = s.Delay(work)
	go func() {
		if finish := work(ctx); finish != nil {
			s.Post(finish)
		}
	}()
}

// tell calls a node's listener, if it has one: at once, or after the build, since a build changes nothing.
func (s *Stage) tell(listener func()) {
	switch {
	case listener == nil:
	case s.building:
		s.Post(listener)
	default:
		listener()
	}
}

// Advance moves the clock on, and makes the calls that are due.
func (s *Stage) Advance(seconds float64) {
	s.now += seconds
	s.posted.Lock()
	due := s.posted.calls
	s.posted.calls = nil
	s.posted.Unlock()
	s.timers = slices.DeleteFunc(s.timers, func(t timer) bool {
		if t.due <= s.now {
			due = append(due, t.call)
		}
		return t.due <= s.now
	})
	for _, call := range due {
		call()
	}
	s.stale = s.stale || s.moving || len(due) > 0
}

// Resting reports whether nothing will change until the next input or Post.
func (s *Stage) Resting() bool { return !s.stale && !s.moving && len(s.timers) == 0 }

// Frame returns what to draw, good until the stage is next used, and a number that changes with it.
func (s *Stage) Frame() ([]Shape, int) {
	s.refresh()
	return s.shapes, s.builds
}

// refresh builds the scene again, if anything has changed.
func (s *Stage) refresh() {
	// A build may learn something that it needed, such as a height or what is hovered, and ask for another.
	for pass := 0; s.stale && pass < 3; pass++ {
		s.stale, s.moving, s.building = false, false, true
		s.builds++
		s.shapes, s.spoken = s.shapes[:0], s.spoken[:0]
		s.nodes = append(s.nodes[:0], &s.root)
		size := s.Size()
		s.root.Pen = Pen{Stage: s, world: Scale(s.zoom), alpha: 1, clip: Rect{0, 0, s.size.X, s.size.Y}}
		s.root.Bounds, s.root.Behaviour = Rect{0, 0, size.X, size.Y}, Behaviour{}
		s.root.build = s.builds
		s.scene(&s.root)
		for _, n := range s.nodes {
			n.prune()
		}
		if s.pressed != nil && !slices.Contains(s.live(), s.pressed) {
			s.release()
		}
		if s.focused != nil && !slices.Contains(s.live(), s.focused) {
			s.Blur()
		}
		s.building = false
		s.updateHover()
	}
}

// live returns the nodes that input can reach.
func (s *Stage) live() []*Node {
	for i, n := range slices.Backward(s.nodes) {
		if n.Modal {
			return s.nodes[i:]
		}
	}
	return s.nodes
}

// topmost returns the last live node that is wanted, or nil.
func (s *Stage) topmost(wanted func(*Node) bool) *Node {
	for _, n := range slices.Backward(s.live()) {
		if wanted(n) {
			return n
		}
	}
	return nil
}
