package graph

// Colour has channels from 0 to 1, not multiplied by alpha.
type Colour struct{ R, G, B, A float32 }

// Hex reads 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float32(rgb>>16&255) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255, 1}
}

// Alpha scales the opacity.
func (c Colour) Alpha(a float64) Colour {
	c.A *= float32(Clamp(a, 0, 1))
	return c
}

// Mix goes from c at t = 0 to d at t = 1.
func (c Colour) Mix(d Colour, t float64) Colour {
	k := float32(Clamp(t, 0, 1))
	return Colour{c.R + (d.R-c.R)*k, c.G + (d.G-c.G)*k, c.B + (d.B-c.B)*k, c.A + (d.A-c.A)*k}
}
