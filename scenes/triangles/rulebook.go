package triangles

import (
	"context"
	"fmt"

	"quartet/engine/library"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/match"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

// held is the game that a tab holds. Play, Review and Bots share one kind, so a game can pass between them.
type held = session.Match[match.State, triangles.Line]

var rulebook = &session.Rulebook[match.State, triangles.Line]{
	ID: match.Kind, Title: "Triangles", Rules: match.Rules{},
	Terms:  []string{match.SizeTerm, match.SwappedTerm, match.FoulTerm, match.SeriesTerm},
	Short:  &contract.ShortLink{Keys: []string{match.PositionKey}, Read: readPosition},
	Result: result, Picture: drawPosition, Claim: claim,
	Computer: func(game match.State, seat timeline.Seat) string {
		return ui.Either(seat == match.Socket, "Bot", seatTitle(seat, game.Board().Size()))
	},
}

func readPosition(_ context.Context, values timeline.Terms) (timeline.Record, error) {
	game, err := triangles.ParseGame(values[match.PositionKey])
	return match.RecordOf(match.State{Game: game}), err
}

func result(game match.State, setup timeline.Setup, names [2]string) string {
	seats, board := seating{names: names, swapped: game.Swapped}, game.Board()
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
	return fmt.Sprintf("Unfinished: %d–%d after %s", scores[0], scores[1], wording.Count(game.Len(), "line"))
}

func drawPosition(p graph.Pen, game match.State) {
	fitGrid(graph.R(0, 4, contract.PictureWidth, contract.PictureHeight-4), game.Board().Size()).drawGame(p, game.Moves(), game.Side, 1)
}

// bestScore is a person's best score against each level, on the standard board.
var bestScore = library.Award{Prefix: "triangles/score/", Most: triangles.Standard().Triangles()}

func claim(game match.State, setup timeline.Setup) (library.Claim, bool) {
	side, rival, challenge := setup.Challenge()
	person := ui.Either(game.Side(triangles.First) == side, triangles.First, triangles.Second)
	_, isLevel := match.LevelOf(rival)
	return bestScore.Claim(string(rival), game.Board().Score(person)), challenge && isLevel && game.Board().Size() == triangles.Standard()
}

// progress counts the levels that have been beaten.
func progress(records *library.Library) (words string, share float64) {
	for _, level := range bots.Levels() {
		if score, held := bestScore.Best(records, level.String()); held {
			words = fmt.Sprintf("Best: %d–%d against %s", score, bestScore.Most-score, wording.Capital(level.String()))
			share += ui.Either(2*score > bestScore.Most, 1/float64(len(bots.Levels())), 0)
		}
	}
	return words, share
}

// wholeLine returns all of the line that a tab is on, however much of it is shown.
func wholeLine(game *held) triangles.Game { return game.After(game.Len()).Game }

func seatingOf(game *held, names [2]string) seating {
	seats := game.Setup().Seats
	return seating{names, game.State().Swapped, [2]art.Who{whoIs(seats[0]), whoIs(seats[1])}}
}
