package scenetest

import (
	"slices"
	"strings"

	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// ExpectTidy lets motion settle, and fails on text that is cut or overlaps, and on controls too
// small for a finger.
func (p *Player) ExpectTidy() {
	p.T.Helper()
	p.Wait(2)
	stage := p.App.Stage()
	shapes, _ := stage.Frame()
	if slices.ContainsFunc(shapes, isAboveWindow) { // it may be a notice on its way out, at a time that a network decided
		p.Wait(2 * ui.Smooth)
		shapes, _ = stage.Frame()
	}
	var texts []graph.Shape
	for _, shape := range shapes {
		if shape.Kind == graph.Box && shape.Edge == 0 && shape.Colour.A > 0.7 { // it hides what is under it
			texts = uncovered(texts, shape.Bounds)
		}
		if shape.Kind == graph.Words {
			texts = append(texts, shape)
		}
	}
	for i, text := range texts {
		box := ink(text)
		scrolls := text.Clip.H < stage.Pixels().Y // so it may well be half in view
		if box.X < text.Clip.X || box.Right() > text.Clip.Right() || !scrolls && (box.Y < 0 || box.Bottom() > text.Clip.Bottom()) {
			p.T.Errorf("%q is cut off", text.Text)
		}
		if head, cut := strings.CutSuffix(text.Text, "…"); cut && text.Points[1].Y <= 11*stage.Pixels().Y/stage.Size().Y {
			p.T.Errorf("%q does not fit", head)
		}
		for _, other := range texts[:i] {
			if !box.Intersect(text.Clip).Intersect(ink(other).Intersect(other.Clip)).Empty() {
				p.T.Errorf("%q overlaps %q", text.Text, other.Text)
			}
		}
	}
	for _, control := range stage.Outline().Small {
		p.T.Errorf("%s is too small for a finger", control)
	}
}

func isAboveWindow(shape graph.Shape) bool { return shape.Kind == graph.Words && ink(shape).Y < 0 }

func ink(text graph.Shape) graph.Rect {
	origin, size := text.Points[0], text.Points[1]
	return graph.R(origin.X+1, origin.Y-0.7*size.Y, size.X-2, 0.7*size.Y)
}

// uncovered drops the texts that a cover hides, and clips those that stick out at its side.
func uncovered(texts []graph.Shape, cover graph.Rect) (kept []graph.Shape) {
	for _, text := range texts {
		box := ink(text)
		switch hidden := box.Intersect(cover); {
		case hidden.Empty() || hidden.H < box.H/2:
		case cover.Contains(box.Centre()):
			continue
		case box.X < cover.X:
			text.Points[1].X = cover.X - box.X
		default:
			text.Points[0].X, text.Points[1].X = cover.Right(), box.Right()-cover.Right()
		}
		kept = append(kept, text)
	}
	return kept
}
