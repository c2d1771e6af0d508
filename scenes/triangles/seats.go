package triangles

import (
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/review"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/ui"
)

// playingSeats are those that the Play tab offers. The Bots tab adds match.Socket.
func playingSeats() []timeline.Seat {
	seats := []timeline.Seat{timeline.Person}
	for _, level := range bots.Levels() {
		seats = append(seats, match.Seat(level))
	}
	return seats
}

func describeSeat(seat timeline.Seat, size triangles.Size) string {
	level, isLevel := match.LevelOf(seat)
	switch {
	case seat == match.Socket:
		return "A bot that connects. The first to connect moves first."
	case !isLevel:
		return "Plays on this screen."
	case kinds.IsExpert(seat, size):
		return "Searches for a second, and plays the ending exactly."
	}
	return [...]string{
		"Draws any line.", "Takes triangles, and avoids giving them.", "Opens by instinct, then plays exactly.", "Never makes a mistake.",
	}[level]
}

func whoIs(seat timeline.Seat) art.Who {
	if level, isLevel := match.LevelOf(seat); isLevel {
		return [...]art.Who{art.Dice, art.Glutton, art.Owl, art.Sage}[level]
	}
	return ui.Either(seat == match.Socket, art.Robot, art.Person)
}

// seating says who has each colour. They keep their colour and name when they swap sides.
type seating struct {
	names   [2]string
	swapped bool
	who     [2]art.Who
}

func (s seating) side(p triangles.Player) int { return match.State{Swapped: s.swapped}.Side(p) }

func (s seating) name(p triangles.Player) string { return s.names[s.side(p)] }

func (s seating) byPlayer() [2]string {
	return [2]string{s.name(triangles.First), s.name(triangles.Second)}
}

func (s seating) why(m *review.Mistake) string {
	return m.Why(s.name(m.Player()), s.name(m.Player().Other()))
}
