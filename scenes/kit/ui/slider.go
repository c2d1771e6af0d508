package ui

import (
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
)

// Slider picks a value from 0 to Max.
type Slider struct {
	Name       string
	Value, Max float64
	// Step is what an arrow key adds. Steps that are far enough apart are marked.
	Step     float64
	OnChange func(float64)
	// OnRelease, if set, hears that a drag or a key press has ended.
	OnRelease func()
}

// Build places the slider.
func (s Slider) Build(parent *graph.Node, r graph.Rect) {
	n := parent.Child(s.Name, r)
	track := graph.Around(r.Centre(), r.W-28, 8)
	set := func(value float64) { s.OnChange(graph.Clamp(value, 0, s.Max)) }
	n.Behaviour = graph.Behaviour{
		Name: s.Name, Focusable: true, Disabled: s.Max <= 0, OnRelease: s.OnRelease,
		OnPointer: func(p graph.Pointer) { set(s.Max * (p.At.X - track.X) / track.W) },
		OnKey: func(key graph.Key) bool {
			value, used := map[graph.Key]float64{"Left": s.Value - s.Step, "Right": s.Value + s.Step, "Home": 0, "End": s.Max}[key]
			if used {
				set(value)
			}
			if used && s.OnRelease != nil {
				s.OnRelease()
			}
			return used
		},
	}
	n.Range = &graph.Range{Value: s.Value, Max: s.Max, Step: s.Step, Set: set}
	n.Fill(track, 4, Ink.Alpha(0.2))
	FocusRing(n, 10)
	if n.Disabled {
		return
	}
	knob := track.At(s.Value/s.Max, 0.5)
	n.Fill(graph.R(track.X, track.Y, knob.X-track.X, track.H), 4, Amber)
	if track.W*s.Step/s.Max >= 14 {
		for i := range int(s.Max/s.Step+0.5) + 1 {
			n.Disc(track.At(float64(i)*s.Step/s.Max, 0.5), 2, Background.Alpha(0.6))
		}
	}
	n.Disc(knob, 20*n.Switch("press", n.Pressed(), Quick), Amber.Alpha(0.25))
	art.Ball(n.Pen, knob, 12+2*n.Switch("hover", n.Hovered(), Quick), art.Amber)
}
