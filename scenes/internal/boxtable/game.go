// Package boxtable is the Boxes scene.
package boxtable

import (
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/library"
)

// Game describes Boxes to the shell.
func Game() contract.Game {
	return contract.Game{
		ID: "boxes", Title: "Boxes", Tagline: "Tokens drop into the lightest box, and its colour does the sums.",
		Picture: picture, Kinds: []contract.Kind{classicBook.Kind(), draftBook.Kind()}, Awards: []library.Award{bestMargin}, Progress: progress,
		Sky: sky, Backdrop: drawWall,
		Rules: []string{
			"Four boxes start at weights 0.0 and 0.1 (green), and 0.2 and 0.3 (blue). Players A and B take turns, A first, with the next token of a list.",
			"The lightest box takes the token (the first, among equals), adds it to its weight, and scores for the player.",
			"A green box scores the square of the mean of its last three tokens, or of all if it has fewer.",
			"A blue box scores Cantor's pairing of its smallest token a and its largest b: (a + b)(a + b + 1) / 2 + b.",
			"When the tokens run out, the higher total wins. The sums are exact; ≈ marks a number that is rounded to be shown.",
			"In Draft the tokens lie face up, and you pick which goes next. Point at one, or tap it once, to see what it would score and which box your opponent would get. A token can also be dragged to the boxes.",
		},
		Keys: [][2]string{
			{"← →", "A turn back or forwards"}, {"Space", "Autoplay"}, {"Home End", "The start or the end"}, {"E  L", "Edit the tokens, list the turns"},
			{"← → Enter", "In Draft: pick a token"}, {"U  R", "In Draft: undo, redo"}, {"H  N", "In Draft: hint, new draft"},
		},
		Open: func(env contract.Env) contract.Scene { return newScene(env) },
	}
}
