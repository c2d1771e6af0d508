package render

import "quartet/scenes/kit/graph"

// material is what the graphics card must be set up for, to draw a shape.
type material int

const (
	layers material = iota
	meshes
	exactImages // words, and sprites that lie on whole pixels
	smoothedImages
	materials // how many there are
)

func materialOf(shape *graph.Shape) material {
	switch {
	case shape.Kind == graph.Layered:
		return layers
	case shape.Kind == graph.Box || shape.Kind == graph.Polygon:
		return meshes
	case shape.Kind == graph.Words || liesOnPixels(shape):
		return exactImages
	}
	return smoothedImages
}

// stroke is a shape, and the part of the screen to which it is held.
type stroke struct {
	shape *graph.Shape
	clip  graph.Rect
}

// A batch notes where it has drawn on a grid over the area that is being sorted, with a bit for each cell.
const gridColumns, gridRows = 64, 32

// batch is strokes of one material.
type batch struct {
	strokes []stroke
	taken   [gridRows]uint64
}

// batches put strokes in an order that seldom changes material, since in a browser each change costs many
// calls into JavaScript. Strokes that overlap keep their order, so the picture is the same. The materials take turns.
type batches []batch

// sort replaces the batches with what the shapes put in some areas, which must not overlap.
func (b *batches) sort(shapes []graph.Shape, areas []graph.Rect) {
	for i := range *b {
		(*b)[i].strokes = (*b)[i].strokes[:0]
	}
	for _, area := range areas {
		b.addArea(shapes, area)
	}
}

func (b *batches) addArea(shapes []graph.Shape, area graph.Rect) {
	used := 0 // how many batches the area reaches into
	for i := range shapes {
		shape := &shapes[i]
		if !shape.Bounds.Overlaps(area) {
			continue
		}
		under := cellsOf(shape.Bounds, area)
		index := max(0, used-1)
		for index > 0 && !under.areTakenIn(&(*b)[index]) {
			index--
		}
		for material(index)%materials != materialOf(shape) {
			index++
		}
		for ; used <= index; used++ {
			if used == len(*b) {
				*b = append(*b, batch{})
			}
			(*b)[used].taken = [gridRows]uint64{}
		}
		chosen := &(*b)[index]
		chosen.strokes = append(chosen.strokes, stroke{shape, shape.Clip.Intersect(area)})
		for row := under.top; row <= under.bottom; row++ {
			chosen.taken[row] |= under.columns
		}
	}
}

// cells is a rectangle of the grid.
type cells struct {
	top, bottom int
	columns     uint64
}

// cellsOf returns the cells that hold the pixels of r within an area.
func cellsOf(r, area graph.Rect) cells {
	width, height := int(area.W), int(area.H)
	left, right := max(0, int(r.X-area.X)), min(width, int(r.Right()-area.X))-1
	top, bottom := max(0, int(r.Y-area.Y)), min(height, int(r.Bottom()-area.Y))-1
	first, last := uint(left*gridColumns/width), uint(right*gridColumns/width)
	return cells{top * gridRows / height, bottom * gridRows / height, 2<<last - 1<<first}
}

func (c cells) areTakenIn(b *batch) bool {
	for row := c.top; row <= c.bottom; row++ {
		if b.taken[row]&c.columns != 0 {
			return true
		}
	}
	return false
}
