// Package opponents holds the game-theory strategies of Rock paper scissors, and names every opponent.
package opponents

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/champion"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/nash"
	"quartet/engine/text/textfile"
)

// Names lists what New accepts.
func Names() []string {
	return []string{"machine", Random.ID(), Equilibrium.ID(), Habit.ID(), CounterHabit.ID(), "champion"}
}

// New returns an opponent by name. Only a machine looks at states, and strategies use the standard table.
func New(name string, states int, chance *rand.Rand) (rps.Opponent, error) {
	switch strings.ToLower(name) {
	case "machine":
		drawn, err := machine.Random(states, chance)
		if err != nil {
			return nil, err
		}
		return machine.NewPlayer(drawn), nil
	case "champion":
		return champion.New(chance), nil
	}
	if strategy, known := StrategyOf(name); known {
		return NewMixer([]Strategy{strategy}, true, nash.StandardGame(), chance), nil
	}
	return nil, fmt.Errorf("there is no opponent %s; choose %s", textfile.Quote(name), strings.Join(Names(), ", "))
}
