// Package catalogue lists the games.
package catalogue

import (
	"quartet/scenes/internal/boxtable"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/minefield"
	"quartet/scenes/internal/rpsduel"
	"quartet/scenes/internal/triangleboard"
)

// Games returns them in the menu's order.
func Games() []contract.Game {
	return []contract.Game{
		triangleboard.Game(),
		minefield.Game(),
		boxtable.Game(),
		rpsduel.Game(),
	}
}
