package board

import (
	"fmt"
	"strings"

	"quartet/engine/triangles/review"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// StripHeight is the room that a Strip takes.
const StripHeight = 64

// Strip draws a count from left to right: who ends each turn, and what they give by it.
type Strip struct {
	Count
	Seating
	// Name tells it from another strip, and Reached dims the turns after so many. Below 0 it dims none.
	Name    string
	Reached int
	// OnPoint is told of the turn that is tapped, or chosen by the keys, counting from 1.
	OnPoint func(turn int)
}

// window returns the turns that there is room for, which hold the one that is lit.
func (s Strip) window(width float64) (from, to int) {
	const narrowest = 27
	fit := max(1, int(width/narrowest))
	from = graph.Clamp(s.Lit-1-fit/2, 0, max(0, len(s.Turns)-fit))
	return from, min(len(s.Turns), from+fit)
}

func (s Strip) spoken() string {
	words := make([]string, len(s.Turns))
	for i, turn := range s.Turns {
		words[i] = fmt.Sprintf("%s: %v", s.Seating.Name(turn.Player), turn)
	}
	return s.Name + ", turn by turn. " + strings.Join(words, ". ") + "."
}

func (s Strip) Build(parent *graph.Node, r graph.Rect) {
	n := parent.Child(s.Name, r)
	from, to := s.window(r.W)
	pitch := min(52, r.W/float64(to-from))
	n.Behaviour = graph.Behaviour{Name: s.Name, Access: graph.Access{Spoken: s.spoken()}}
	n.OnPointer = func(p graph.Pointer) { s.OnPoint(1 + graph.Clamp(from+int((p.At.X-r.X)/pitch), from, to-1)) }
	n.Pen = n.Muted()
	for i := from; i < to; i++ {
		p := n.Pen
		if s.Reached >= 0 && i >= s.Reached {
			p = p.Faded(0.55)
		}
		s.drawTurn(p, graph.R(r.X+float64(i-from)*pitch, r.Y, pitch, r.H), i)
	}
	if to < len(s.Turns) {
		n.Arrowhead(graph.P(r.Right()+8, r.Centre().Y), graph.P(1, 0), 7, ui.Muted)
	}
}

func (s Strip) drawTurn(p graph.Pen, r graph.Rect, index int) {
	turn, side := s.Turns[index], s.Side(s.Turns[index].Player)
	if turn.OpensLong() {
		p.Fill(r.Inset(1, 0), 10, art.Danger.Body.Alpha(0.18))
	}
	if s.Lit == index+1 {
		p.Fill(r, 10, ui.Ink.Alpha(0.14))
		p.Outline(r, 10, 1.5, ui.Ink)
	}
	face := art.Face{Who: s.Who[side], Side: side}
	if turn.OpensLong() {
		face.Mood = art.Sad
	}
	radius := min(13, r.W/2-2)
	face.Draw(p, graph.P(r.Centre().X, r.Y+17), radius)
	at, colour := graph.P(r.Centre().X, r.Y+47), ui.SideColour(side)
	switch turn.Ending {
	case review.Safely:
		p.Line(at.Plus(-0.7*radius, 0.7*radius), at.Plus(0.7*radius, -0.7*radius), 4, colour)
		drawLetter(p, at, 8, s.letter(index), colour)
	case review.Leaving:
		drawToken(p, at, 0.8*radius, turn)
	default:
		drawToken(p, at, 0.9*radius, turn)
	}
	if letter := s.letter(index); letter != "" && turn.Ending != review.Safely {
		drawLetter(p, at.Plus(min(r.W/2-6, 15), -15), 6.5, letter, colour)
	}
}
