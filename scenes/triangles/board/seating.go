package board

import (
	"fmt"
	"strconv"

	"quartet/engine/triangles"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/review"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// Seating says who has each colour. They keep their colour and name when they swap sides.
type Seating struct {
	Names   [2]string
	Swapped bool
	Who     [2]art.Who
}

// Side returns the seat of a player, and Name what they are called.
func (s Seating) Side(p triangles.Player) int { return match.State{Swapped: s.Swapped}.Side(p) }

func (s Seating) Name(p triangles.Player) string { return s.Names[s.Side(p)] }

// ByPlayer returns the first player's name and the second's.
func (s Seating) ByPlayer() [2]string {
	return [2]string{s.Name(triangles.First), s.Name(triangles.Second)}
}

// Reason gives a mistake's reason, with the players' names in it.
func (s Seating) Reason(m *review.Mistake) string {
	return m.Reason(s.Name(m.Player()), s.Name(m.Player().Other()))
}

// Status says whose turn it is, or how the game ended.
func (s Seating) Status(game triangles.Game) (string, graph.Colour) {
	board := game.Board()
	leader, led := board.Leader()
	name, colour := s.Name(board.Turn()), ui.SideColour(s.Side(board.Turn()))
	switch {
	case board.Over() && led:
		return fmt.Sprintf("%s wins %d–%d", s.Name(leader), board.Score(leader), board.Score(leader.Other())), ui.SideColour(s.Side(leader))
	case board.Over():
		return fmt.Sprintf("A tie, %d–%[1]d", board.Score(leader)), ui.Ink
	case game.Len() == 0:
		return ui.Either(s.Swapped, "Sides swapped: ", "") + name + " starts", colour
	}
	if closed := len(game.Moves()[game.Len()-1].Closed); closed > 0 {
		return ui.Either(closed == 1, "Triangle! ", "Two triangles! ") + name + " goes again", colour
	}
	return name + " to draw", colour
}

// Cards shows the scores, with a note on the mover's.
func (s Seating) Cards(game triangles.Game, note string) (cards [2]ui.ScoreCard) {
	board := game.Board()
	leader, led := board.Leader()
	for _, player := range []triangles.Player{triangles.First, triangles.Second} {
		side, score := s.Side(player), board.Score(player)
		card := ui.ScoreCard{Face: art.Face{Who: s.Who[side], Side: side, Mood: moodOf(game, player)}, Name: s.Name(player), Score: strconv.Itoa(score)}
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

// Outlook says how the game ends with best play, given by how much the first player ends ahead.
func (s Seating) Outlook(size triangles.Size, lead int, exact bool) string {
	leader, margin := ui.Either(lead > 0, triangles.First, triangles.Second), max(lead, -lead)
	switch {
	case !exact && lead == 0:
		return "Estimate: the game is about level."
	case !exact:
		return fmt.Sprintf("Estimate: %s ends about %d ahead.", s.Name(leader), margin)
	}
	return "With best play " + review.Outcome(size, lead, s.ByPlayer()) + "."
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
