// Package games lists the scenes of the catalogue's games.
package games

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/boxes"
	"quartet/scenes/mines"
	"quartet/scenes/rps"
	"quartet/scenes/teach"
	"quartet/scenes/triangles"
)

// All returns the games, and after them the teacher's desk.
func All() []contract.Game { return append(Games(), teach.Desk(Games())) }

// Games returns them in the menu's order.
func Games() []contract.Game {
	return []contract.Game{
		triangles.Game(),
		mines.Game(),
		boxes.Game(),
		rps.Game(),
	}
}
