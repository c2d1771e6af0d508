package mines

import (
	"cmp"
	"fmt"

	"quartet/engine/library"
	"quartet/engine/mines"
	"quartet/engine/mines/homework"
	"quartet/engine/mines/kinds"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

// sandboxSlot is the name under which the sandbox is saved.
const sandboxSlot = "mines/sandbox"

// paintingKey holds whether the sandbox shows its painter.
const paintingKey = "mines/painting"

// sandbox is a workbench with a field of the player's own.
type sandbox struct {
	*workbench
	*session.Editor[kinds.Plan]
	painting bool
	// depth is that of the mines that the painter lays.
	depth int
	// spareField gives a lone script something to run on.
	spareField func() *mines.Field
	reading    task.Task
	par        parFinder
	// onSet takes a homework that has been made of the field.
	onSet func(homework.Homework)
}

func newSandbox(env contract.Env, spareField func() *mines.Field, onSet func(homework.Homework)) *sandbox {
	s := &sandbox{painting: true, depth: 8, spareField: spareField, onSet: onSet}
	s.workbench, s.Editor = newSavedWorkbench(env, sandboxSlot, kinds.Sandbox)
	library.Restore(env.Library(), paintingKey, func(painting bool) error {
		s.painting = painting
		return nil
	})
	s.OnAdopt = func(purpose contract.Purpose) {
		s.setPainting(purpose == contract.Continue && s.Now().Script == "")
		if purpose != contract.Continue {
			s.play()
		}
	}
	s.Restore()
	return s
}

func (s *sandbox) setPainting(painting bool) {
	if painting {
		s.hideBest() // the painter has no place for it
	}
	if painting != s.painting {
		s.painting = painting
		s.env.Library().Set(paintingKey, painting)
	}
}

func (s *sandbox) flyBest() {
	s.setPainting(false)
	s.showBest()
}

// change gives the plan another field. The cells of one stroke join, and are undone together.
func (s *sandbox) change(field *mines.Field, joins bool) {
	next := s.Now()
	next.Field, next.Untouched = field, false
	s.Edit(next, joins)
}

func (s *sandbox) Tick(seconds float64) {
	s.par.watch(s.env.Stage(), s.field())
	if !s.painting {
		s.workbench.Tick(seconds)
	}
}

func (s *sandbox) Build(n *graph.Node) {
	now := s.Now()
	whose := ui.Either(now.BySolver, "from the solver. Your own are in Your games", now.ScriptName)
	mode := ui.Button{ID: "mode", Label: "Paint", Keys: ui.Keys("p"), OnTap: func() { s.setPainting(!s.painting) }}
	if s.painting {
		mode.Label, mode.Look = "Fly it", ui.Primary
	}
	open := func() { s.env.OpenFile(func(file textfile.File) { s.take([]textfile.File{file}) }) }
	bar := topBar{
		title: cmp.Or(now.Title, now.FieldName), stars: noStars, par: s.par.of(now.Field), parless: s.par.none,
		note: fmt.Sprintf("%s. The script is %s.", measures(now.Field), whose),
		buttons: []ui.Button{
			mode,
			{Label: "Open", Keys: ui.Keys("Ctrl+O"), OnTap: open},
			{Label: "Save", Keys: ui.Keys("Ctrl+S"), OnTap: s.save},
			s.bestButton(s.flyBest),
		},
	}
	if ui.FormOf(n) == ui.Wide { // on a phone it would take a row from the field, so there it is only under Save
		bar.buttons = append(bar.buttons, s.homeworkButton())
	}
	switch {
	case s.reading.Running():
		ui.Waiting(n, "Reading the files…", 0)
	case s.painting:
		s.buildPainter(n, bar)
	default:
		s.build(n, bar, s.failure())
	}
}
