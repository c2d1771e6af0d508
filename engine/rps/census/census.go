// Package census works out a class's mix on a table, round by round.
package census

import (
	"slices"
	"strconv"

	"quartet/engine/room"
	"quartet/engine/rps/nash"
)

// Census is what a class chose on one table.
type Census struct {
	nash.Game
	Rounds []Round
}

// Round counts the choices that students made themselves.
type Round struct {
	// Number is the class's own, which also counts the rounds on other tables.
	Number int
	// Chosen has a count for each move of each role. On a symmetric table everyone has the same role.
	Chosen [][]int
	// Absent counts the students for whom a move was made, and Computers the partners of odd ones out.
	Absent, Computers int
}

// Take returns a census for each table of some revealed rounds. The table that was played last comes last.
func Take(rounds []room.Round) (all []Census) {
	for _, round := range rounds {
		game, err := nash.ParseGame(round.Terms)
		if err != nil { // no host plays such a round
			continue
		}
		census := Census{Game: game}
		if i := slices.IndexFunc(all, func(c Census) bool { return c.SameAs(game) }); i >= 0 {
			census.Rounds = all[i].Rounds
			all = slices.Delete(all, i, i+1)
		}
		census.Rounds = append(census.Rounds, census.count(round))
		all = append(all, census)
	}
	return all
}

func (c Census) count(round room.Round) Round {
	counted := Round{Number: round.Number, Chosen: [][]int{make([]int, len(c.Moves[0]))}}
	if !c.Symmetric() {
		counted.Chosen = append(counted.Chosen, make([]int, len(c.Moves[1])))
	}
	for _, group := range round.Groups {
		for seat, place := range group.Places {
			chosen := counted.Chosen[seat%len(counted.Chosen)]
			move, moved := MoveOf(place.Move, len(chosen))
			switch {
			case place.Student == 0:
				counted.Computers++
			case place.Absent || !moved:
				counted.Absent++
			default:
				chosen[move]++
			}
		}
	}
	return counted
}

// MoveOf reads a place's move, if it is one of so many.
func MoveOf(text string, moves int) (move int, moved bool) {
	move, err := strconv.Atoi(text)
	return move, err == nil && move >= 0 && move < moves
}

// Choices returns how many choices were counted.
func (r Round) Choices() (sum int) {
	for _, count := range slices.Concat(r.Chosen...) {
		sum += count
	}
	return sum
}

// Targets returns the equilibria to set beside the class's mix; there is always one. Where all have the same role,
// they are those in which both players have the same mix.
func (c Census) Targets() []nash.Equilibrium {
	equilibria := c.Equilibria()
	if !c.Symmetric() {
		return equilibria
	}
	return slices.DeleteFunc(equilibria, func(e nash.Equilibrium) bool { return !slices.Equal(e.Human.Strings(), e.CPU.Strings()) })
}
