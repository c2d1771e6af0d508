package chains_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

var ruleGames = flag.Int("games", 60, "games in which the long-chain rule is measured")

// The kinds of position in which the rule is measured. docs/learning.md has their figures.
const (
	manySafe    = "5 to 12 safe lines"
	fewSafe     = "1 to 4 safe lines"
	forked      = "no safe line, a fork"
	forkedAfter = "no safe line, a fork, counted as the chains will fall"
	withLoop    = "settled, with a loop"
	oneChain    = "settled, one long chain"
	manyChains  = "settled, two long chains or more"
	manyShort   = "settled, three short chains or more"
)

// tally counts positions, and those in which the player whom the rule favours has control, wins and ties.
type tally struct{ positions, control, wins, ties int }

func (t tally) percent(count int) int { return (100*count + t.positions/2) / max(1, t.positions) }

// census counts the chains that the board shows.
func census(b triangles.Board) (short, long, loops int) {
	for _, chain := range chains.Of(b) {
		switch {
		case chain.Loop:
			loops++
		case chain.Long():
			long++
		default:
			short++
		}
	}
	return short, long, loops
}

// hasFork reports whether a cell has one side and no diagonal, so that three ways meet in it.
func hasFork(b triangles.Board) bool {
	return slices.ContainsFunc(b.Legal(), func(line triangles.Line) bool {
		secondSides := 0
		for _, t := range b.Size().TrianglesOn(line) {
			if sides := t.Sides(); b.Has(sides[0]) || b.Has(sides[1]) {
				secondSides++
			}
		}
		return line.Diagonal() && secondSides == 1
	})
}

// smallestGifts returns the lines that offer least, in a position with nothing to take.
func smallestGifts(b triangles.Board) []triangles.Line {
	bySize := map[int][]triangles.Line{}
	for _, line := range b.Legal() {
		after, _, _ := b.Draw(line)
		bySize[solver.OnOffer(after)] = append(bySize[solver.OnOffer(after)], line)
	}
	return bySize[slices.Min(slices.Collect(maps.Keys(bySize)))]
}

// longAsTheyFall counts the long chains that are taken if each player takes all, and then gives least.
func longAsTheyFall(b triangles.Board) (long int) {
	for !b.Over() {
		line := smallestGifts(b)[0]
		if chain := chains.OpenedBy(b, line); chain.Long() && !chain.Loop {
			long++
		}
		b, _, _ = b.Draw(line)
		b, _ = chains.TakeAll(b)
	}
	return long
}

// longCounts returns the number of long chains for each kind that a position is of.
func longCounts(b triangles.Board) map[string]int {
	short, long, loops := census(b)
	switch safe := len(chains.Safe(b)); {
	case safe > 12:
		return nil
	case safe > 4:
		return map[string]int{manySafe: long}
	case safe > 0:
		return map[string]int{fewSafe: long}
	case hasFork(b):
		return map[string]int{forked: long, forkedAfter: longAsTheyFall(b)}
	case loops > 0:
		return map[string]int{withLoop: long}
	case long == 0:
		return nil
	case short >= 3:
		return map[string]int{manyShort: long}
	case long == 1:
		return map[string]int{oneChain: long}
	}
	return map[string]int{manyChains: long}
}

// greedyPositions plays a seed's game in which both take all and give least. It returns the positions with
// nothing to take, until a long chain or a loop is opened.
func greedyPositions(seed uint64) (positions []triangles.Board) {
	chance := timeline.Chance(seed)
	for b := (triangles.Game{}).Board(); !b.Over(); {
		positions = append(positions, b)
		lines := smallestGifts(b)
		b, _, _ = b.Draw(lines[chance.IntN(len(lines))])
		if solver.OnOffer(b) >= 3 {
			break
		}
		b, _ = chains.TakeAll(b)
	}
	return positions
}

// bestPlay returns who is given each long chain or loop, and the end. Whoever is given the first has control.
func bestPlay(t *testing.T, search *solver.Solver, b triangles.Board) (given []triangles.Player, end triangles.Board) {
	for !b.Over() {
		line, err := review.Plainest(t.Context(), search, b)
		if err != nil {
			t.Fatal(err)
		}
		if solver.OnOffer(b) == 0 && chains.OpenedBy(b, line).Long() {
			given = append(given, b.Turn().Other())
		}
		b, _, _ = b.Draw(line)
	}
	return given, b
}

// The rule says that on 4x4 the first player has control if the number of long chains is even.
func TestTheLongChainRuleHoldsOnlyOnceTheChainsHaveSettled(t *testing.T) {
	var search solver.Solver
	tallies, seen := map[string]tally{}, map[triangles.Board]bool{}
	for seed := range uint64(*ruleGames) {
		for _, b := range greedyPositions(seed) {
			counts := longCounts(b)
			if counts == nil || seen[b] {
				continue
			}
			seen[b] = true
			given, end := bestPlay(t, &search, b)
			for kind, long := range counts {
				tallies[kind] = tallies[kind].with(triangles.Player(long%2), given, end)
			}
		}
	}
	for _, kind := range []string{manySafe, fewSafe, forked, forkedAfter, withLoop, oneChain, manyChains, manyShort} {
		n := tallies[kind]
		control := n.percent(n.control)
		t.Logf("%s: %d positions, control %d%%, wins %d%%, ties %d%%", kind, n.positions, control, n.percent(n.wins), n.percent(n.ties))
		var asTaught bool
		switch kind {
		case manySafe, fewSafe, forked:
			asTaught = control < 65
		case forkedAfter:
			asTaught = control > 75 && control < 100
		case withLoop:
			asTaught = n.control == n.positions && n.ties > 0 && n.wins+n.ties == n.positions
		default:
			asTaught = n.control == n.positions && n.wins == n.positions
		}
		if n.positions == 0 || !asTaught {
			t.Errorf("the rule is not as the lesson says for %q: %+v", kind, n)
		}
	}
}

func (t tally) with(favoured triangles.Player, given []triangles.Player, end triangles.Board) tally {
	t.positions++
	if len(given) > 0 && given[0] == favoured {
		t.control++
	}
	switch winner, decided := end.Leader(); {
	case !decided:
		t.ties++
	case winner == favoured:
		t.wins++
	}
	return t
}
