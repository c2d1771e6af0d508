package graph

import "math"

// Chance returns a number from 0 to 1 that depends only on its arguments, so that the same moment always looks the same.
func Chance(seed, index int) float64 {
	bits := uint64(seed)*0x9E3779B97F4A7C15 + uint64(index)*0xD1B54A32D192ED03 + 1
	for range 2 {
		bits = (bits ^ bits>>31) * 0xBF58476D1CE4E5B9
	}
	return float64(bits>>11) / (1 << 53)
}

// Burst is particles that fly from a point. They have no state: where they are follows from the time.
type Burst struct {
	Seed, Count int
	From        Pt
	// Reach is how far the fastest goes, and Fall how far they have sunk by the end. It is negative for bubbles.
	Reach, Fall float64
	// They set off within Spread radians either side of Heading. A Spread of 0 is every way.
	Heading, Spread float64
}

// Particle is one of a burst, at a moment.
type Particle struct {
	Index int
	At    Pt
	// Way is its direction, and Size is from a half to one.
	Way        Pt
	Size, Spin float64
}

// Draw calls each for the particles as t goes from 0 to 1, with a pen that fades. Reduced motion has none.
func (b Burst) Draw(p Pen, t float64, each func(Pen, Particle)) {
	if t <= 0 || t >= 1 || p.Stage.ReducedMotion {
		return
	}
	if b.Spread == 0 {
		b.Spread = math.Pi
	}
	p = p.Faded(3 * (1 - t))
	for i := range b.Count {
		chance := func(n int) float64 { return Chance(b.Seed, 4*i+n) }
		way := Polar(1, b.Heading+b.Spread*(2*(float64(i)+chance(0))/float64(b.Count)-1))
		at := b.From.Add(way.Mul(b.Reach*(0.35+0.65*chance(1))*EaseOut(t))).Plus(0, b.Fall*t*t)
		each(p, Particle{i, at, way, 0.5 + 0.5*chance(2), 6*chance(3) + 12*t*(chance(3)-0.5)})
	}
}

// Shaken returns a pen that trembles as t goes from 0 to 1. Reduced motion keeps it still.
func (p Pen) Shaken(distance, t float64) Pen {
	if t <= 0 || t >= 1 || p.Stage.ReducedMotion {
		return p
	}
	return p.With(Shift(Pt{Wobble(t), 0.6 * Wobble(t*t)}.Mul(distance)))
}
