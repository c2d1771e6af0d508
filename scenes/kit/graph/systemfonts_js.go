package graph

import (
	"image"
	"image/draw"
	"math"
	"strconv"
	"syscall/js"

	"quartet/engine/text/graphemes"
)

// systemFonts has the browser measure and draw text, on a canvas that is not in the page.
type systemFonts struct {
	pen js.Value
	// boxes are the extents of the signs for a missing character: Firefox has one for each length of number.
	boxes [2]extent
	lacks map[rune]bool
}

// extent is a text's advance, and how far its ink reaches on each side.
type extent [5]float64

// newSystemFonts has no change to apply later, since a browser answers at once.
func newSystemFonts(func(change func())) *systemFonts { return &systemFonts{lacks: map[rune]bool{}} }

func (s *systemFonts) set(run Run) []Run {
	if s.pen.IsUndefined() {
		canvas := js.Global().Get("document").Call("createElement", "canvas")
		s.pen = canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
		s.boxes = [2]extent{s.measure(Run{Text: "\u0378"}), s.measure(Run{Text: "\U00050000"})} // which Unicode does not use
	}
	for _, char := range graphemes.Split([]rune(run.Text)) {
		run.missing = run.missing || s.lacksFont(char[0])
	}
	run.Width = s.measure(run)[0] / measuringSize
	run.Picture = func(size float64) *image.RGBA { return s.draw(run, size) }
	return []Run{run}
}

// lacksFont goes by whether a character measures the same as a box, since a page cannot ask about fonts.
func (s *systemFonts) lacksFont(char rune) bool {
	lacks, known := s.lacks[char]
	if !known {
		size := s.measure(Run{Text: string(char)})
		lacks = size == s.boxes[0] || size == s.boxes[1]
		s.lacks[char] = lacks
	}
	return lacks
}

func (s *systemFonts) prepare(run Run, size float64) {
	direction := "ltr"
	if run.RightToLeft {
		direction = "rtl"
	}
	s.pen.Set("font", strconv.FormatFloat(size, 'f', 1, 64)+"px sans-serif")
	s.pen.Set("direction", direction)
	s.pen.Set("textAlign", "left")
	s.pen.Set("fillStyle", "white")
}

func (s *systemFonts) measure(run Run) (size extent) {
	s.prepare(run, measuringSize)
	metrics := s.pen.Call("measureText", run.Text)
	const ink = "actualBoundingBox"
	for i, name := range [...]string{"width", ink + "Left", ink + "Right", ink + "Ascent", ink + "Descent"} {
		size[i] = metrics.Get(name).Float()
	}
	return size
}

func (s *systemFonts) draw(run Run, size float64) *image.RGBA {
	const widest = 4000 // pixels, which any graphics card can hold
	up := func(ems float64) int { return int(math.Ceil(ems * size)) }
	bounds := image.Rect(-up(0.2), -up(1.3), min(widest, up(run.Width+0.2)), up(0.6))
	canvas := s.pen.Get("canvas")
	canvas.Set("width", bounds.Dx()) // which clears it, and resets the pen
	canvas.Set("height", bounds.Dy())
	s.prepare(run, size)
	s.pen.Call("fillText", run.Text, -bounds.Min.X, -bounds.Min.Y, max(1, run.Width*size)) // hinting may widen small text

	drawn, picture := image.NewNRGBA(bounds), image.NewRGBA(bounds)
	js.CopyBytesToGo(drawn.Pix, s.pen.Call("getImageData", 0, 0, bounds.Dx(), bounds.Dy()).Get("data"))
	draw.Draw(picture, bounds, drawn, bounds.Min, draw.Src)
	return picture
}
