package learn

import (
	"context"
	"slices"
	"sync"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/library/daily"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
)

const tabID contract.TabID = "Learn"

// Tab shows a game's journey or a shelf of puzzles, or runs a unit. It is a contract.Teacher.
type Tab struct {
	env    contract.Env
	course *Course
	// OnDaily opens a day's challenge.
	OnDaily func(daily.Day)
	// OnRival and OnMission open the stops that are played in other tabs.
	OnRival   func(timeline.Seat)
	OnMission func(id string)

	// themes returns the journey's shelves, and others are the game's own.
	themes func() []*Shelf
	others []*Shelf
	// shelf is the one that is shown, or that the running unit came from. Without one, choosingTheme tells the themes from the path.
	shelf         *Shelf
	choosingTheme bool
	look          look
	// running is nil unless a unit is open.
	running   *runner
	preparing task.Task
	// wanted is the ID of the unit to go on with when the tab is first shown.
	wanted string
}

// NewTab has the course's journey, and any other shelves.
func NewTab(env contract.Env, course *Course, others ...*Shelf) *Tab {
	t := &Tab{env: env, course: course, themes: sync.OnceValue(course.themes), others: others}
	t.OnDaily = t.openDaily
	t.wanted, _ = library.Read[string](env.Library(), t.openKey())
	return t
}

// Tab describes it to the shell.
func (t *Tab) Tab() contract.Tab {
	return contract.Tab{ID: tabID, Title: "Journey", View: t, OnShow: func() { t.look = look{} }}
}

func (t *Tab) openKey() string { return t.course.Game + "/learning" }

// Teach implements contract.Teacher.
func (t *Tab) Teach(id string) bool {
	if id == "" {
		lessons := t.course.Lessons()
		id = lessons[max(0, challenge.Next(t.env.Library(), lessons))].ID
	}
	switch {
	case id == contract.JourneyID:
		t.show(nil)
	case id == contract.PuzzlesID && len(t.themes()) > 0:
		t.showPuzzles()
	default:
		return t.openUnit(id)
	}
	return true
}

// Taught implements contract.Teaching. A day's challenge is everybody's already, and has no link.
func (t *Tab) Taught() string {
	switch {
	case t.preparing.Running() || t.wanted != "":
		return ""
	case t.running != nil:
		return ui.Either(t.running.unit().Day == "", t.running.unit().ID, "")
	case t.choosingTheme || slices.Contains(t.themes(), t.shelf):
		return contract.PuzzlesID
	}
	return contract.JourneyID
}

// Challenge implements contract.Teacher.
func (t *Tab) Challenge(day daily.Day) {
	daily.NoteOpened(t.env.Library(), day, t.course.Game)
	t.OnDaily(day)
}

// openUnit runs a unit of the path or of a shelf, if there is one of that ID.
func (t *Tab) openUnit(id string) bool {
	if place := t.course.Journey().Place(id); place >= 0 {
		t.visit(place)
		return true
	}
	for _, shelf := range slices.Concat(t.themes(), t.others) {
		if place := placeOf(shelf.Units(), id); place >= 0 {
			t.open(shelf, shelf.Units()[place])
			return true
		}
		if shelf.Find == nil {
			continue
		}
		if unit, found := shelf.Find(id); found {
			t.open(shelf, unit)
			return true
		}
	}
	return false
}

// show brings a shelf to the front, or with none the path.
func (t *Tab) show(shelf *Shelf) {
	t.leave()
	t.shelf, t.choosingTheme, t.look = shelf, false, look{}
	t.env.Turn(tabID)
}

// showPuzzles shows the themes, or the only one.
func (t *Tab) showPuzzles() {
	if len(t.themes()) == 1 {
		t.show(t.themes()[0])
		return
	}
	t.show(nil)
	t.choosingTheme = true
}

func (t *Tab) open(shelf *Shelf, unit challenge.Unit) {
	t.show(shelf)
	t.run(unit)
}

func (t *Tab) run(unit challenge.Unit) {
	t.running = newRunner(t, unit)
	t.env.Library().Set(t.openKey(), unit.ID)
}

func (t *Tab) openDaily(day daily.Day) {
	t.show(nil)
	level := t.course.LevelOn(t.env.Library(), day)
	t.preparing.Start(t.env.Stage(), func(ctx context.Context) func() {
		unit, _ := t.course.Daily(ctx, day, level) // it fails only when the answer is dropped
		return func() { t.run(unit) }
	})
}

// leave goes back to the shelf, or to the path.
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
	} else if found := t.openUnit(t.wanted); !found {
		t.leave()
	}
}

func (t *Tab) Tick(seconds float64) {
	switch {
	case t.wanted != "":
		t.resume()
	case t.running != nil:
		t.running.tick(seconds)
	case t.shelf != nil && t.shelf.Tick != nil:
		t.shelf.Tick()
	}
}

func (t *Tab) Build(n *graph.Node) {
	switch {
	case t.preparing.Running() || t.wanted != "":
		ui.Waiting(n, "Setting it up…", 0)
	case t.running != nil:
		t.running.build(n.Child(t.running.unit().ID, n.Bounds))
	case t.shelf != nil:
		t.buildShelf(n.Child(t.shelf.Title, n.Bounds))
	case t.choosingTheme:
		t.buildThemes(n.Child("themes", n.Bounds))
	default:
		t.buildJourney(n.Child("journey", n.Bounds))
	}
}
