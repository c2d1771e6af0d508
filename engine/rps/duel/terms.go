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

// The terms of a match.
const (
	// RoundsTerm is its length. Without it a match lasts as long as any may.
	RoundsTerm = "rounds"
	// KeyTerm is the text from which the seals are drawn.
	KeyTerm = "key"
	// MachineTerm is the machine in the second seat, as machine.Format writes it.
	MachineTerm = "machine"
	// HumanTerm and CPUTerm are the utilities. Without the first they are the standard ones, and
	// without the second the game is zero-sum.
	HumanTerm = "human"
	CPUTerm   = "cpu"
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
	Table   nash.Table
	Ticked  []opponents.Strategy
	OnlyOne bool
}

// Terms writes what ParseLab reads.
func (l Lab) Terms() timeline.Terms {
	terms := timeline.Terms{}
	if !l.Standard() {
		terms[HumanTerm] = l.Table.Human.String()
	}
	if !l.ZeroSum() {
		terms[CPUTerm] = l.Table.CPU.String()
	}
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
func (l Lab) Standard() bool {
	return l.Table.Human.String() == nash.Standard().Human.String() && l.ZeroSum()
}

// ZeroSum reports whether the CPU's utilities are the opposites of the human's.
func (l Lab) ZeroSum() bool { return l.Table.CPU.String() == l.Table.Human.Negated().String() }

// ParseLab reads the table and the strategies from a match's terms.
func ParseLab(terms timeline.Terms) (lab Lab, err error) {
	if lab.Table.Human, err = nash.Parse3x3(cmp.Or(terms[HumanTerm], nash.Standard().Human.String())); err != nil {
		return lab, fmt.Errorf("the human's utilities: %w", err)
	}
	if lab.Table.CPU, err = nash.Parse3x3(cmp.Or(terms[CPUTerm], lab.Table.Human.Negated().String())); err != nil {
		return lab, fmt.Errorf("the CPU's utilities: %w", err)
	}
	lab.OnlyOne = terms[OnlyOneTerm] != ""
	for name := range strings.SplitSeq(cmp.Or(terms[StrategiesTerm], opponents.Random.ID()), ",") {
		strategy, known := opponents.StrategyOf(name)
		if !known && name != noStrategy {
			return lab, fmt.Errorf("there is no strategy %s", textfile.Quote(name))
		}
		if known && !slices.Contains(lab.Ticked, strategy) {
			lab.Ticked = append(lab.Ticked, strategy)
		}
	}
	slices.Sort(lab.Ticked)
	return lab, nil
}
