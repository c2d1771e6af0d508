// Package icon draws Quartet's icon.
package icon

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// Draw returns the icon, so many pixels a side.
func Draw(size int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	// fill takes corners on a grid of 64.
	fill := func(rgb uint32, corners ...[2]float64) {
		path, scale := vector.NewRasterizer(size, size), float64(size)/64
		path.MoveTo(float32(corners[0][0]*scale), float32(corners[0][1]*scale))
		for _, corner := range corners[1:] {
			path.LineTo(float32(corner[0]*scale), float32(corner[1]*scale))
		}
		path.ClosePath()
		path.Draw(picture, picture.Bounds(), image.NewUniform(color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}), image.Point{})
	}
	const panel = 0x182032
	fill(panel, rounded(32, 32, 30, 13)...)
	fill(0xFFB454, [2]float64{11, 30}, [2]float64{30, 11}, [2]float64{30, 30})
	fill(0xFF6B7A, rounded(43.5, 20.5, 9.5, 9.5)...)
	fill(0x5FD4A0, rounded(20.5, 43.5, 9.5, 4.5)...)
	fill(0x56B8FF, rounded(43.5, 43.5, 9.5, 9.5)...)
	fill(panel, rounded(43.5, 43.5, 5, 5)...)
	return picture
}

// rounded outlines a square with round corners, by its centre and half its side.
func rounded(x, y, half, radius float64) (corners [][2]float64) {
	const steps = 128
	for i := range steps {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / steps)
		corners = append(corners, [2]float64{x + math.Copysign(half-radius, cos) + radius*cos, y + math.Copysign(half-radius, sin) + radius*sin})
	}
	return corners
}
