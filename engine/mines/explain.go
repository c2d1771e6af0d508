package mines

import (
	"fmt"
	"strings"

	"quartet/engine/text/wording"
)

// String places a cell in words, such as "2 east, 1 north".
func (p Point) String() string {
	var parts []string
	add := func(distance int, forwards, backwards Action) {
		if distance > 0 {
			parts = append(parts, fmt.Sprint(distance, " ", forwards))
		} else if distance < 0 {
			parts = append(parts, fmt.Sprint(-distance, " ", backwards))
		}
	}
	add(p.X, East, West)
	add(p.Y, South, North)
	if parts == nil {
		return "the middle"
	}
	return strings.Join(parts, ", ")
}

// Reason says in a phrase why the run ended as it did.
func (r *Run) Reason() string {
	steps, last := r.Steps(), r.Frames[r.Steps()]
	switch r.Ending {
	case MinePassed:
		passed, _ := r.Passed()
		return fmt.Sprintf("passed mine %c (%s) on step %d", Letter(passed.Depth), bearing(last.Vessel, passed.At), steps)
	case MinesLeft:
		return fmt.Sprintf("the script ended with %s left", wording.Count(last.Left, "mine"))
	case ClearedEarly:
		return fmt.Sprintf("cleared on step %d with %s left over", steps, wording.Count(len(r.Script)-steps, "step"))
	default:
		return fmt.Sprintf("cleared %s with %s and %s",
			wording.Count(last.Tally.Mines, "mine"), wording.Count(last.Tally.Volleys, "volley"), wording.Count(last.Tally.Moves, "move"))
	}
}

// bearing places a mine from the vessel, as the window and the transcript's last grid do.
func bearing(vessel, mine Point) string {
	if mine == vessel {
		return "straight below"
	}
	return Point{mine.X - vessel.X, mine.Y - vessel.Y}.String() + " of the vessel"
}

// Shortfall says where a tally loses points to a better one for the same field.
func (t Tally) Shortfall(better Tally) string {
	var parts []string
	compare := func(noun string, count, cost, betterCount, betterCost int) {
		if cost != betterCost {
			parts = append(parts, fmt.Sprintf("%s cost %d, where par's %d cost %d", wording.Count(count, noun), cost, betterCount, betterCost))
		}
	}
	compare("volley", t.Volleys, t.VolleyPenalty(), better.Volleys, better.VolleyPenalty())
	compare("move", t.Moves, t.MovePenalty(), better.Moves, better.MovePenalty())
	if parts == nil {
		return ""
	}
	return "Its " + strings.Join(parts, ", and its ") + "."
}

// Failure says in sentences why a run failed, and what would mend it. It is empty for a pass.
func (r *Run) Failure() string {
	last := r.Frames[r.Steps()]
	switch r.Ending {
	case MinePassed:
		mine, _ := r.Passed()
		return fmt.Sprintf("Step %d sank to the mine %s. It lies %[1]d km down, so a volley must hit it by step %[1]d.",
			r.Steps(), bearing(last.Vessel, mine.At))
	case MinesLeft:
		mine, _ := r.Shallowest(r.Steps())
		return fmt.Sprintf("The script ended with %s left. The one %s must be hit by step %d.",
			wording.Count(last.Left, "mine"), bearing(last.Vessel, mine.At), mine.Depth)
	}
	return ""
}
