package board

import (
	"quartet/engine/triangles"
	"quartet/sounds"
)

func lastMove(game triangles.Game) (move triangles.Move, moved bool) {
	if game.Len() == 0 {
		return move, false
	}
	return game.Moves()[game.Len()-1], true
}

// runOfCaptures counts the lines at the end of a game that each closed a triangle.
func runOfCaptures(game triangles.Game) (run int) {
	for run < game.Len() && len(game.Moves()[game.Len()-1-run].Closed) > 0 {
		run++
	}
	return run
}

// SoundOf returns what is heard for a game's last line: on its side of the board, and higher for each capture of a run.
func SoundOf(game triangles.Game) sounds.Cue {
	move, _ := lastMove(game)
	pentatonic := []float64{0, 0, 2, 4, 7, 9, 12}
	return sounds.Cue{
		Effect: [...]sounds.Effect{sounds.Snap, sounds.Capture, sounds.Double}[len(move.Closed)],
		Pan:    float64(move.Line.From.Col+move.Line.To.Col)/float64(game.Board().Size().Cols-1) - 1,
		Pitch:  pentatonic[min(runOfCaptures(game), len(pentatonic)-1)],
	}
}
