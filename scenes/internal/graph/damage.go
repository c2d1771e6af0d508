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
	// A shape is unchanged if it comes again in the same order. Looking only a little way ahead keeps
	// this linear; a match that is missed costs some drawing, never a wrong picture.
	const lookAhead = 48
	var areas []Rect
	for i := range after {
		match := -1
		for j := range min(len(before), lookAhead) {
			if before[j].Bounds == after[i].Bounds && before[j] == after[i] {
				match = j
				break
			}
		}
		if match < 0 {
			areas = merge(areas, after[i].Bounds)
			continue
		}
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

// merge adds an area, joining it to those near it, since each area costs its own draw calls.
func merge(areas []Rect, area Rect) []Rect {
	const near, most = 12, 8
	for {
		i := slices.IndexFunc(areas, func(r Rect) bool { return !r.Inset(-near, -near).Intersect(area).Empty() })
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
