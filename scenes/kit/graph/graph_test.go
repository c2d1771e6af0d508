package graph

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func newTestStage(scene func(*Node)) *Stage {
	s := NewStage(scene)
	s.Resize(Pt{400, 400}, 2)
	return s
}

func click(s *Stage, at Pt) {
	s.Point(Pointer{Phase: Down, At: at})
	s.Point(Pointer{Phase: Up, At: at})
}

func TestHitsFollowTransformsClipsAndModals(t *testing.T) {
	var taps []string
	modal := false
	s := newTestStage(func(root *Node) {
		button := func(parent *Node, name string, r Rect) {
			parent.Child(name, r).OnTap = func() { taps = append(taps, name) }
		}
		button(root, "under", root.Bounds)
		group := root.Child("group", Rect{})
		group.Pen = group.Clipped(R(0, 0, 200, 120)).With(Turn(math.Pi / 2).Then(Shift(Pt{100, 100})))
		button(group, "turned", R(0, 0, 50, 10))
		root.Child("cover", Rect{}).Modal = modal
	})
	click(s, Pt{190, 230})
	click(s, Pt{190, 280}) // in the node, outside its clip
	modal = true
	s.Invalidate()
	click(s, Pt{190, 230})
	if !slices.Equal(taps, []string{"turned", "under"}) {
		t.Errorf("tapped %v", taps)
	}
}

func TestBuildsStopWhenTweensEnd(t *testing.T) {
	target, value := 0.0, 0.0
	s := newTestStage(func(root *Node) { value = root.Child("n", Rect{}).Tween("x", target, 0.2) })
	s.Frame()
	target = 10
	s.Invalidate()
	s.Frame()
	s.Advance(0.1)
	s.Frame()
	if value <= 5 || value >= 10 {
		t.Errorf("halfway, the value is %v", value)
	}
	s.Advance(0.2)
	_, settled := s.Frame()
	s.Advance(1)
	if _, later := s.Frame(); value != 10 || later != settled || !s.Resting() {
		t.Errorf("at rest: value %v, %d more builds", value, later-settled)
	}
}

func TestADragScrollsInsteadOfTapping(t *testing.T) {
	scrolled, tapped := 0.0, false
	s := newTestStage(func(root *Node) {
		list := root.Child("list", root.Bounds)
		list.OnScroll = func(by Pt) { scrolled += by.Y }
		list.Child("row", root.Bounds).OnTap = func() { tapped = true }
	})
	for i, phase := range []Phase{Down, Move, Move, Up} {
		s.Point(Pointer{Phase: phase, At: Pt{50, 300 - 40*float64(min(i, 2))}, Touch: true})
	}
	if scrolled != 40 || tapped {
		t.Errorf("scrolled %v, tapped %v", scrolled, tapped)
	}
}

func TestTabSkipsDisabledNodes(t *testing.T) {
	var taps []int
	s := newTestStage(func(root *Node) {
		for i := range 3 {
			root.Child(i, Rect{}).Behaviour = Behaviour{Focusable: true, Disabled: i == 1, OnTap: func() { taps = append(taps, i) }}
		}
	})
	for _, key := range []Key{"Tab", "Enter", "Tab", " ", "Tab", "Enter", "Shift+Tab", "Enter"} {
		s.Press(key)
	}
	if !slices.Equal(taps, []int{0, 2, 0, 2}) {
		t.Errorf("tapped %v", taps)
	}
}

func TestDamageCoversEveryChange(t *testing.T) {
	frame := rapid.SliceOf(rapid.Custom(func(t *rapid.T) Shape {
		return Shape{Bounds: R(float64(20*rapid.IntRange(0, 40).Draw(t, "x")), 0, 25, 10), Text: rapid.StringMatching("[ab]").Draw(t, "look")}
	}))
	stack := func(shapes []Shape, at Pt) (looks string) {
		for _, shape := range shapes {
			if shape.Bounds.Contains(at) {
				looks += shape.Text
			}
		}
		return looks
	}
	rapid.Check(t, func(t *rapid.T) {
		before := frame.Draw(t, "before")
		after := append(rapid.Permutation(before).Draw(t, "shuffled"), frame.Draw(t, "added")...)[len(before)/4:]
		areas := Damage(before, after)
		for at := (Pt{2, 5}); at.X < 850; at.X += 5 {
			if stack(before, at) != stack(after, at) && !slices.ContainsFunc(areas, func(r Rect) bool { return r.Contains(at) }) {
				t.Fatalf("%v changed outside %v", at, areas)
			}
		}
		if len(Damage(after, after)) > 0 {
			t.Fatal("an unchanged frame has damage")
		}
	})
}

func TestWrapKeepsEveryCharacterWithinTheWidth(t *testing.T) {
	style := Style{Font: Mono, Size: 10}
	if got := style.Wrap("ab cd efghijk\n\nl", 31); !slices.Equal(got, []string{"ab cd", "efghi", "jk", "", "l"}) {
		t.Errorf("got %q", got)
	}
}

func TestWhatFollowsALongRunOfChangesIsNotRepainted(t *testing.T) {
	frame := func(phase float64) []Shape {
		moving := slices.Repeat([]Shape{{Radius: phase, Bounds: R(0, 0, 10, 10)}}, 300)
		return append(moving, Shape{Bounds: R(200, 200, 10, 10)}, moving[0])
	}
	if areas := Damage(frame(1), frame(2)); !slices.Equal(areas, []Rect{R(0, 0, 10, 10)}) {
		t.Errorf("repainted %v", areas)
	}
}

func TestAKeyUsedTwiceIsReportedAndBothNodesWork(t *testing.T) {
	var taps []int
	s := newTestStage(func(root *Node) {
		for i := range 3 {
			root.Child("same", R(50*float64(i), 0, 50, 50)).OnTap = func() { taps = append(taps, i) }
		}
	})
	var problem string
	s.Clashed = func(told string) { problem = told }
	for i := range 3 {
		click(s, Pt{50 + 100*float64(i), 50})
	}
	if !slices.Equal(taps, []int{0, 1, 2}) || problem == "" {
		t.Errorf("tapped %v, and was told %q", taps, problem)
	}
}
