package machine

import (
	"quartet/engine/library/daily"
	"quartet/engine/timeline"
)

// grades holds each level's number of states, and its band of par: the longer a plain method takes, the harder the machine.
var grades = [daily.Hardest + 1]struct{ states, leastPar, mostPar int }{
	daily.Ungraded: {3, 16, 24},
	{2, 15, 16}, {2, 17, 19}, {3, 20, 22}, {3, 23, 26}, {3, 27, 31}, {4, 32, 38}, {4, 39, 50},
}

// Puzzle returns a seed's machine for a level. The winning moves keep visiting all its states. It is the same on every platform.
func Puzzle(seed uint64, level daily.Level) Machine {
	chance, grade := timeline.Chance(seed), grades[level]
	for {
		m, _ := Random(grade.states, chance)
		player, visited := NewPlayer(m), map[int]bool{}
		for _, move := range m.Answer(2 * grade.states) {
			player.Observe(player.Choose(), move)
		}
		for _, state := range player.Path()[grade.states:] {
			visited[state] = true
		}
		if len(visited) < grade.states {
			continue
		}
		if par := m.Par(); par >= grade.leastPar && par <= grade.mostPar {
			return m
		}
	}
}
