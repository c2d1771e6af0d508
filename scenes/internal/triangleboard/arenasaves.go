//go:build !js

package triangleboard

import (
	"errors"

	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

const arenaKey = "triangles/bots"

// savedArena leaves out whether other machines are admitted, so that it is always chosen anew.
type savedArena struct {
	Seats [2]string `json:"seats"`
	Port  uint16    `json:"port"`
	Start string    `json:"start"`
	Lines string    `json:"lines"`
	Pause float64   `json:"pause"` // in seconds
}

func (s *arena) Save() {
	s.env.Saves().Set(arenaKey, savedArena{savedSeats(s.setup.seats), uint16(s.setup.port), s.setup.start.String(), s.game.String(), s.pause().Seconds()})
}

// restore shows the match as far as it came. Its bots are gone, so it goes on only when it is hosted again.
func (s *arena) restore() {
	ui.Restore(s.env, arenaKey, func(saved savedArena) error {
		seats, seatErr := parseSeats(saved.Seats, socket)
		start, startErr := parseStart(saved.Start)
		game, gameErr := triangles.ParseGame(saved.Lines)
		err := errors.Join(seatErr, startErr, gameErr)
		if err == nil {
			s.setup, s.game = hosting{seats: seats, port: int(saved.Port), start: start}, game
			s.setPace(graph.Clamp(saved.Pause, 0, longestPause))
		}
		return err
	})
}
