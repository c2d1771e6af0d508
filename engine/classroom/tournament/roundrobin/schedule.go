package roundrobin

import (
	"maps"
	"slices"
)

// pairing is a game to be played.
type pairing struct {
	Fixture
	entrants [2]Entrant
}

// pair is two places in the roster. The opener moves first in the odd rounds.
type pair struct{ opener, other int }

func (p pair) swapped() pair { return pair{p.other, p.opener} }

type gameKey struct {
	pair
	round int
}

// schedule is a tournament's games, in order. There may be two million, so it holds only those that were played.
type schedule struct {
	roster   []Entrant
	programs []string
	placeOf  map[string]int
	rounds   int
	pairs    []pair
	played   map[gameKey]*Record
}

// newSchedule returns a schedule that is to be given the saved games by restore, and then settled.
func newSchedule(roster []Entrant, rounds int) *schedule {
	s := &schedule{roster: roster, placeOf: map[string]int{}, rounds: max(rounds, 0), played: map[gameKey]*Record{}}
	for place, entrant := range roster {
		s.placeOf[entrant.Name] = place
		s.programs = append(s.programs, entrant.program())
	}
	return s
}

// restore keeps a saved game, unless its bots or its round are no longer in the tournament.
func (s *schedule) restore(record Record) {
	first, hasFirst := s.placeOf[record.Names[0]]
	second, hasSecond := s.placeOf[record.Names[1]]
	if !hasFirst || !hasSecond || record.Round > s.rounds {
		return
	}
	game := gameKey{pair{first, second}, record.Round}
	if game.round%2 == 0 {
		game.pair = game.swapped()
	}
	if fixture := s.pairing(game).Fixture; fixture == record.Fixture {
		record.Fixture = fixture // equal, but its strings are shared
		s.played[game] = &record
	}
}

// settle decides who opens in each pair, and forgets the games of the bots to be replayed.
// A pair with saved games keeps its sides, however the roster was edited since.
func (s *schedule) settle(replay []string) {
	saved := map[pair]bool{}
	for game := range s.played {
		saved[game.pair] = true
	}
	chosen := map[pair]bool{}
	for i := range s.roster {
		for j := range i {
			// With an odd number of games, going by parity shares the first move out.
			p := pair{i, j}
			if !saved[p] && (saved[p.swapped()] || (i+j)%2 == 1) {
				p = p.swapped()
			}
			s.pairs = append(s.pairs, p)
			chosen[p] = true
		}
	}
	replayed := func(place int) bool { return slices.Contains(replay, s.roster[place].Name) }
	maps.DeleteFunc(s.played, func(game gameKey, _ *Record) bool {
		return !chosen[game.pair] || replayed(game.opener) || replayed(game.other)
	})
}

func (s *schedule) total() int { return len(s.pairs) * s.rounds }

// at returns a game by its number from 0. Every pair plays once before any plays again.
func (s *schedule) at(number int) gameKey {
	return gameKey{s.pairs[number%len(s.pairs)], 1 + number/len(s.pairs)}
}

func (s *schedule) pairing(game gameKey) pairing {
	first, second := game.opener, game.other
	if game.round%2 == 0 {
		first, second = second, first
	}
	return pairing{
		Fixture: Fixture{
			Names:    [2]string{s.roster[first].Name, s.roster[second].Name},
			Programs: [2]string{s.programs[first], s.programs[second]},
			Round:    game.round,
		},
		entrants: [2]Entrant{s.roster[first], s.roster[second]},
	}
}

// records lists the games, once all are played.
func (s *schedule) records() []Record {
	all := make([]Record, s.total())
	for number := range all {
		all[number] = *s.played[s.at(number)]
	}
	return all
}

// queue hands out the games still to be played: either those that need the fixed port, or the rest.
type queue struct {
	games     *schedule
	fixedPort bool
	next      int
}

func (q *queue) take() (gameKey, bool) {
	for q.next < q.games.total() {
		game := q.games.at(q.next)
		q.next++
		needsPort := q.games.roster[game.opener].FixedPort || q.games.roster[game.other].FixedPort
		if needsPort == q.fixedPort && q.games.played[game] == nil {
			return game, true
		}
	}
	return gameKey{}, false
}
