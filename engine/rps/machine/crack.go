package machine

import (
	"quartet/engine/rps"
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
