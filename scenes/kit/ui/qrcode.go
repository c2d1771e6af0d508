package ui

import (
	"fmt"
	"math"
	"strings"

	qr "github.com/piglig/go-qr"

	"quartet/scenes/kit/graph"
)

// qrPicture is a QR code, drawn with one unit for each module.
type qrPicture struct {
	text    string
	art     *graph.Art
	modules float64
}

// QRCode fills the largest square in r with a code for some text. With no text it leaves the square empty.
func QRCode(parent *graph.Node, r graph.Rect, text string) {
	const quietZone = 4 // modules of white around the code, which scanners need
	side := min(r.W, r.H)
	n := parent.Child("QR code", graph.Around(r.Centre(), side, side))
	picture := graph.State[qrPicture](n)
	if picture.text != text {
		*picture = newQRPicture(text)
	}
	if picture.art == nil {
		n.Fill(n.Bounds, Corner, Background.Alpha(0.6))
		return
	}
	n.Description = "A QR code of the link"
	n.Fill(n.Bounds, Corner, graph.White)
	// A module is a whole number of pixels, so that its edges are sharp.
	zoom := n.Stage.Pixels().X / n.Stage.Size().X
	module := max(1, math.Floor(zoom*side/(picture.modules+2*quietZone))) / zoom
	half := module * picture.modules / 2
	n.At(n.Bounds.Centre().Plus(-half, -half), module).Sprite(picture.art)
}

func newQRPicture(text string) qrPicture {
	code, err := qr.EncodeBinary([]byte(text), qr.Medium)
	if text == "" || err != nil {
		return qrPicture{text: text}
	}
	var path strings.Builder
	for y := range code.Size() {
		for x := range code.Size() {
			if code.Module(x, y) {
				fmt.Fprintln(&path, "M", x, y, "L", x+1, y, "L", x+1, y+1, "L", x, y+1, "Z")
			}
		}
	}
	return qrPicture{text, graph.NewArt(graph.Part{Path: path.String(), Fill: graph.Flat(Background)}), float64(code.Size())}
}
