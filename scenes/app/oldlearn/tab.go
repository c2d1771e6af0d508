package oldlearn

import (
	"context"
	"slices"
	"strings"

	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

const (
	tabName = "Learn"
	// dailyPrefix and a date are the ID of a day's challenge.
	dailyPrefix = "today-"
)

// Tab shows a course's shelves, or runs one of their units. It is a contract.Teacher.
type Tab struct {
	env    contract.Env
	course *Course
	// OnDaily opens a day's challenge.
	OnDaily func(daily.Day)

	shelves []Shelf
	shelf   int
	// running is nil while the shelves are shown.
	running   *runner
	preparing task.Task
	// wanted is the ID of the unit to go on with when the tab is first shown.
	wanted string
}

// NewTab has the course's shelves, and any others.
func NewTab(env contract.Env, course *Course, others ...Shelf) *Tab {
	t := &Tab{env: env, course: course, shelves: append([]Shelf{course.Lessons, course.Puzzles}, others...)}
	t.shelves = slices.DeleteFunc(t.shelves, func(shelf Shelf) bool { return shelf.Units == nil })
	t.OnDaily = t.openDaily
	library.Restore(env.Library(), t.openKey(), func(id string) error { t.wanted = id; return nil })
	return t
}

// Tab describes it to the shell.
func (t *Tab) Tab() contract.Tab { return contract.Tab{ID: tabName, Title: tabName, View: t} }

func (t *Tab) openKey() string { return t.course.Game + "/learning" }

// Teach implements contract.Teacher.
func (t *Tab) Teach(id string) bool {
	if id == "" {
		id = t.course.Lessons.Units()[max(0, t.course.next(t.env.Library(), t.course.Lessons))].ID
	}
	found := t.openID(id)
	if found {
		t.env.Turn(tabName)
	}
	return found
}

// Challenge implements contract.Teacher.
func (t *Tab) Challenge(day daily.Day) { t.OnDaily(day) }

func (t *Tab) openID(id string) bool {
	for i, shelf := range t.shelves {
		if place := slices.IndexFunc(shelf.Units(), func(unit Unit) bool { return unit.ID == id }); place >= 0 {
			t.open(i, shelf.Units()[place])
			return true
		}
		if shelf.Find == nil {
			continue
		}
		if unit, found := shelf.Find(id); found {
			t.open(i, unit)
			return true
		}
	}
	return false
}

func (t *Tab) open(shelf int, unit Unit) {
	t.leave()
	t.shelf = shelf
	t.run(newRunner(t, unit, ""))
}

func (t *Tab) run(r *runner) {
	t.running = r
	t.env.Library().Set(t.openKey(), r.unit.ID)
}

func (t *Tab) openDaily(day daily.Day) {
	t.leave()
	t.env.Turn(tabName)
	t.preparing.Start(t.env.Stage(), func(ctx context.Context) func() {
		unit := Unit{ID: dailyPrefix + string(day), Title: day.Spoken(), Steps: []Step{t.course.Daily(ctx, day)}}
		return func() { t.run(newRunner(t, unit, day)) }
	})
}

// leave goes back to the shelves.
func (t *Tab) leave() {
	if t.running != nil {
		t.running.close()
	}
	t.preparing.Cancel()
	t.running, t.wanted = nil, ""
	t.env.Library().Delete(t.openKey())
	t.env.Stage().Invalidate()
}

// resume goes on with what was open when the game was last closed. Another day's challenge is not today's.
func (t *Tab) resume() {
	switch date, isDaily := strings.CutPrefix(t.wanted, dailyPrefix); {
	case isDaily && date == string(t.env.Today()) && t.course.Daily != nil:
		t.openDaily(t.env.Today())
	case !t.openID(t.wanted):
		t.leave()
	}
}

func (t *Tab) Tick(seconds float64) {
	switch shelf := t.shelves[t.shelf]; {
	case t.wanted != "":
		t.resume()
	case t.running != nil:
		t.running.tick(seconds)
	case shelf.Tick != nil:
		shelf.Tick()
	}
}

func (t *Tab) Build(n *graph.Node) {
	switch {
	case t.preparing.Running() || t.wanted != "":
		ui.Progress(n, graph.Around(n.Bounds.Centre(), min(n.Bounds.W, 320), ui.ProgressHeight), "Setting it up…", 0)
	case t.running != nil:
		t.running.build(n.Child(t.running.unit.ID, n.Bounds))
	default:
		t.buildShelves(n.Child("shelves", n.Bounds))
	}
}
