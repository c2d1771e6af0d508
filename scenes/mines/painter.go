package mines

import (
	"fmt"

	"quartet/engine/mines"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
	"quartet/sounds"
)

func (s *sandbox) field() *mines.Field { return s.Now().Field }

// paint reports whether it changed the cell.
func (s *sandbox) paint(mine mines.Mine, joins bool) bool {
	if !s.field().Contains(mine.At) || s.field().Depth(mine.At) == mine.Depth {
		return false
	}
	field, _ := s.field().With(mine) // the cell and the depth are in range
	s.change(field, joins)
	effect := ui.Either(mine.Depth == 0, sounds.Rewind, sounds.Pump)
	s.env.Sound(sounds.Cue{Effect: effect, Pan: 2 * float64(mine.At.X) / float64(field.Width())})
	return true
}

// resize asks before it cuts mines off.
func (s *sandbox) resize(width, height int) {
	before := s.field()
	after, _ := before.Resized(width, height) // the steppers keep the sides odd and in range
	lost := before.Count() - after.Count()
	if lost == 0 {
		s.change(after, false)
		return
	}
	warning := fmt.Sprintf("A field of %d×%d leaves %s outside its edges.", width, height, wording.Count(lost, "mine"))
	ui.Confirm(s.env, "Remove "+wording.Count(lost, "mine")+"?", warning, "Remove", func() {
		if s.Loading() || s.field() != before {
			s.env.Notify("Another window has changed the field, so it was not resized.")
			return
		}
		s.change(after, false)
	})
}

// clear starts another plan, so that the field stays in Your games.
func (s *sandbox) clear() {
	next := s.Now()
	next.Field, _ = mines.NewField(next.Field.Width(), next.Field.Height(), nil)
	next.Title, next.Untouched = "", true
	s.Replace(next)
}

func (s *sandbox) buildPainter(n *graph.Node, bar topBar) {
	const toolRows = 5
	canvas := func(n *graph.Node, r graph.Rect) {
		sea.Canvas{Field: s.field(), Depth: s.depth, OnPaint: s.paint}.Build(n, ui.Panel(n.Pen, r, ""))
	}
	preview := layout.Fill(0, func(n *graph.Node, r graph.Rect) { s.views.BuildCuboid(n, r, s.transport.At(0)) })
	tools := layout.Panel(layout.Sized(280, toolRows*(ui.Target+4)-4, s.buildTools))
	screen := layout.Screen{Stage: canvas, Heading: bar.part(n), Aside: layout.Column(layout.If(ui.FormOf(n) == ui.Wide, preview), tools)}
	if ui.FormOf(n) == ui.Short {
		screen.Stage, screen.Heading = layout.Column(screen.Heading, layout.Fill(0, canvas)).Build, layout.Part{}
	}
	screen.Build(n)
}

func (s *sandbox) buildTools(n *graph.Node, r graph.Rect) {
	row := func() graph.Rect { return r.CutTop(ui.Target, 4) }
	setDepth := func(depth int) { s.depth = depth }
	label := fmt.Sprintf("Depth, km (%c)", mines.Letter(s.depth))
	ui.Stepper{ID: "Depth", Label: label, Value: s.depth, Min: 1, Max: mines.MaxDepth, Fine: true, OnChange: setDepth}.Build(n, row())
	ui.Slider{Name: "Depth slider", Value: float64(s.depth - 1), Max: mines.MaxDepth - 1, Step: 1, OnChange: func(v float64) { setDepth(1 + int(v+0.5)) }}.Build(n, row())
	size := [2]int{s.field().Width(), s.field().Height()}
	for i, label := range [2]string{"Width", "Height"} {
		ui.Stepper{Label: label, Value: size[i], Min: 1, Max: mines.MaxSide, Fine: true, OnChange: func(length int) {
			odd := length + (1-length%2)*ui.Either(length < size[i], -1, 1) // on to the next odd number
			if odd != size[i] {
				size[i] = odd
				s.resize(size[0], size[1])
			}
		}}.Build(n, row())
	}
	ui.Row(n, row(),
		ui.UndoButton(s), ui.RedoButton(s),
		ui.Button{Label: "Clear", Disabled: s.field().Count() == 0, OnTap: s.clear},
	)
}
