package scenetest

import (
	"strings"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// ExpectTidy lets motion settle, and fails on text that is cut or overlaps, and on controls too
// narrow for a finger.
func (p *Player) ExpectTidy() {
	p.T.Helper()
	p.Wait(2)
	stage := p.App.Stage()
	shapes, _ := stage.Frame()
	var texts []graph.Shape
	for _, shape := range shapes {
		if shape.Kind == graph.Box && shape.Edge == 0 && shape.Colour.A > 0.7 { // it hides what is under it
			texts = without(texts, shape.Bounds)
		}
		if shape.Kind == graph.Words {
			texts = append(texts, shape)
		}
	}
	for i, text := range texts {
		box := ink(text)
		if box.X < text.Clip.X || box.Right() > text.Clip.Right() {
			p.T.Errorf("%q is cut off", text.Text)
		}
		if head, cut := strings.CutSuffix(text.Text, "…"); cut && text.Points[1].Y <= 11 {
			p.T.Errorf("%q does not fit", head)
		}
		for _, other := range texts[:i] {
			if !box.Intersect(text.Clip).Intersect(ink(other).Intersect(other.Clip)).Empty() {
				p.T.Errorf("%q overlaps %q", text.Text, other.Text)
			}
		}
	}
	for name, r := range stage.Outline().Controls {
		if r.W < ui.Target-0.5 {
			p.T.Errorf("%q is only %.0f wide", name, r.W)
		}
	}
}

func ink(text graph.Shape) graph.Rect {
	origin, size := text.Points[0], text.Points[1]
	return graph.R(origin.X+1, origin.Y-0.7*size.Y, size.X-2, 0.7*size.Y)
}

func without(texts []graph.Shape, cover graph.Rect) (kept []graph.Shape) {
	for _, text := range texts {
		if !cover.Contains(ink(text).Centre()) {
			kept = append(kept, text)
		}
	}
	return kept
}
