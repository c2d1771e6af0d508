package triangleboard

import (
	"cmp"
	"strconv"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/solver"
	"quartet/scenes/internal/ui"
)

// seat is who plays a side: a person, or one of the levels.
type seat int

const (
	person seat = 0
	// socket is the seat of a bot that connects, which only the Bots tab has.
	socket seat = -1
)

func computer(level bots.Level) seat { return seat(level) + 1 }

func (s seat) level() bots.Level { return bots.Level(s - 1) }

func (s seat) title(size triangles.Size) string {
	switch {
	case s == person:
		return "Person"
	case s.level() == bots.Perfect && !solver.Solved(size):
		return "Expert"
	}
	return ui.Capital(s.level().String())
}

func seatTitles(size triangles.Size) []string {
	titles := []string{person.title(size)}
	for _, level := range bots.Levels() {
		titles = append(titles, computer(level).title(size))
	}
	return titles
}

// seating says who has each colour. They keep their colour and name when they swap sides.
type seating struct {
	names   [2]string
	swapped bool
}

func (s seating) side(p triangles.Player) int {
	if s.swapped {
		return int(p.Other())
	}
	return int(p)
}

func (s seating) name(p triangles.Player) string {
	return cmp.Or(s.names[s.side(p)], triangles.Player(s.side(p)).String())
}

// namesOf calls a computer by its level, a bot by its seat, and a person by the name that is set.
func namesOf(env ui.Env, seats [2]seat, size triangles.Size) (names [2]string) {
	for side, seat := range seats {
		switch seat {
		case person:
			names[side] = env.PlayerName(side, "")
		case socket:
			names[side] = "Bot " + strconv.Itoa(side+1)
		default:
			names[side] = seat.title(size) + ui.Either(seats[0] == seats[1], " "+strconv.Itoa(side+1), "")
		}
	}
	return names
}
