package duel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// The terms of a match, besides nash.GameTerms.
const (
	// RoundsTerm is its length. Without it a match lasts as long as any may.
	RoundsTerm = "rounds"
	// KeyTerm is the text from which the seals are drawn.
	KeyTerm = "key"
	// MachineTerm is the machine in the second seat, as machine.Format writes it.
	MachineTerm = "machine"
	// StrategiesTerm lists the strategies that are drawn from. With OnlyOneTerm, one is drawn for the match.
	StrategiesTerm = "strategies"
	OnlyOneTerm    = "only-one"
)

// The computers that can have the second seat. The first is a person, or any of opponents.Names.
const (
	Machine    timeline.Seat = "machine"
	Strategies timeline.Seat = "strategies"
	Champion   timeline.Seat = "champion"
)

// noStrategy is the StrategiesTerm when none is ticked. Without the term, Random is.
const noStrategy = "none"

// Lab is the terms of a match against Strategies.
type Lab struct {
	nash.Game
	Ticked  []opponents.Strategy
	OnlyOne bool
}

// Terms writes what ParseLab reads.
func (l Lab) Terms() timeline.Terms {
	terms := l.Game.Terms()
	names := make([]string, len(l.Ticked))
	for i, strategy := range l.Ticked {
		names[i] = strategy.ID()
	}
	if list := cmp.Or(strings.Join(names, ","), noStrategy); list != opponents.Random.ID() {
		terms[StrategiesTerm] = list
	}
	if l.OnlyOne {
		terms[OnlyOneTerm] = "yes"
	}
	return terms
}

// Standard reports whether the table is that of plain Rock paper scissors.
func (l Lab) Standard() bool { return l.HasHands() && l.Equal(nash.Standard()) }

// On returns the lab with another game, and without the strategies that do not suit that.
func (l Lab) On(game nash.Game) Lab {
	l.Game = game
	l.Ticked = slices.DeleteFunc(slices.Clone(l.Ticked), func(s opponents.Strategy) bool { return !s.Suits(game) })
	return l
}

// ParseLab reads the table and the strategies from a match's terms.
func ParseLab(terms timeline.Terms) (lab Lab, err error) {
	if lab.Game, err = nash.ParseGame(terms); err != nil {
		return lab, err
	}
	lab.OnlyOne = terms[OnlyOneTerm] != ""
	for name := range strings.SplitSeq(cmp.Or(terms[StrategiesTerm], opponents.Random.ID()), ",") {
		strategy, known := opponents.StrategyOf(name)
		if !known && name != noStrategy {
			return lab, fmt.Errorf("there is no strategy %s", textfile.Quote(name))
		}
		if known && !strategy.Suits(lab.Game) {
			return lab, fmt.Errorf("%v needs rock, paper and scissors, and this table has other moves", strategy)
		}
		if known && !slices.Contains(lab.Ticked, strategy) {
			lab.Ticked = append(lab.Ticked, strategy)
		}
	}
	slices.Sort(lab.Ticked)
	return lab, nil
}
