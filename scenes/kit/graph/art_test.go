package graph

import (
	"image/color"
	"slices"
	"testing"
)

func TestArtIsSharpAtAnyScale(t *testing.T) {
	red, blue := Colour{1, 0, 0, 1}, Colour{0, 0, 1, 1}
	square := NewArt(Part{Path: "M0,0 L10,0 L10,10 L0,10Z", Fill: Downwards(red, red, blue, blue)})
	for _, scale := range []int{1, 3, 40} {
		picture, last := square.Rasterise(float64(scale)), 10*scale-1
		got := []color.RGBA{picture.RGBAAt(-1, 0), picture.RGBAAt(0, 0), picture.RGBAAt(last, last), picture.RGBAAt(last+1, last)}
		if want := []color.RGBA{{}, {255, 0, 0, 255}, {0, 0, 255, 255}, {}}; !slices.Equal(got, want) {
			t.Errorf("at %d times, its edges are %v", scale, got)
		}
	}
}

func TestABurstFollowsFromItsSeedAndReducedMotionHasNone(t *testing.T) {
	burst := func(seed int, reduced bool) (places []Pt) {
		s := newTestStage(func(root *Node) {
			places = nil
			Burst{Seed: seed, Count: 5, Reach: 50}.Draw(root.Pen, 0.5, func(_ Pen, bit Particle) { places = append(places, bit.At) })
		})
		s.ReducedMotion = reduced
		s.Frame()
		return places
	}
	first := burst(1, false)
	if len(first) != 5 || !slices.Equal(first, burst(1, false)) || slices.Equal(first, burst(2, false)) || burst(1, true) != nil {
		t.Errorf("seed 1 gives %v", first)
	}
}
