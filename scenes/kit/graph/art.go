package graph

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Art is a drawing made of paths. It is rasterised once for each scale at which it is shown, so it is
// sharp at any, and then costs as little as a photograph.
type Art struct {
	parts  []Part
	Bounds Rect
}

// Part is a path that is filled, stroked or both.
type Part struct {
	// Path has SVG's absolute commands M, L, Q, C and Z.
	Path   string
	Fill   Paint
	Stroke Colour
	Width  float64

	lines  [][]Pt
	bounds Rect
}

// Paint is one colour, or a gradient through evenly spaced ones. Its points are fractions of the path's bounds.
type Paint struct {
	Colours []Colour
	// A radial gradient spreads from From, and ends at the distance of To.
	From, To Pt
	Radial   bool
}

// Flat, Downwards and Rounded are the usual paints. Rounded is lit from the upper left, as a ball is.
func Flat(colour Colour) Paint          { return Paint{Colours: []Colour{colour}} }
func Downwards(colours ...Colour) Paint { return Paint{Colours: colours, To: Pt{0, 1}} }

func Rounded(colours ...Colour) Paint {
	return Paint{Colours: colours, From: Pt{0.36, 0.3}, To: Pt{1.14, 0.3}, Radial: true}
}

// Oval returns the path of an ellipse.
func Oval(x, y, rx, ry float64) string {
	const bulge = 0.5523
	kx, ky := bulge*rx, bulge*ry
	return fmt.Sprintln("M", x+rx, y, "C", x+rx, y+ky, x+kx, y+ry, x, y+ry, "C", x-kx, y+ry, x-rx, y+ky, x-rx, y,
		"C", x-rx, y-ky, x-kx, y-ry, x, y-ry, "C", x+kx, y-ry, x+rx, y-ky, x+rx, y, "Z")
}

// Slab returns the path of a rectangle with round corners.
func Slab(r Rect, corner float64) string {
	x, y, right, bottom := r.X, r.Y, r.Right(), r.Bottom()
	return fmt.Sprintln("M", x+corner, y,
		"L", right-corner, y, "Q", right, y, right, y+corner,
		"L", right, bottom-corner, "Q", right, bottom, right-corner, bottom,
		"L", x+corner, bottom, "Q", x, bottom, x, bottom-corner,
		"L", x, y+corner, "Q", x, y, x+corner, y, "Z")
}

// Closed returns the path through some corners.
func Closed(corners ...Pt) string {
	path := "M"
	for _, corner := range corners {
		path += fmt.Sprint(" ", corner.X, corner.Y, " L")
	}
	return strings.TrimSuffix(path, "L") + "Z"
}

// NewArt panics on a path that it cannot read, since art is part of the program.
func NewArt(parts ...Part) *Art {
	art := &Art{parts: parts}
	for i := range parts {
		part := &parts[i]
		part.lines = flatten(part.Path)
		part.bounds = Around(part.lines[0][0], 0, 0)
		for _, line := range part.lines {
			for _, point := range line {
				part.bounds = part.bounds.Union(Around(point, 0, 0))
			}
		}
		reach := part.bounds.Inset(-part.Width/2, -part.Width/2)
		if i == 0 {
			art.Bounds = reach
		}
		art.Bounds = art.Bounds.Union(reach)
	}
	return art
}

var spaced = strings.NewReplacer(",", " ", "M", " M ", "L", " L ", "Q", " Q ", "C", " C ", "Z", " Z ")

// flatten turns a path into runs of straight lines.
func flatten(path string) (lines [][]Pt) {
	for words := strings.Fields(spaced.Replace(path)); len(words) > 0; {
		command := words[0]
		points := make([]Pt, map[string]int{"M": 1, "L": 1, "Q": 2, "C": 3}[command])
		for i := range points {
			points[i] = Pt{number(words[1+2*i]), number(words[2+2*i])}
		}
		words = words[1+2*len(points):]
		if command == "M" {
			lines = append(lines, points)
			continue
		}
		line := &lines[len(lines)-1]
		switch command {
		case "Z":
			*line = append(*line, (*line)[0])
		case "L":
			*line = append(*line, points[0])
		case "Q", "C":
			start := (*line)[len(*line)-1]
			curve := Curve(20, append([]Pt{start}, points...)...)
			*line = append(*line, curve[1:]...)
		default:
			panic("a path has the command " + command)
		}
	}
	return lines
}

func number(word string) float64 {
	value, err := strconv.ParseFloat(word, 64)
	if err != nil {
		panic("a path has " + word + " for a number")
	}
	return value
}

// Curve returns the points of a Bézier curve, in so many steps.
func Curve(steps int, controls ...Pt) []Pt {
	points, scratch := make([]Pt, steps+1), make([]Pt, len(controls))
	for i := range points {
		copy(scratch, controls)
		for last := len(controls) - 1; last > 0; last-- {
			for j := range last {
				scratch[j] = scratch[j].Lerp(scratch[j+1], float64(i)/float64(steps))
			}
		}
		points[i] = scratch[0]
	}
	return points
}

// White leaves a sprite's colours as they are.
var White = Colour{1, 1, 1, 1}

// Sprite draws art at the pen's scale, on whole pixels if the pen is not turned.
func (p Pen) Sprite(art *Art) { p.Posed(art, Scale(1), White) }

// Posed draws art through a pose and a tint. A pose may change every frame, and may stretch, at no new cost.
func (p Pen) Posed(art *Art, pose Transform, tint Colour) {
	scale := math.Round(p.world.scale()*256) / 256
	placed := pose.Then(p.world)
	if scale == 0 {
		return
	}
	x, y := placed.xAxis.Mul(1/p.world.scale()), placed.yAxis.Mul(1/p.world.scale())
	isUpright := x.Y == 0 && y.X == 0 && math.Abs(math.Abs(x.X)-1)+math.Abs(y.Y-1) < 1e-6
	if isUpright {
		placed.origin = Pt{math.Round(placed.origin.X), math.Round(placed.origin.Y)}
	}
	sprite := Shape{Kind: Sprite, Art: art, Colour: tint, Radius: scale, Points: [4]Pt{placed.origin, x, y}}
	p.add(&sprite, placed.cover(art.Bounds).Inset(-2, -2))
}

// Figure draws art whose size keeps changing. It is rasterised only at sizes a fifth apart.
func (p Pen) Figure(art *Art, at Pt, size, angle float64, tint Colour) {
	if size <= 0 {
		return
	}
	pixels := size * p.world.scale()
	rastered := math.Exp2(math.Ceil(4*math.Log2(max(pixels, 1.0/64))) / 4)
	p.At(at, rastered/p.world.scale()).Posed(art, Scale(pixels/rastered).Then(Turn(angle)), tint)
}
