package triangles

import (
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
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
	return level.BlindSpot()
}

// rivalName is what a level is called on the standard board.
func rivalName(level bots.Level) string {
	return kinds.SeatTitle(match.Seat(level), triangles.Standard())
}

func whoIs(seat timeline.Seat) art.Who {
	if level, isLevel := match.LevelOf(seat); isLevel {
		return characterOf(level).who
	}
	return ui.Either(seat == match.Socket, art.Robot, art.Person)
}
