package kind

import "quartet/engine/timeline"

// Finished reports whether the game is history: its main line has ended, so its players, seats, moves
// and result are to stay as they are. Whatever is tried from it is a Branch.
func (g Game[State, Move]) Finished() bool { return !g.Book.Given && g.ResultOf(g.Main()).Over }

// Branch returns a game of its own for some seats, which goes on from the place shown.
func (g Game[State, Move]) Branch(seats [2]timeline.Seat) Game[State, Move] {
	old, setup := g.Label(), g.Setup()
	label := timeline.Label{Kind: old.Kind, Title: old.Title, Origin: timeline.TakenOver}
	if g.Finished() && seats == setup.Seats && (old.Origin == timeline.Own || old.Origin == timeline.Retried) {
		label.Origin = timeline.Retried
	}
	setup.Seats = seats
	if g.Book.BranchTerms != nil {
		setup.Terms = g.Book.BranchTerms(g)
	}
	branch := g.Timeline.Branch(label, setup)
	if setup.Terms[ConcededTerm] != "" {
		branch.Note(ConcededTerm, "")
	}
	return Game[State, Move]{branch, g.Book}
}
