// Package machine plays Rock paper scissors by a finite-state machine.
package machine

import (
	"fmt"
	"math/rand/v2"

	"quartet/engine/rps"
)

// MaxStates is the size of the largest machine.
const MaxStates = 1000

// State is what a machine plays, and where each move of the other side sends it.
type State struct {
	Move rps.Move
	Next [3]int
}

// Machine is a table of states and the one that it starts in.
type Machine struct {
	States []State
	Start  int
}

// Random draws every move, transition and the start uniformly.
func Random(states int, rng *rand.Rand) (Machine, error) {
	if states < 1 || states > MaxStates {
		return Machine{}, fmt.Errorf("a machine has 1 to %d states, not %d", MaxStates, states)
	}
	m := Machine{States: make([]State, states), Start: rng.IntN(states)}
	for i := range m.States {
		m.States[i] = State{rps.Move(rng.IntN(3)), [3]int{rng.IntN(states), rng.IntN(states), rng.IntN(states)}}
	}
	return m, nil
}

// Player is a machine at work. It is an rps.Opponent.
type Player struct {
	machine Machine
	path    []int
}

// NewPlayer puts a machine in its starting state.
func NewPlayer(m Machine) *Player { return &Player{machine: m, path: []int{m.Start}} }

// Path returns the state before each round so far, and last the present one. The caller must not change it.
func (p *Player) Path() []int { return p.path }

func (p *Player) state() State { return p.machine.States[p.path[len(p.path)-1]] }

// Choose returns the present state's move.
func (p *Player) Choose() rps.Move { return p.state().Move }

// Observe follows the transition for the other side's move.
func (p *Player) Observe(_, other rps.Move) { p.path = append(p.path, p.state().Next[other]) }

// Why implements rps.Explainer.
func (p *Player) Why() string {
	return fmt.Sprintf("It was in state %d, which plays %v.", p.path[len(p.path)-1], p.Choose())
}
