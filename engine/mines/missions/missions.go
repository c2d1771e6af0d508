// Package missions holds the puzzles of Mine clearing.
package missions

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"quartet/assets"
	"quartet/engine/mines"
	"quartet/engine/mines/solver"
	"quartet/engine/text/textfile"
)

// Mission is a field, and the best score that any script earns on it.
type Mission struct {
	Name, Briefing string
	Field          *mines.Field
	Par            int
}

// Stars rates a score: three at par, two from three quarters of it, and one for any other pass.
func (m Mission) Stars(score int) int {
	switch {
	case score >= m.Par:
		return 3
	case 4*score >= 3*m.Par:
		return 2
	}
	return min(score, 1)
}

// All returns the designed missions, easiest first.
func All() []Mission {
	var all []Mission
	for block := range strings.SplitSeq(assets.Missions, "\n\n") {
		heading, rows, _ := strings.Cut(block, "\n")
		parts := strings.Split(heading, " | ")
		par, parErr := strconv.Atoi(parts[1])
		field, fieldErr := mines.ParseField(textfile.New(parts[0], rows))
		if parErr != nil || fieldErr != nil {
			panic(fmt.Sprint("an embedded mission is damaged: ", parErr, fieldErr))
		}
		all = append(all, Mission{parts[0], parts[2], field, par})
	}
	return all
}

// Generate returns the mission of a seed. It can be passed, and is small enough to be solved in a moment.
func Generate(seed uint64) Mission {
	rng := rand.New(rand.NewPCG(seed, 0))
	for {
		side, count := 7+2*rng.IntN(2), 4+rng.IntN(5)
		laid := make([]mines.Mine, count)
		for i, cell := range rng.Perm(side * side)[:count] {
			at := mines.Point{X: cell%side - side/2, Y: cell/side - side/2}
			laid[i] = mines.Mine{At: at, Depth: 2 + rng.IntN(3*count)}
		}
		field, _ := mines.NewField(side, side, laid) // the cells differ, and the depths are in range
		if best, err := solver.Solve(context.Background(), field); err == nil && best.Proven {
			return Mission{fmt.Sprint("Patrol ", seed), fmt.Sprintf("%d mines in uncharted water.", count), field, best.Score}
		}
	}
}
