// Package boxes is the Boxes scene.
package boxes

import (
	"quartet/engine/boxes/course"
	"quartet/scenes/app/contract"
	"quartet/scenes/boxes/table"
	"quartet/sounds"
)

// Game describes Boxes to the shell.
func Game() contract.Game {
	return lessons.Offer(contract.Game{
		ID: course.Boxes.Game, Title: "Boxes", Tagline: "Tokens drop into the lightest box, and its colour does the sums.",
		Theme:   sounds.WorkshopTheme,
		Picture: table.Picture, Kinds: []contract.Kind{classicKind.Kind(), draftKind.Kind()}, Progress: progress,
		Sky: table.Sky, Backdrop: table.DrawWall,
		Rules: []string{
			"Players take turns with the next token. The lightest box takes it (the first, among equals), grows heavier by it, and scores for the player. The higher total wins.",
			"Green scores the square of the mean of its last three tokens. Blue scores (a + b)(a + b + 1) / 2 + b, for its smallest token a and its largest b. The sums are exact; ≈ marks a rounded number.",
			"In Draft you pick which token goes next. Under each is what it would score now. Point at one, or tap it once, to see which box is lightest afterwards. Review says why a pick was a mistake.",
		},
		Keys: [][2]string{
			{"← →", "A turn back or forwards"}, {"Space", "Autoplay"}, {"Home End", "The start or the end"}, {"E  L", "Edit the tokens, list the turns"},
			{"← → Enter", "In Draft: pick a token"}, {"U  R", "In Draft: undo, redo"}, {"H  N  V", "In Draft: hint, new draft, review"},
		},
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	})
}
