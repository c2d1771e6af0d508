package opponents

import (
	"context"
	"math/rand/v2"

	"quartet/engine/pace"
	"quartet/engine/rps"
	"quartet/engine/rps/nash"
)

// Blind draws each move from a mix, whatever has happened. It is an rps.Opponent.
type Blind struct {
	Mix    nash.Mix
	Chance *rand.Rand
}

// Choose implements rps.Opponent.
func (b Blind) Choose() rps.Move { return draw(b.Mix, b.Chance) }

// Observe implements rps.Opponent.
func (Blind) Observe(_, _ rps.Move) {}

// Trial plays two computers against each other, the first in the human's place, and returns that one's
// average utility after each round. It fails only when ctx ends.
func Trial(ctx context.Context, human, cpu rps.Opponent, utilities nash.Matrix, rounds int) ([]float64, error) {
	averages := make([]float64, rounds)
	breather := pace.New(ctx)
	var sum float64
	for round := range averages {
		if err := breather.Breathe(); err != nil {
			return nil, err
		}
		row, column := human.Choose(), cpu.Choose()
		human.Observe(row, column)
		cpu.Observe(column, row)
		utility, _ := utilities[row][column].Float64()
		sum += utility
		averages[round] = sum / float64(round+1)
	}
	return averages, nil
}
