// Package games lists the scenes of the catalogue's games.
package games

import (
	"quartet/scenes/app/contract"
	"quartet/scenes/boxes"
	"quartet/scenes/mines"
	"quartet/scenes/rps"
	"quartet/scenes/triangles"
)

// Games returns them in the menu's order.
func Games() []contract.Game {
	return []contract.Game{
		triangles.Game(),
		mines.Game(),
		boxes.Game(),
		rps.Game(),
	}
}
