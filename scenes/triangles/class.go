package triangles

import (
	"fmt"
	"slices"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/classgame"
	"quartet/scenes/app/classes"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// tournament is what Triangles offers to a live class.
var tournament = &contract.Activity{
	ID: classgame.Activity, Title: "A Triangles tournament", Done: "have finished", EndsFirst: true,
	About:   "Swiss rounds on a clock. Show any board live, and then the mistakes that the class made most.",
	NewPlan: newClassPlan, NewProjection: newClassProjection, NewDesk: newClassDesk,
}

// The boards and clocks that a teacher is offered.
var (
	classSizes  = []triangles.Size{{Rows: 3, Cols: 3}, {Rows: 3, Cols: 4}, {Rows: 4, Cols: 4}, {Rows: 5, Cols: 5}}
	classClocks = []room.Clock{{Seconds: 60, Increment: 2}, {Seconds: 120, Increment: 3}, {Seconds: 180, Increment: 5}, {Seconds: 300, Increment: 5}}
)

// classPlan is the teacher's choice of a board and a clock. It implements contract.Plan.
type classPlan struct{ terms classgame.Terms }

func newClassPlan(_ contract.Env, written timeline.Terms) contract.Plan {
	terms, _ := classgame.ReadTerms(written) // the usual ones will do for any that cannot be read
	return &classPlan{terms}
}

func (p *classPlan) Terms() timeline.Terms { return p.terms.Write() }

func (p *classPlan) Layout(*graph.Node) layout.Part {
	return layout.Column(
		termChoice("Board", &p.terms.Size, classSizes, func(size triangles.Size) string { return fmt.Sprintf("%d×%d", size.Rows, size.Cols) }),
		termChoice("Clock", &p.terms.Clock, classClocks, room.Clock.Brief),
		layout.Text(explainTerms(p.terms)+" "+explainLength(p.terms), ui.Body),
	)
}

// termChoice offers some values for a term, and the one that it has if that is none of them.
func termChoice[T comparable](label string, term *T, values []T, name func(T) string) layout.Part {
	if !slices.Contains(values, *term) {
		values = append(slices.Clip(values), *term)
	}
	choice := ui.Choice{ID: label, Chosen: slices.Index(values, *term), OnChoose: func(i int) { *term = values[i] }}
	for _, value := range values {
		choice.Options = append(choice.Options, name(value))
	}
	return layout.Sized(0, ui.Target, func(n *graph.Node, r graph.Rect) {
		n.Label(label, r.CutLeft(48, ui.Gap), ui.Caption)
		choice.Build(n, r)
	})
}

func explainTerms(terms classgame.Terms) string {
	return terms.Clock.Explain() + " A win earns 1 point, and a tie ½."
}

// explainLength helps to fit rounds into a lesson.
func explainLength(terms classgame.Terms) string {
	lines := len(terms.Size.Lines()) - terms.Size.Triangles()/2 // a cell has room for one of its two diagonals
	seconds := 2*terms.Clock.Seconds + lines*terms.Clock.Increment
	return fmt.Sprintf("A game has %d lines, and the clocks allow it up to %s.", lines, wording.Count((seconds+59)/60, "minute"))
}

// classSeating names the two of a group, and gives them their faces.
func classSeating(class *room.Class, group room.Group) (seats board.Seating) {
	for seat, place := range group.Places {
		student := class.Student(place.Student)
		seats.Names[seat], seats.Who[seat] = student.Name, classes.FaceOf(student).Who
	}
	return seats
}

// isPair checks a group from a host, which may be any program.
func isPair(group room.Group) bool { return len(group.Places) == 2 }

// classEnding says how a group's game ended, where the score alone does not. names are by seat.
func classEnding(game triangles.Game, group room.Group, names [2]string) string {
	if seat, ranOut := classgame.OutOfTime(group); ranOut {
		return kind.OutOfTime.Words(names[seat])
	}
	if !game.Board().Over() {
		return "Decided by the score as it stood"
	}
	return ""
}
