package graph

import "math"

type tween struct{ from, to, start float64 }

// Progress goes evenly from 0 at start to 1 some seconds later, and keeps frames coming until then.
func (s *Stage) Progress(start, seconds float64) float64 {
	if s.now >= start+seconds || s.ReducedMotion {
		return 1
	}
	s.moving = true
	return max(0, (s.now-start)/seconds)
}

// Never is a start so long ago that all that began then has ended.
const Never = -1e9

// Entering is the Progress since the node first appeared.
func (n *Node) Entering(seconds float64) float64 { return n.Stage.Progress(n.born, seconds) }

// Tween returns a value that eases to each new target. It starts at the first one.
func (n *Node) Tween(key any, target, seconds float64) float64 {
	t := n.tweens[key]
	if t == nil {
		t = &tween{target, target, Never}
		if n.tweens == nil {
			n.tweens = map[any]*tween{}
		}
		n.tweens[key] = t
	}
	value := Lerp(t.from, t.to, EaseOut(n.Stage.Progress(t.start, seconds)))
	if target != t.to {
		*t = tween{value, target, n.Stage.now}
		n.Stage.moving = true
	}
	return value
}

// Switch tweens between 0 for off and 1 for on.
func (n *Node) Switch(key any, on bool, seconds float64) float64 {
	if on {
		return n.Tween(key, 1, seconds)
	}
	return n.Tween(key, 0, seconds)
}

// Span returns how far t has come between from and to, from 0 to 1.
func Span(t, from, to float64) float64 { return Clamp((t-from)/(to-from), 0, 1) }

// EaseOut starts fast and settles.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// EaseInOut starts and ends slowly.
func EaseInOut(t float64) float64 { return t * t * (3 - 2*t) }

// Overshoot goes a little too far and comes back.
func Overshoot(t float64) float64 { return 1 + (t-1)*(t-1)*(2.7*(t-1)+1.7) }

// Pulse rises from 0 to 1 and falls back.
func Pulse(t float64) float64 { return 4 * t * (1 - t) }

// Wobble swings about 0 and dies away.
func Wobble(t float64) float64 { return math.Sin(5*math.Pi*t) * (1 - t) * (1 - t) }
