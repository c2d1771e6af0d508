// Package icon draws Quartet's icon: a pane, a mine, a coin and a glove, one for each game.
package icon

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// point is on a grid of 64.
type point struct{ x, y float64 }

// Draw returns the icon, so many pixels a side.
func Draw(size int) image.Image {
	c := canvas{image.NewRGBA(image.Rect(0, 0, size, size))}
	c.fill(0x4D3C9C, 0x17123A, rounded(point{32, 32}, 30, 13))

	c.fill(0xFFE2A0, 0xE8871E, []point{{8, 30}, {30, 8}, {30, 30}})
	c.fill(0xFFC25E, 0xFFA83A, []point{{16, 26.7}, {26.7, 16}, {26.7, 26.7}})

	mine := point{45, 19}
	for spike := range 4 {
		y, x := math.Sincos(math.Pi * float64(spike) / 4)
		c.fill(0xFFD9DE, 0xFF9AA6, stick(point{mine.x - 10.5*x, mine.y - 10.5*y}, point{mine.x + 10.5*x, mine.y + 10.5*y}, 1.3))
	}
	c.fill(0xFF8B98, 0xB82445, disc(mine, 8.2))
	c.fill(0xFFF0F2, 0xFFB0BA, disc(point{42.3, 16}, 2))

	c.fill(0x9CF5CB, 0x1E9E6E, rounded(point{19, 45}, 11, 4.5))
	c.fill(0xB9751A, 0x7A4A10, disc(point{19, 45.4}, 7.6))
	c.fill(0xFFF0B8, 0xF2B63C, disc(point{19, 45}, 6.6))

	const glove, gloveShade = 0xFFFFFF, 0xD5CFF2
	c.fill(0x7CCBFF, 0x2A84E0, stick(point{41.5, 54.5}, point{48.5, 54.5}, 2.4))
	c.fill(glove, glove, stick(point{41, 46}, point{37, 36}, 2.2))
	c.fill(glove, glove, stick(point{44, 45}, point{45, 35}, 2.2))
	c.fill(glove, gloveShade, rounded(point{45.5, 47.5}, 6.5, 4.5))
	for _, curled := range [][2]point{{{48.3, 42.5}, {47.6, 46}}, {{51.8, 44.3}, {50.8, 47.5}}, {{39.5, 48.5}, {45, 47.5}}} {
		c.fill(0x8C82C4, 0x8C82C4, stick(curled[0], curled[1], 2.4))
		c.fill(glove, glove, stick(curled[0], curled[1], 1.8))
	}
	return c.RGBA
}

type canvas struct{ *image.RGBA }

// fill shades a shape from one colour at its top to another at its bottom.
func (c canvas) fill(top, bottom uint32, corners []point) {
	size := c.Rect.Dx()
	path, scale := vector.NewRasterizer(size, size), float64(size)/64
	shade := gradient{top: top, bottom: bottom, from: math.Inf(1)}
	path.MoveTo(float32(corners[0].x*scale), float32(corners[0].y*scale))
	for _, corner := range corners {
		path.LineTo(float32(corner.x*scale), float32(corner.y*scale))
		shade.from, shade.to = min(shade.from, corner.y*scale), max(shade.to, corner.y*scale)
	}
	path.ClosePath()
	mask := image.NewAlpha(c.Rect)
	path.Draw(mask, c.Rect, image.Opaque, image.Point{})
	for y := int(shade.from); y <= int(shade.to); y++ {
		draw.DrawMask(c.RGBA, image.Rect(0, y, size, y+1), image.NewUniform(shade.at(y)), image.Point{}, mask, image.Pt(0, y), draw.Over)
	}
}

// gradient runs between two rows of pixels.
type gradient struct {
	top, bottom uint32
	from, to    float64
}

func (g gradient) at(row int) color.RGBA {
	t := max(0, (float64(row)-g.from)/(g.to-g.from))
	channel := func(shift int) uint8 {
		return uint8(float64(uint8(g.top>>shift))*(1-t) + float64(uint8(g.bottom>>shift))*t)
	}
	return color.RGBA{channel(16), channel(8), channel(0), 255}
}

// outline goes round a circle whose centre may move with the direction.
func outline(radius float64, centre func(x, y float64) point) (corners []point) {
	const steps = 128
	for i := range steps {
		y, x := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / steps)
		at := centre(x, y)
		corners = append(corners, point{at.x + radius*x, at.y + radius*y})
	}
	return corners
}

// rounded is a square with round corners, by its centre and half its side.
func rounded(at point, half, radius float64) []point {
	return outline(radius, func(x, y float64) point {
		return point{at.x + math.Copysign(half-radius, x), at.y + math.Copysign(half-radius, y)}
	})
}

func disc(at point, radius float64) []point { return rounded(at, radius, radius) }

// stick is a line with round ends.
func stick(from, to point, radius float64) []point {
	return outline(radius, func(x, y float64) point {
		if x*(to.x-from.x)+y*(to.y-from.y) > 0 {
			return to
		}
		return from
	})
}
