package mines

import (
	"fmt"
	"iter"
	"slices"
)

// Ending is why a run stopped.
type Ending int

// The ways in which a run ends.
const (
	Cleared      Ending = iota // on the script's last step
	ClearedEarly               // with steps left
	MinePassed
	MinesLeft
)

// Frame is the state of a run after a step and its drop.
type Frame struct {
	Vessel Point
	Tally  Tally
	// Hit lists the mines that the step destroyed, and Left counts those that remain.
	Hit  []Mine
	Left int
}

// Run is a script carried out on a field.
type Run struct {
	Field *Field
	// Script has lost the blank steps at its end, if the field was cleared before them.
	Script Script
	// Frames[k] is the state after k steps, k km down. There are at most MaxDepth steps.
	Frames []Frame
	Ending Ending

	hitOnStep map[Point]int
}

// Play carries out the script, in a time that does not depend on the size of the field.
func Play(field *Field, script Script) *Run {
	frame := Frame{Tally: Tally{Mines: field.count}, Left: field.count}
	run := &Run{Field: field, Script: script, Frames: []Frame{frame}, hitOnStep: map[Point]int{}}
	var hitAtDepth [MaxDepth + 1]int
	for frame.Left > 0 && run.Steps() < len(script) {
		frame = run.advance(frame, script[run.Steps()])
		run.Frames = append(run.Frames, frame)
		for _, mine := range frame.Hit {
			hitAtDepth[mine.Depth]++
		}
		if hitAtDepth[run.Steps()] < len(field.atDepth[run.Steps()]) {
			run.Ending = MinePassed
			return run
		}
	}
	if frame.Left > 0 {
		run.Ending = MinesLeft
		return run
	}
	run.Script = script.upToLastAction(run.Steps())
	if run.Steps() < len(run.Script) {
		run.Ending = ClearedEarly
	}
	return run
}

func (r *Run) advance(frame Frame, step Step) Frame {
	frame.Hit = nil
	for _, action := range step {
		if !action.Fires() {
			frame.Vessel = frame.Vessel.Add(action.Shift())
			frame.Tally.Moves++
			continue
		}
		frame.Tally.Volleys++
		for _, offset := range action.Offsets() {
			target := frame.Vessel.Add(offset)
			if depth := r.DepthAfter(r.Steps(), target); depth > 0 {
				r.hitOnStep[target] = r.Steps() + 1
				frame.Hit = append(frame.Hit, Mine{target, depth})
				frame.Left--
			}
		}
	}
	return frame
}

// Steps returns how many steps were carried out.
func (r *Run) Steps() int { return len(r.Frames) - 1 }

// DepthAfter returns the depth of the mine that is still at p after k steps, or 0.
func (r *Run) DepthAfter(k int, p Point) int {
	depth := r.Field.Depth(p)
	if depth == 0 {
		return 0
	}
	if step, hit := r.hitOnStep[p]; hit && step <= k {
		return 0
	}
	return depth
}

// MinesAfter yields the mines that remain after k steps.
func (r *Run) MinesAfter(k int) iter.Seq[Mine] {
	return func(yield func(Mine) bool) {
		for mine := range r.Field.Mines() {
			if r.DepthAfter(k, mine.At) > 0 && !yield(mine) {
				return
			}
		}
	}
}

// Shallowest returns the first of the mines that remain after k steps to be reached, if any do.
func (r *Run) Shallowest(k int) (Mine, bool) {
	for depth, laid := range r.Field.atDepth {
		if i := slices.IndexFunc(laid, func(at Point) bool { return r.DepthAfter(k, at) > 0 }); i >= 0 {
			return Mine{laid[i], depth}, true
		}
	}
	return Mine{}, false
}

// Passed returns a mine that the vessel passed, if that is how the run ended.
func (r *Run) Passed() (Mine, bool) {
	for _, at := range r.Field.atDepth[r.Steps()] {
		if r.DepthAfter(r.Steps(), at) > 0 {
			return Mine{at, r.Steps()}, true
		}
	}
	return Mine{}, false
}

// Passes reports whether the field was cleared.
func (r *Run) Passes() bool { return r.Ending == Cleared || r.Ending == ClearedEarly }

// Tally returns what the whole run has earned and spent.
func (r *Run) Tally() Tally { return r.Frames[r.Steps()].Tally }

// Score returns the run's points.
func (r *Run) Score() int {
	switch r.Ending {
	case Cleared:
		return r.Tally().Score()
	case ClearedEarly:
		return 1
	default:
		return 0
	}
}

// Result returns the last block of the transcript, such as "pass (8)".
func (r *Run) Result() string { return fmt.Sprintf("%s (%d)", r.Verdict(), r.Score()) }

// Verdict returns "pass" or "fail".
func (r *Run) Verdict() string {
	if r.Passes() {
		return "pass"
	}
	return "fail"
}
