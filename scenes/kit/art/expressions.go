package art

import (
	"fmt"

	"quartet/scenes/kit/graph"
)

// character is a head, and where its eyes and mouth go.
type character struct {
	head []graph.Part
	// eye is the middle of the right one. whites is the radius of the eyes' whites, if they have any.
	eye    graph.Pt
	whites float64
	// lips is the height of the mouth. A bird has a beak there, which is part of its head.
	lips   float64
	beaked bool
}

// pair returns the path of an ellipse and of its mirror image.
func pair(x, y, rx, ry float64) string { return graph.Oval(-x, y, rx, ry) + graph.Oval(x, y, rx, ry) }

// arc returns the path of a stroke from left to right, whose middle hangs down by sag.
func arc(from, to graph.Pt, sag float64) string {
	middle := from.Lerp(to, 0.5)
	return fmt.Sprintln("M", from.X, from.Y, "Q", middle.X, middle.Y+2*sag, to.X, to.Y)
}

func (c character) eyes(mood Mood) (parts []graph.Part) {
	left, right := graph.P(-c.eye.X, c.eye.Y), c.eye
	if c.whites > 0 {
		whites := pair(right.X, right.Y, c.whites, c.whites)
		parts = append(parts, graph.Part{Path: whites, Fill: graph.Flat(graph.White), Stroke: Ink, Width: 2.5})
	}
	pupils := func(dx, dy float64) {
		for _, at := range []graph.Pt{left.Plus(dx, dy), right.Plus(dx, dy)} {
			parts = append(parts, filled(graph.Oval(at.X, at.Y, 4.6, 5.6), Ink), filled(graph.Oval(at.X-1.4, at.Y-2.2, 1.7, 1.7), graph.White))
		}
	}
	brow := -max(c.whites+3, 11)
	switch mood {
	case Calm:
		pupils(0, 0)
	case Thinking:
		pupils(3, -3)
		brows := arc(left.Plus(-5, brow), left.Plus(7, brow), 0) + arc(right.Plus(-4, brow-3), right.Plus(8, brow-1), -2.5)
		parts = append(parts, stroked(brows, Ink, 3))
	case Glad:
		parts = append(parts, stroked(arc(left.Plus(-5.5, 2), left.Plus(5.5, 2), -5)+arc(right.Plus(-5.5, 2), right.Plus(5.5, 2), -5), Ink, 4))
	case Sad:
		pupils(0, 2)
		brows := arc(left.Plus(-8, brow+4), left.Plus(5, brow-2), 1) + arc(right.Plus(-5, brow-2), right.Plus(8, brow+4), 1)
		x, y := right.X+9, right.Y+6
		tear := fmt.Sprintln("M", x, y, "C", x+10, y+15, x-10, y+15, x, y, "Z")
		parts = append(parts, stroked(brows, Ink, 3), graph.Part{Path: tear, Fill: graph.Flat(Blue.Light), Stroke: Blue.Shade, Width: 1.2})
	}
	return parts
}

func (c character) mouth(mood Mood) []graph.Part {
	if c.beaked {
		return nil
	}
	y := c.lips
	switch mood {
	case Thinking:
		return []graph.Part{stroked(arc(graph.P(-3, y+3), graph.P(9, y), 1), Ink, 3.2)}
	case Glad:
		open := arc(graph.P(-11, y-2), graph.P(11, y-2), 0.5) + fmt.Sprintln("C", 9, y+13, -9, y+13, -11, y-2, "Z")
		return []graph.Part{{Path: open, Fill: graph.Flat(Ink), Stroke: Ink, Width: 2}, filled(graph.Oval(0, y+6, 5, 2.8), Danger.Body)}
	case Sad:
		return []graph.Part{stroked(arc(graph.P(-7, y+5), graph.P(7, y+5), -4), Ink, 3.2)}
	}
	return []graph.Part{stroked(arc(graph.P(-9, y), graph.P(9, y), 4), Ink, 3.2)}
}
