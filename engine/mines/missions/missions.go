// Package missions holds the fields that Mine clearing sets: the designed ones, the sample, patrols and each day's.
package missions

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"quartet/assets"
	"quartet/engine/library/daily"
	"quartet/engine/mines"
	"quartet/engine/mines/solver"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// Mission is a field, and the best score that any script earns on it.
type Mission struct {
	// ID names it in saves. It began as a copy of the title, but unlike that it must never change.
	ID              string
	Title, Briefing string
	Field           *mines.Field
	Par             int
	// Day is set for one of Today's four.
	Day daily.Day
}

// SampleID is that of the mission which a newcomer is shown, with a script that plays by itself.
const SampleID = "Sample mission"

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

// Designed returns the fixed missions: a course in the rules, and then one in deadlines, each easiest first.
// The caller must not change them.
var Designed = sync.OnceValue(func() (all []Mission) {
	for block := range strings.SplitSeq(assets.Missions, "\n\n") {
		heading, rows, _ := strings.Cut(block, "\n")
		parts := strings.Split(heading, " | ")
		par, parErr := strconv.Atoi(parts[2])
		field, fieldErr := mines.ParseField(textfile.New(parts[0], rows))
		if parErr != nil || fieldErr != nil {
			panic(fmt.Sprint("an embedded mission is damaged: ", parErr, fieldErr))
		}
		all = append(all, Mission{ID: parts[0], Title: parts[1], Briefing: parts[3], Field: field, Par: par})
	}
	return all
})

// Place returns where a mission is among the designed ones, from 0. It is -1 for any other.
func Place(id string) int {
	return slices.IndexFunc(Designed(), func(m Mission) bool { return m.ID == id })
}

// Sample returns the sample mission, which has the field of a designed one.
func Sample() Mission {
	sample := Designed()[Place("Diamond")]
	sample.ID = SampleID
	sample.Title = "Sample mission"
	sample.Briefing = "Watch a script clear four mines. Then write your own."
	return sample
}

// Generate returns the patrol of a number. It can be passed, and is small enough to be solved in a moment.
func Generate(seed uint64) Mission {
	rng := timeline.Chance(seed)
	for {
		side, count := 7+2*rng.IntN(2), 4+rng.IntN(5)
		field := scatter(rng, side, count, 3*count)
		if par := parOf(field); par > 0 {
			return Mission{
				ID:       fmt.Sprint("Patrol ", seed),
				Title:    fmt.Sprint("Patrol ", seed),
				Briefing: fmt.Sprintf("%d mines in uncharted water.", count),
				Field:    field,
				Par:      par,
			}
		}
	}
}

// Fresh returns a field of a few mines that can be passed.
func Fresh(ctx context.Context, seed uint64, count int) (*mines.Field, error) {
	rng := timeline.Chance(seed)
	for ctx.Err() == nil {
		if field := scatter(rng, 7, count, 2*count+2); parOf(field) > 0 {
			return field, nil
		}
	}
	return nil, ctx.Err()
}

// scatter lays mines by chance in a square, at so many different depths from 2 km down.
func scatter(rng *rand.Rand, side, count, depths int) *mines.Field {
	laid := make([]mines.Mine, count)
	for i, cell := range rng.Perm(side * side)[:count] {
		at := mines.Point{X: cell%side - side/2, Y: cell/side - side/2}
		laid[i] = mines.Mine{At: at, Depth: 2 + rng.IntN(depths)}
	}
	field, _ := mines.NewField(side, side, laid) // the cells differ, and the depths are in range
	return field
}

// parOf returns 0 for a field with no proven par.
func parOf(field *mines.Field) int {
	best, err := solver.Solve(context.Background(), field)
	if err != nil || !best.Proven {
		return 0
	}
	return best.Score
}
