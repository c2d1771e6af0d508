package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/triangles"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/solver"
)

// Step is a turning point of a Punishment or a Remedy.
type Step struct {
	// Lines is how many of the moves have been drawn by then, and Turns how many turns of their Count.
	Lines, Turns int
	Caption      string
}

// Steps divides the Point of the Punishment or the Remedy into turns. The first step has no line drawn. names are by player.
func (m Mistake) Steps(moves []triangles.Move, names [2]string) []Step {
	steps := []Step{{Caption: fmt.Sprintf("Before line %d, with %s to draw.", m.Before.Len()+1, names[m.Player()])}}
	point, count := m.Point(moves), m.Count(moves)
	shown := Step{}
	for i, turn := range count {
		if turn.Index >= len(point) {
			break
		}
		taken := len(closedBy(moves[shown.Lines:turn.Index]))
		shown = Step{Lines: turn.Index + 1, Turns: i + 1, Caption: turn.tell(names, taken)}
		isBest := turn.Index > 0 || turn.Line != m.Played()
		if isBest && turn.Ending == Giving && !turn.Forced() { // the play that is shown offers the least of the best lines
			shown.Caption += " Giving less would cost more in the end."
		}
		shown.Caption += turn.reshaping()
		steps = append(steps, shown)
	}
	if rest := point[shown.Lines:]; len(rest) > 0 {
		steps = append(steps, Step{Lines: len(point), Turns: shown.Turns, Caption: tellTaking(rest, names)})
	}
	end := moves[len(moves)-1].After
	steps[len(steps)-1].Caption += " With best play " + Outcome(end.Size(), Lead(end, 0), names) + "."
	return steps
}

// tell says what a turn does, after some triangles were taken in it.
func (t Turn) tell(names [2]string, taken int) string {
	who, other := names[t.Player], names[t.Player.Other()]
	if taken > 0 {
		who += fmt.Sprintf(" takes %d, and", taken)
	}
	switch {
	case t.Ending == Safely:
		return who + " draws a safe line."
	case t.Ending == Leaving:
		return fmt.Sprintf("%s leaves the last %d. Whoever takes those must draw next.", who, t.Size())
	case solver.OnOffer(t.Before) > 0:
		return fmt.Sprintf("%s leaves %s for %s to take.", who, counted(t.Size()), other)
	case t.OpensLong() && t.Forced():
		return fmt.Sprintf("%s must open %s: nothing smaller is left.", who, t.chainName())
	case t.OpensLong():
		return fmt.Sprintf("%s opens %s.", who, t.chainName())
	case len(chains.Safe(t.Before)) > 0:
		return fmt.Sprintf("%s gives %d, though a safe line is left.", who, t.Size())
	case !t.Forced():
		return fmt.Sprintf("%s chooses to give %d.", who, t.Size())
	}
	return fmt.Sprintf("%s gives %d: no safe line is left.", who, t.Size())
}

// reshaping tells what long chains are left on the board after a turn that joins, cuts or makes one.
// A large board has too many to list.
func (t Turn) reshaping() string {
	if t.Ending == Leaving || !solver.Solved(t.Before.Size()) {
		return ""
	}
	before, after := waitingLongChains(t.Before), waitingLongChains(t.After)
	if i := slices.Index(before, lengthOf(t.Chain)); i >= 0 {
		before = slices.Delete(before, i, i+1)
	}
	if slices.Equal(before, after) || len(after) == 0 {
		return ""
	}
	return " Long chains now: " + strings.Join(after, ", ") + "."
}

func waitingLongChains(b triangles.Board) (lengths []string) {
	for _, chain := range chains.Of(b) {
		if chain.Long() && !chain.Open {
			lengths = append(lengths, lengthOf(chain))
		}
	}
	slices.Sort(lengths)
	return lengths
}

func lengthOf(chain chains.Chain) string {
	if chain.Loop {
		return fmt.Sprint("a loop of ", len(chain.Triangles))
	}
	return strconv.Itoa(len(chain.Triangles))
}

// tellTaking tells of one player's run of triangles, which may end by leaving the last few.
func tellTaking(moves []triangles.Move, names [2]string) string {
	last, taken := moves[len(moves)-1], len(closedBy(moves))
	switch {
	case len(last.Closed) > 0:
		return fmt.Sprintf("%s takes %d.", names[last.Player], taken)
	case taken == 0:
		return fmt.Sprintf("%s hands the %d back, to keep control.", names[last.Player], solver.OnOffer(last.After))
	}
	return fmt.Sprintf("%s takes %d, and leaves the last %d to keep control.", names[last.Player], taken, solver.OnOffer(last.After))
}
