package triangleboard

import (
	"context"
	"fmt"
	"slices"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/match"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/library"
	"quartet/scenes/internal/session"
	"quartet/scenes/internal/ui"
)

// held is the game that a tab holds. The three tabs share one kind, so a game can pass between them.
type held = session.Match[match.State, triangles.Line]

var rulebook = &session.Rulebook[match.State, triangles.Line]{
	ID: "triangles", Title: "Triangles", Rules: match.Rules{},
	Terms:  []string{match.SizeTerm, match.SwappedTerm, match.FoulTerm},
	Short:  &contract.ShortLink{Keys: []string{"position"}, Read: readPosition},
	Result: result, Picture: drawPosition, Claim: claim,
	Computer: func(game match.State, seat timeline.Seat) string {
		return ui.Either(seat == match.Socket, "Bot", seatTitle(seat, game.Board().Size()))
	},
}

func readPosition(_ context.Context, values timeline.Terms) (timeline.Record, error) {
	game, err := triangles.ParseGame(values["position"])
	return match.RecordOf(match.State{Game: game}), err
}

func result(game match.State, setup timeline.Setup, names [2]string) string {
	seats, board := seating{names, game.Swapped}, game.Board()
	if match.Foul(game, setup.Terms) != "" {
		return seats.name(board.Turn()) + " was disqualified"
	}
	if text, _ := seats.status(game.Game); board.Over() {
		return text
	}
	var scores [2]int
	for _, player := range []triangles.Player{triangles.First, triangles.Second} {
		scores[game.Side(player)] = board.Score(player)
	}
	return fmt.Sprintf("Unfinished: %d–%d after %s", scores[0], scores[1], ui.Count(game.Len(), "line"))
}

func drawPosition(p graph.Pen, game match.State) {
	const margin = 14
	size := game.Board().Size()
	cols, rows := float64(size.Cols-1), float64(size.Rows-1)
	cell := min((contract.PictureWidth-2*margin)/cols, (contract.PictureHeight-2*margin)/rows)
	g := grid{graph.P(contract.PictureWidth-cell*cols, contract.PictureHeight-cell*rows).Mul(0.5), cell, size}
	for _, move := range game.Moves() {
		for _, triangle := range move.Closed {
			g.drawTriangle(p, triangle, game.Side(move.Player), 1)
		}
	}
	for _, move := range game.Moves() {
		g.drawLine(p, move.Line, ui.SideColour(game.Side(move.Player)), 1)
	}
	g.drawPoints(p)
}

// bestScore is a person's best score against each level, on the standard board.
var bestScore = library.Award{Prefix: "triangles/score/", Most: triangles.Standard().Triangles()}

func claim(game match.State, setup timeline.Setup) (library.Claim, bool) {
	side, rival, challenge := setup.Challenge()
	person := ui.Either(game.Side(triangles.First) == side, triangles.First, triangles.Second)
	_, isLevel := match.LevelOf(rival)
	return bestScore.Claim(string(rival), game.Board().Score(person)), challenge && isLevel && game.Board().Size() == triangles.Standard()
}

func best(records *library.Library) string {
	for _, level := range slices.Backward(bots.Levels()) {
		if score, held := bestScore.Best(records, level.String()); held {
			return fmt.Sprintf("Best: %d–%d against %s", score, bestScore.Most-score, ui.Capital(level.String()))
		}
	}
	return ""
}

// wholeLine returns all of the line that a tab is on, however much of it is shown.
func wholeLine(game *held) triangles.Game { return game.After(game.Len()).Game }

func seatingOf(game *held, names [2]string) seating { return seating{names, game.State().Swapped} }
