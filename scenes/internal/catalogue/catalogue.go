// Package catalogue lists the games.
package catalogue

import (
	"quartet/scenes/internal/boxtable"
	"quartet/scenes/internal/minefield"
	"quartet/scenes/internal/rpsduel"
	"quartet/scenes/internal/triangleboard"
	"quartet/scenes/internal/ui"
)

// Games returns the four, in the menu's order.
func Games() []ui.Game {
	return []ui.Game{triangleboard.Game(), minefield.Game(), boxtable.Game(), rpsduel.Game()}
}
