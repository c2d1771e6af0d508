package oldlearn

import (
	"quartet/engine/library"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
)

// Exercise is one thing to do on a game's own board. It judges the answer and plays it out; the runner does the rest.
type Exercise interface {
	// Screen returns the Stage, and the Seats if there are any.
	Screen(n *graph.Node) layout.Screen
	Tick(seconds float64)
	Verdict() Verdict
	// Hint is asked for only while the verdict is Open. What it says goes in the verdict.
	Hint()
	// Retry takes a wrong answer back.
	Retry()
	// Work returns the right answers so far, from which the exercise can be started again.
	Work() string
}

// Standing is how an exercise is going.
type Standing int

const (
	Open Standing = iota
	// Busy is while an answer is being played out, and has not been judged.
	Busy
	Right
	Wrong
)

// Verdict is what an exercise has to say just now.
type Verdict struct {
	Standing Standing
	Text     string
	// Hinted is set when another hint would say nothing new.
	Hinted bool
	// Stars, if set, is the most that a right answer earns.
	Stars int
	// Replay, if set, plays a wrong answer out again.
	Replay func()
}

// scratch is the Env of an exercise. Its library is thrown away, so a game's own tabs can serve as the
// board without anything reaching Your games or earning their records.
type scratch struct {
	contract.Env
	library *library.Library
}

func newScratch(env contract.Env) scratch {
	return scratch{env, library.Open(nowhere{}, nil, func(string) {})}
}

func (s scratch) Library() *library.Library { return s.library }
func (scratch) Persons() [2]string          { return [2]string{} }

// nowhere is a save that holds nothing.
type nowhere struct{}

func (nowhere) Read() ([]byte, error)                     { return nil, nil }
func (nowhere) Update(func([]byte) ([]byte, error)) error { return nil }
func (nowhere) KeepAside([]byte) (string, error)          { return "", nil }
