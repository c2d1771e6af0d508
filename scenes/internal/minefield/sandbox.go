package minefield

import (
	"context"
	"errors"
	"fmt"

	"quartet/engine/mines"
	"quartet/engine/mines/solver"
	"quartet/engine/textfile"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

// sandbox is a bench with a field of the player's own.
type sandbox struct {
	*bench
	fieldName, scriptName string
	// earlier holds the fields that Undo goes back to.
	earlier  []*mines.Field
	painting bool
	brush    brush

	saved savedAs

	par       string
	parless   bool
	parOf     *mines.Field
	parSearch ui.Task
}

func newSandbox(env ui.Env) *sandbox {
	s := &sandbox{bench: newBench(env), fieldName: "my.field", scriptName: "my.script", painting: true, brush: brush{depth: 8}}
	empty, _ := mines.NewField(7, 7, nil)
	s.load(empty, "")
	return s
}

func (s *sandbox) change(field *mines.Field) {
	const mostCellsKept = 1 << 22
	s.earlier = append(s.earlier, s.field)
	s.earlier = s.earlier[max(0, len(s.earlier)-min(200, mostCellsKept/(field.Width()*field.Height()))):]
	s.setField(field)
}

func (s *sandbox) undo() {
	last := len(s.earlier) - 1
	s.setField(s.earlier[last])
	s.earlier = s.earlier[:last]
}

// watchPar starts a search whenever the field has changed.
func (s *sandbox) watchPar() {
	if s.parOf == s.field {
		return
	}
	field := s.field
	s.parOf, s.par = field, "Finding par…"
	s.parSearch.Start(s.env, func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, searchTime)
		defer cancel()
		best, err := solver.Solve(ctx, field)
		return func() {
			switch s.parless = err != nil || field.Count() == 0; {
			case field.Count() == 0:
				s.par = "No mines yet"
			case errors.Is(err, solver.ErrImpossible):
				s.par = "No script can pass"
			case err != nil:
				s.par = "Par is unknown"
			default:
				s.par = fmt.Sprint("Par ", best.Score, ui.Either(best.Proven, "", " or more"))
			}
		}
	})
}

func (s *sandbox) Tick(seconds float64) {
	if !s.painting {
		s.bench.Tick(seconds)
	}
}

func (s *sandbox) Build(n *graph.Node) {
	s.watchPar()
	area := n.Bounds
	topBar{
		title: s.fieldName, stars: -1, par: s.par, parless: s.parless,
		note: fmt.Sprintf("%d×%d, %s. The script is %s.", s.field.Width(), s.field.Height(), ui.Count(s.field.Count(), "mine"), s.scriptName),
		buttons: []ui.Button{
			{ID: "mode", Label: ui.Either(s.painting, "Fly it", "Paint"), Look: ui.Either(s.painting, ui.Primary, ui.Plain), Keys: ui.Keys("p"), OnTap: func() { s.painting = !s.painting }},
			{Label: "Open", Keys: ui.Keys("Ctrl+O"), OnTap: func() { s.env.OpenFile(func(file textfile.File) { s.take([]textfile.File{file}) }) }},
			{Label: "Save", Keys: ui.Keys("Ctrl+S"), OnTap: s.save},
			{Label: "Best script", Disabled: s.field.Count() == 0, OnTap: func() { s.painting = false; s.showBest() }},
		},
	}.build(n, &area)
	if s.painting {
		s.buildPainter(n, area)
	} else {
		s.build(n, area)
	}
}
