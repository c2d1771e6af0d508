package graph

import "slices"

// Damage returns separate rectangles that hold every pixel that differs between two frames.
func Damage(before, after []Shape) []Rect {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	// A shape is unchanged if it comes again in the same order. It is sought in two places: next in the old
	// frame, and past as many old shapes as have just been replaced. That keeps this linear; a match that
	// is missed costs some drawing, never a wrong picture.
	var areas []Rect
	replaced := 0
	for i := range after {
		match := find(&after[i], before, 0)
		if match < 0 && replaced > 0 {
			match = find(&after[i], before, replaced)
		}
		if match < 0 {
			areas = merge(areas, after[i].Bounds)
			replaced++
			continue
		}
		replaced = 0
		for j := range match {
			areas = merge(areas, before[j].Bounds)
		}
		before = before[match+1:]
	}
	for i := range before {
		areas = merge(areas, before[i].Bounds)
	}
	return areas
}

// find returns a shape's index among those near an index, or -1.
func find(shape *Shape, among []Shape, near int) int {
	const reach = 48
	origin := shape.Points[0]
	for i, end := max(0, near-reach), min(len(among), near+reach); i < end; i++ {
		if among[i].Points[0] == origin && among[i] == *shape {
			return i
		}
	}
	return -1
}

// merge adds an area, joining it to those near it, since each area costs its own draw calls.
func merge(areas []Rect, area Rect) []Rect {
	const near, most = 12, 8
	for _, r := range areas {
		if r.X <= area.X && r.Y <= area.Y && r.Right() >= area.Right() && r.Bottom() >= area.Bottom() {
			return areas // as for most shapes of a busy frame
		}
	}
	for {
		i := slices.IndexFunc(areas, area.Inset(-near, -near).Overlaps)
		if i < 0 && len(areas) < most {
			return append(areas, area)
		}
		if i < 0 {
			i = 0
			for j, r := range areas {
				if r.Centre().Dist(area.Centre()) < areas[i].Centre().Dist(area.Centre()) {
					i = j
				}
			}
		}
		area = area.Union(areas[i])
		areas = slices.Delete(areas, i, i+1)
	}
}
