package learn

import (
	"context"
	"slices"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

const tabID contract.TabID = "Learn"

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
	t := &Tab{env: env, course: course, shelves: append(course.shelves(), others...)}
	t.OnDaily = t.openDaily
	t.wanted, _ = library.Read[string](env.Library(), t.openKey())
	return t
}

// Tab describes it to the shell.
func (t *Tab) Tab() contract.Tab { return contract.Tab{ID: tabID, Title: "Learn", View: t} }

func (t *Tab) openKey() string { return t.course.Game + "/learning" }

// Teach implements contract.Teacher.
func (t *Tab) Teach(id string) bool {
	if id == "" {
		lessons := t.course.Lessons()
		id = lessons[max(0, challenge.Next(t.env.Library(), lessons))].ID
	}
	found := t.openID(id)
	if found {
		t.env.Turn(tabID)
	}
	return found
}

// Challenge implements contract.Teacher.
func (t *Tab) Challenge(day daily.Day) { t.OnDaily(day) }

// placeOf returns -1 for a unit that is not on the shelf.
func (s Shelf) placeOf(id string) int {
	return slices.IndexFunc(s.Units(), func(unit challenge.Unit) bool { return unit.ID == id })
}

func (t *Tab) openID(id string) bool {
	for i, shelf := range t.shelves {
		if place := shelf.placeOf(id); place >= 0 {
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

func (t *Tab) open(shelf int, unit challenge.Unit) {
	t.leave()
	t.shelf = shelf
	t.run(unit)
}

func (t *Tab) run(unit challenge.Unit) {
	t.running = newRunner(t, unit)
	t.env.Library().Set(t.openKey(), unit.ID)
}

func (t *Tab) openDaily(day daily.Day) {
	t.leave()
	t.env.Turn(tabID)
	t.preparing.Start(t.env.Stage(), func(ctx context.Context) func() {
		unit, _ := t.course.Daily(ctx, day) // it fails only when the answer is dropped
		return func() { t.run(unit) }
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

// resume goes on with what was open when the game was last closed. A day's challenge stays open past its midnight.
func (t *Tab) resume() {
	if day, isDaily := challenge.DayOf(t.wanted); isDaily {
		t.OnDaily(day)
		t.wanted = ""
	} else if found := t.openID(t.wanted); !found {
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
		ui.Waiting(n, "Setting it up…", 0)
	case t.running != nil:
		t.running.build(n.Child(t.running.unit().ID, n.Bounds))
	default:
		t.buildShelves(n.Child("shelves", n.Bounds))
	}
}
