package champion

import (
	"fmt"
	"strings"

	"quartet/engine/rps"
)

// A counter's situation is made of clues: each is one fact, from 0 to 2, about a round some way back.
type clueKind int

const (
	ownMove clueKind = iota
	otherMove
	result
	ownChange // from the round before that
)

type clue struct {
	kind clueKind
	ago  int
}

func (c clue) read(h *history, player int) int {
	own := h.ago(player, c.ago)
	switch c.kind {
	case otherMove:
		return h.ago(1-player, c.ago)
	case result:
		return step(h.ago(1-player, c.ago), own)
	case ownChange:
		return step(h.ago(player, c.ago+1), own)
	}
	return own
}

// What a counter measures a move from.
type origin int

const (
	fromRock origin = iota
	fromOwnLast
	fromOtherLast
)

// counter counts what a player does in each situation, forgetting at some rate.
type counter struct {
	player int
	clues  []clue
	period int // the round's number modulo this is part of the situation
	origin origin
	keep   float32 // the share of a count that is left after each new one
	counts []forecast

	situation, base int // for the coming round
}

func newCounters() []*counter {
	// run returns clues of some kinds for each of the last few rounds.
	run := func(depth int, kinds ...clueKind) (clues []clue) {
		for ago := depth; ago >= 1; ago-- {
			for _, kind := range kinds {
				clues = append(clues, clue{kind, ago})
			}
		}
		return clues
	}
	var all []*counter
	add := func(player int, clues []clue, period int, from origin, keeps ...float32) {
		situations := period
		for range clues {
			situations *= 3
		}
		for _, keep := range keeps {
			all = append(all, &counter{player: player, clues: clues, period: period, origin: from, keep: keep, counts: make([]forecast, situations)})
		}
	}
	for player := range 2 {
		for _, from := range []origin{fromRock, fromOwnLast, fromOtherLast} {
			add(player, nil, 1, from, 1, 0.98, 0.9, 0.7, 0.1)
		}
		for depth := 1; depth <= 6; depth++ {
			keeps := []float32{1, 0.9, 0.5}[:max(1, min(3, 5-depth))]
			add(player, run(depth, ownMove), 1, fromRock, keeps...)
			if depth <= 4 {
				add(player, run(depth, otherMove), 1, fromRock, keeps...)
			}
			if depth <= 3 {
				add(player, run(depth, ownMove, otherMove), 1, fromRock, keeps...)
				add(player, run(depth, result), 1, fromOwnLast, 1, 0.8)
				add(player, run(depth, ownChange), 1, fromOwnLast, 1, 0.8)
			}
			if depth <= 2 {
				add(player, run(depth, result, ownChange), 1, fromOwnLast, 1, 0.8)
			}
		}
	}
	for _, period := range []int{2, 3, 4, 5, 6} {
		add(them, nil, period, fromRock, 0.98)
		add(them, nil, period, fromOwnLast, 0.98)
	}
	return all
}

// look returns the counts for the coming round, by move.
func (c *counter) look(h *history) forecast {
	c.situation = h.length % c.period
	for _, clue := range c.clues {
		c.situation = 3*c.situation + clue.read(h, c.player)
	}
	c.base = [...]int{0, h.ago(c.player, 1), h.ago(1-c.player, 1)}[c.origin]
	return c.counts[c.situation].turned(c.base)
}

// hasWatched reports whether it counts a player's moves, and has seen the coming situation before.
func (c *counter) hasWatched(player int) bool {
	return c.player == player && c.counts[c.situation].total() > 0
}

func (c *counter) learn(round [2]uint8) {
	counts := &c.counts[c.situation]
	*counts = counts.scaled(c.keep)
	counts[step(c.base, int(round[c.player]))]++
}

// describe says what the counter has seen of the other side, as the start of a sentence.
func (c *counter) describe(h *history, move int) string {
	var facts []string
	for _, clue := range c.clues {
		value := clue.read(h, c.player)
		facts = append(facts, [...]string{
			ownMove:   "your " + moveName(value),
			otherMove: "its " + moveName(value),
			result:    [...]string{"a tie", "a win", "a loss"}[value],
			ownChange: [...]string{"a repeat", "a step up", "a step down"}[value],
		}[clue.kind])
	}
	when := "Lately"
	switch {
	case c.period > 1:
		when = fmt.Sprintf("Every %d rounds", c.period)
	case facts != nil:
		when = "After " + strings.Join(facts, ", ") + ","
	case c.keep == 1:
		when = "Overall"
	}
	by := step(c.base, move)
	return when + " you tend to " + [...]string{
		fromRock:      "play " + moveName(move),
		fromOwnLast:   [...]string{"repeat your move", "play what beats your last move", "play what loses to your last move"}[by],
		fromOtherLast: [...]string{"copy its last move", "play what beats its last move", "play what loses to its last move"}[by],
	}[c.origin]
}

func moveName(move int) string { return rps.Move(move).String() }
