package machine

import (
	"quartet/engine/rps"
	"quartet/engine/timeline"
)

// CrackingRun is how many rounds must be won in a row to show that a machine has been worked out.
const CrackingRun = 10

// Par returns the rounds in which a plain method cracks the machine unseen, with the least lucky first
// move. The method expects what followed the longest earlier stretch that matches the latest rounds.
func (m Machine) Par() (rounds int) {
	for _, first := range rps.Moves() {
		rounds = max(rounds, len(m.Probe(first)))
	}
	return rounds
}

// Probe returns the moves of Par's method. It gives up after 500 rounds.
func (m Machine) Probe(first rps.Move) (moves []rps.Move) {
	var history []Round
	player := NewPlayer(m)
	for run := 0; run < CrackingRun && len(history) < 500; {
		latest := Round{Yours: first, Its: player.Choose()}
		if len(history) > 0 {
			latest.Yours = expected(history).Counter()
		}
		run++
		if rps.Judge(latest.Yours, latest.Its) != rps.Win {
			run = 0
		}
		player.Observe(latest.Its, latest.Yours)
		history = append(history, latest)
		moves = append(moves, latest.Yours)
	}
	return moves
}

// expected returns what the machine played after the longest earlier stretch that ends as the history does.
// If there is none, it is the machine's last move again.
func expected(history []Round) rps.Move {
	last, longest := len(history)-1, 1
	move := history[last].Its
	for end := range last {
		length := 0
		for length <= end && history[end-length] == history[last-length] {
			length++
		}
		if length >= longest {
			longest, move = length, history[end+1].Its
		}
	}
	return move
}

// Puzzle returns a seed's machine of three states, all of which the winning moves keep visiting. It is the same on every platform.
func Puzzle(seed uint64) Machine {
	const states = 3
	chance := timeline.Chance(seed)
	for {
		m, _ := Random(states, chance)
		player, visited := NewPlayer(m), map[int]bool{}
		for _, move := range m.Answer(2 * states) {
			player.Observe(player.Choose(), move)
		}
		for _, state := range player.Path()[states:] {
			visited[state] = true
		}
		if par := m.Par(); len(visited) == states && par >= 16 && par <= 24 {
			return m
		}
	}
}
