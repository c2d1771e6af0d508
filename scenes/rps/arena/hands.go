package arena

import (
	"math"

	"quartet/engine/rps"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// restingPlace is where a palm is between rounds.
var restingPlace = graph.P(-215, 0)

// drawHands lets the sleeves reach the window's edges, or else those of the arena, which has something beside it.
// A hand that is held, if there is one, shows beside the other's fist.
func (a *Arena) drawHands(n *graph.Node, r, arena graph.Rect, held *Held) {
	window := n.Stage.Size()
	right := arena.Right() + ui.Gutter(n)
	if arena.Right() > window.X-48 {
		right = window.X + 64
	}
	scale := max(0.1, math.Floor(32*min(r.W/700, r.H/290, 1.25))/32)
	p := n.Clipped(graph.R(-64, 0, right+64, window.Y)).At(r.At(0.5, 0.54), scale)
	draw := func(p graph.Pen, h hand, side int) {
		h.side, h.sleeve = side, r.W/2/scale+200
		h.draw(p)
	}
	t := n.Stage.Progress(a.revealedAt, impactTime)
	if a.pumping || a.shown == 0 || held != nil {
		hands := [2]hand{a.fist(), a.fist()}
		if held != nil {
			hands[held.Side].move = held.Move
		}
		draw(p, hands[0], 0)
		draw(p, hands[1], 1)
		return
	}
	last := a.last()
	winner, decided := last.Winner(), last.Result() != rps.Tie
	if decided && last[winner] == rps.Rock {
		p = p.Shaken(14, graph.Span(t, 0.05, 0.6))
	}
	drawBurst(p, last, t)
	for _, side := range []int{1 - winner, winner} { // the winner's lies on top
		draw(p, meeting(last[side], last[1-side], t), side)
	}
	if decided {
		drawDebris(p, last[winner], graph.P(float64(1-2*winner)*190, 0), t)
	}
}

// fist returns a hand that waits, or winds up and pumps.
func (a *Arena) fist() hand {
	var t float64
	if a.pumping {
		t = a.window.Stage().Progress(a.pumpedAt, pumps*pumpTime)
	}
	windUp := graph.P(-50*graph.Pulse(t*t), 0)
	return hand{move: rps.Rock, at: restingPlace.Add(windUp), swing: (0.12 + 0.06*t) * math.Abs(math.Sin(pumps*math.Pi*t))}
}

// meeting returns a hand as t goes from 0 to 1 after it meets another. Each move wins in its own way.
func meeting(move, other rps.Move, t float64) hand {
	h := hand{move: move, at: restingPlace, swell: 0.08 * graph.Wobble(t)}
	eased := graph.EaseOut(t)
	lunge := graph.Pulse(eased)
	switch result := rps.Judge(move, other); {
	case result == rps.Tie:
		h.at.X += 70 * graph.Wobble(math.Sqrt(t))
	case result == rps.Loss:
		h.at.X -= 24*eased + 30*lunge
		h.swing = -0.035*eased + 0.03*graph.Wobble(t)
	case move == rps.Rock:
		h.at.X += 70*eased + 90*lunge
		h.swing = 0.06 * graph.Wobble(t)
	case move == rps.Paper:
		h.at.X += 60*eased + 190*lunge
		h.swing = 0.06 * lunge
	default:
		h.at.X += 30*eased + 60*math.Abs(math.Sin(2*math.Pi*t))*(1-t)
	}
	return h
}
