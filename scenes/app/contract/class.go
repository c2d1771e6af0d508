package contract

import (
	"time"

	"quartet/engine/room"
	"quartet/engine/timeline"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// Activity is what a game offers to a live class. The class adds all that every activity has: joining,
// the roster, the leaders, the timer, the teacher's controls and the results.
type Activity struct {
	// ID is the one that the host knows it by.
	ID, Title, About string
	// Done ends the count of a round's students, as in "25 of 30 have chosen".
	Done string
	// Rules, if set, are a student's help in place of the game's own.
	Rules []string
	// EndsFirst is set if a round is ended before it is revealed, and not by the reveal.
	EndsFirst bool

	// NewPlan starts from some terms, or from the usual ones if they are nil.
	NewPlan       func(Env, timeline.Terms) Plan
	NewProjection func(Env, Lecture) Projection
	NewDesk       func(Env, Pupil) Desk
}

// Plan is the teacher's choice of terms, in a dialog: before the class, or between rounds.
type Plan interface {
	Layout(n *graph.Node) layout.Part
	Terms() timeline.Terms
}

// Lecture is a class as its teacher sees it, live or afterwards. What it returns is never changed in place.
type Lecture interface {
	Watched
	// Rounds are those that have been revealed, from the first. After a reload they come a moment later than the class.
	Rounds() []room.Round
}

// Watched is a class as anybody sees it.
type Watched interface {
	Class() *room.Class
	// Since returns for how long the clocks have run since the class was as it is shown.
	Since() time.Duration
	// Connected is false while the clocks cannot be known.
	Connected() bool
}

// Projection is an activity's part of the projector, in every phase. It is to be read from the back of a hall.
type Projection interface {
	// Show hears of each change to the lecture, and is called before the first Build.
	Show()
	Tick(seconds float64)
	Build(n *graph.Node, r graph.Rect)
	// Buttons go among the teacher's: two at most.
	Buttons() []ui.Button
}

// Pupil is a class as one of its students sees it.
type Pupil interface {
	Watched
	// Group returns the student's in the latest round, and their seat in it. It is never nil while a Desk is in use.
	Group() (group *room.Group, seat int)
	// MayMove reports whether the round is taking moves.
	MayMove() bool
	// Move sends a choice or a script, which replaces any before it, or a move of a game in turns.
	Move(text string)
	// Unsent returns this round's moves that the group does not show yet, in order.
	Unsent() []string
	// Draft is what the student has prepared in this round. It outlasts a reload.
	Draft() string
	SetDraft(string)
}

// Desk is an activity on a student's screen, for one round: while it is played, and once it is revealed.
type Desk interface {
	// Show hears of each change to the pupil, and is called before the first Layout.
	Show()
	Tick(seconds float64)
	// Layout is as for a Board.
	Layout(n *graph.Node) (layout.Screen, []ui.Button)
}
