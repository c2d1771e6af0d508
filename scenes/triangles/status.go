package triangles

import (
	"fmt"
	"strconv"

	"quartet/engine/triangles"
	"quartet/engine/triangles/review"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// status says whose turn it is, or how the game ended.
func (s seating) status(game triangles.Game) (string, graph.Colour) {
	board := game.Board()
	leader, led := board.Leader()
	name, colour := s.name(board.Turn()), ui.SideColour(s.side(board.Turn()))
	switch {
	case board.Over() && led:
		return fmt.Sprintf("%s wins %d–%d", s.name(leader), board.Score(leader), board.Score(leader.Other())), ui.SideColour(s.side(leader))
	case board.Over():
		return fmt.Sprintf("A tie, %d–%[1]d", board.Score(leader)), ui.Ink
	case game.Len() == 0:
		return ui.Either(s.swapped, "Sides swapped: ", "") + name + " starts", colour
	}
	if closed := len(game.Moves()[game.Len()-1].Closed); closed > 0 {
		return ui.Either(closed == 1, "Triangle! ", "Two triangles! ") + name + " goes again", colour
	}
	return name + " to draw", colour
}

// cards shows the scores, with a note on the mover's.
func (s seating) cards(game triangles.Game, note string) (cards [2]ui.ScoreCard) {
	board := game.Board()
	leader, led := board.Leader()
	for _, player := range []triangles.Player{triangles.First, triangles.Second} {
		side, score := s.side(player), board.Score(player)
		card := ui.ScoreCard{Face: art.Face{Who: s.who[side], Side: side, Mood: moodOf(game, player)}, Name: s.name(player), Score: strconv.Itoa(score)}
		card.Extra = func(p graph.Pen, r graph.Rect) { drawTally(p, r, score, board.Size().Triangles()/2+1, side) }
		switch {
		case board.Over() && led && player == leader:
			card.Note = "Winner"
		case board.Over() || player != board.Turn():
		case game.Len() > 0 && game.Moves()[game.Len()-1].Player == player:
			card.Note = "Extra turn"
		default:
			card.Note = note
		}
		card.Lit = card.Note != ""
		cards[card.Side] = card
	}
	return cards
}

// outlook says how the game ends with best play, given by how much the first player ends ahead.
func (s seating) outlook(size triangles.Size, lead int, exact bool) string {
	leader, margin := ui.Either(lead > 0, triangles.First, triangles.Second), max(lead, -lead)
	switch {
	case !exact && lead == 0:
		return "Estimate: the game is about level."
	case !exact:
		return fmt.Sprintf("Estimate: %s ends about %d ahead.", s.name(leader), margin)
	}
	return "With best play " + review.Outcome(size, lead, s.byPlayer()) + "."
}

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

func moodOf(game triangles.Game, player triangles.Player) art.Mood {
	board := game.Board()
	switch leader, led := board.Leader(); {
	case board.Over() && led:
		return ui.Either(player == leader, art.Glad, art.Sad)
	case board.Over():
		return art.Calm
	case runOfCaptures(game) > 0:
		return ui.Either(player == board.Turn(), art.Glad, art.Sad)
	}
	return ui.Either(player == board.Turn(), art.Thinking, art.Calm)
}

// soundOf returns what is heard for a game's last line: on its side of the board, and higher for each capture of a run.
func soundOf(game triangles.Game) sounds.Cue {
	move, _ := lastMove(game)
	pentatonic := []float64{0, 0, 2, 4, 7, 9, 12}
	return sounds.Cue{
		Effect: [...]sounds.Effect{sounds.Snap, sounds.Capture, sounds.Double}[len(move.Closed)],
		Pan:    float64(move.Line.From.Col+move.Line.To.Col)/float64(game.Board().Size().Cols-1) - 1,
		Pitch:  pentatonic[min(runOfCaptures(game), len(pentatonic)-1)],
	}
}
