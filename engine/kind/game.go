package kind

import (
	"context"
	"maps"

	"quartet/engine/library"
	"quartet/engine/timeline"
)

// Game is a record of a Rulebook's kind that has been loaded.
type Game[State, Move any] struct {
	*timeline.Timeline[State, Move]
	Book *Rulebook[State, Move]
}

// ResultOf returns how a line stands at its end. That of the main line is the game's.
func (g Game[State, Move]) ResultOf(line int) Result {
	result := g.Book.Result(g.At(g.End(line)), g.Setup())
	if term := g.Setup().Terms[ConcededTerm]; term != "" && line == 0 {
		return withConcession(result, term)
	}
	return result
}

// Claim returns the record that the position shown would earn, if the game is over there.
func (g Game[State, Move]) Claim() (library.Claim, bool) {
	if _, over := g.Mover(); !over || g.Book.Claim == nil {
		return library.Claim{}, false
	}
	return g.Book.Claim(g.State(), g.Setup())
}

// Thinker returns the search for the computer's move at the place shown. It may run while the game goes on.
// Its chance follows from the seed and the place, so the same position gets the same move.
func (g Game[State, Move]) Thinker() func(context.Context) Move {
	state := g.State()
	seat, _ := g.Mover()
	chance := timeline.Chance(g.Setup().Seed + uint64(g.Shown())<<32)
	return func(ctx context.Context) Move { return g.Book.Think(ctx, state, seat, chance) }
}

// Link implements Content. It leaves out the names that whoever opens it would be given anyway.
func (g Game[State, Move]) Link(persons [2]string) timeline.Record {
	record, usual := g.Excerpt(), g.Seated([2]string{})
	for side, name := range g.PlayersOf(g.Place().Line, persons).Names {
		if name != usual.Names[side] {
			record.Names[side] = name
		}
	}
	return record
}

// Public returns as much of the shown line as every seat and watcher may see. Until the game is over,
// that is neither the seed nor a secret term, from which the computer's moves could be worked out.
func (g Game[State, Move]) Public() timeline.Record {
	record := g.Excerpt()
	if g.ResultOf(g.Place().Line).Over {
		return record
	}
	record.Seed, record.Terms = 0, maps.Clone(record.Terms)
	for _, secret := range g.Book.Secrets {
		delete(record.Terms, secret)
	}
	return record
}
