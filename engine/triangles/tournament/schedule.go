package tournament

import "cmp"

// pairing is a game to be played.
type pairing struct {
	Fixture
	entrants [2]Entrant
}

// meeting returns a pair's game in a round. The opener moves first in the odd rounds.
func meeting(opener, other Entrant, round int) pairing {
	if round%2 == 0 {
		opener, other = other, opener
	}
	return pairing{Fixture{[2]string{opener.Name, other.Name}, [2]string{opener.program(), other.program()}, round}, [2]Entrant{opener, other}}
}

// schedule lists every game. A pair with saved games keeps its sides, however the roster was edited since.
func (t Tournament) schedule(saved map[Fixture]Record) []pairing {
	rounds := cmp.Or(t.Games, 2)
	hasOpened := func(opener, other Entrant) bool {
		for round := 1; round <= rounds; round++ {
			if _, played := saved[meeting(opener, other, round).Fixture]; played {
				return true
			}
		}
		return false
	}
	var pairs [][2]Entrant
	for i, a := range t.Roster {
		for j, b := range t.Roster[:i] {
			// With an odd number of games, going by parity shares the first move out.
			if hasOpened(a, b) || !hasOpened(b, a) && (i+j)%2 == 0 {
				pairs = append(pairs, [2]Entrant{a, b})
			} else {
				pairs = append(pairs, [2]Entrant{b, a})
			}
		}
	}
	var all []pairing
	for round := 1; round <= rounds; round++ {
		for _, pair := range pairs {
			all = append(all, meeting(pair[0], pair[1], round))
		}
	}
	return all
}
