package classgame

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"quartet/engine/pace"
	"quartet/engine/room"
	"quartet/engine/triangles"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

// mostSearched limits the search of one game on a board that is not solved, in positions. It reaches the ending.
const mostSearched = 10_000

// Habit is a kind of mistake that some of a class made.
type Habit struct {
	// Students holds the IDs of those who made it, and Times how often they did.
	Students map[int]bool
	Times    int
	// Example is the clearest.
	Example *review.Mistake
}

// Tally holds the habits of some games, by their cause.
type Tally map[review.Cause]Habit

func (t Tally) add(habit Habit) {
	sum, known := t[habit.Example.Cause]
	if !known {
		sum.Students = map[int]bool{}
	}
	if !known || byClarity(habit.Example, sum.Example) < 0 {
		sum.Example = habit.Example
	}
	maps.Copy(sum.Students, habit.Students)
	sum.Times += habit.Times
	t[habit.Example.Cause] = sum
}

// byClarity puts first the mistake with the fewest turns to count, and of those the costliest.
func byClarity(a, b *review.Mistake) int {
	return cmp.Or(len(a.Count(a.Punishment))-len(b.Count(b.Punishment)), review.ByWorth(a, b))
}

// TallyOf finds the mistakes that the students of a round made themselves, could have seen, and can be told the reason for.
// It reports what share of the games is done, and fails only when ctx ends.
func TallyOf(ctx context.Context, round room.Round, report func(share float64)) (Tally, error) {
	search := solver.Borrow()
	defer search.Return()
	search.Forget() // how far a limited search gets must not depend on who had the solver last
	tally, breather := Tally{}, pace.New(ctx)
	for i, group := range round.Groups {
		tally.addGame(ctx, search, Replay(round.Terms, group.Moves), group)
		if err := breather.Breathe(); err != nil {
			return nil, err
		}
		report(float64(i+1) / float64(len(round.Groups)))
	}
	return tally, ctx.Err()
}

func (t Tally) addGame(ctx context.Context, search *solver.Solver, game triangles.Game, group room.Group) {
	if len(group.Places) != 2 {
		return
	}
	if !solver.Solved(game.Board().Size()) {
		limited, release := search.Within(ctx, mostSearched)
		defer release()
		ctx = limited
	}
	for index, move := range slices.Backward(game.Moves()) { // from the end, where each position helps with the one before
		before, student := game.Until(index), group.Places[move.Player].Student
		if student == 0 || slices.Contains(group.MadeFor, index) || !review.CouldBeSeen(before.Board(), move.Line) {
			continue
		}
		mistake, err := review.Judge(ctx, search, before, move.Line)
		if err != nil {
			return
		}
		if mistake != nil && mistake.Seen() && mistake.Cause != review.Deep {
			t.add(Habit{Students: map[int]bool{student: true}, Times: 1, Example: mistake})
		}
	}
}

// Commonest adds up the tallies of some rounds. The habit of the most students comes first.
func Commonest(tallies []Tally) []Habit {
	sum := Tally{}
	for _, tally := range slices.Backward(tallies) { // of equal examples, the latest is the freshest in mind
		for _, habit := range tally {
			sum.add(habit)
		}
	}
	return slices.SortedFunc(maps.Values(sum), func(a, b Habit) int {
		return cmp.Or(len(b.Students)-len(a.Students), b.Times-a.Times, cmp.Compare(a.Example.Cause, b.Example.Cause))
	})
}

// Players returns the IDs of the students who drew a line of their own in a round.
func Players(round room.Round) map[int]bool {
	players := map[int]bool{}
	for _, group := range round.Groups {
		game := Replay(round.Terms, group.Moves)
		for seat, place := range group.Places {
			if own, _ := Drawn(game, group, seat); own > 0 && place.Student != 0 {
				players[place.Student] = true
			}
		}
	}
	return players
}
