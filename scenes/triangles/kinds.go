package triangles

import (
	"fmt"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/art"
	"quartet/scenes/triangles/board"
)

// tabGame is the game that a tab holds. Play, Review and Bots share one kind, so a game can pass between them.
type tabGame = session.Game[match.State, triangles.Line]

var gameKind = &session.GameKind[match.State, triangles.Line]{
	Rulebook: kinds.Triangles, Title: "Triangles", Describe: describe, Picture: board.DrawSmall, Extend: addSeries,
	NewBoard: newRoomBoard,
}

// addSeries shows the score of a series in Your games, and offers to go on with it.
func addSeries(preview *contract.Preview, game kinds.Game) {
	if game.Label().Origin != timeline.Own {
		return
	}
	if game.Setup().Terms[match.SeriesTerm] != "" {
		series := kinds.Series(game)
		preview.Result += fmt.Sprintf(" · series %d–%d", series.Wins[0], series.Wins[1])
	}
	if game.Finished() {
		preview.Purposes = append(preview.Purposes, contract.Rematch)
	}
}

func describe(game match.State, result kind.Result, players kind.Players) string {
	switch {
	case result.Forfeit:
		return players.Names[1-result.Leader] + " was disqualified"
	case result.Over:
		text, _ := board.Seating{Names: players.Names, Swapped: game.Swapped}.Status(game.Game)
		return text
	}
	return fmt.Sprintf("Unfinished: %s–%s after %s", result.Scores[0].RatString(), result.Scores[1].RatString(), wording.Count(game.Len(), "line"))
}

// progress names the strongest rival that has been beaten, and measures how far up the ladder that is.
func progress(records *library.Library) (words string, share float64) {
	level, some := kinds.StrongestBeaten(records)
	if !some {
		return "", 0
	}
	place, all := int(level)+1, len(bots.Levels())
	return fmt.Sprintf("%s beaten, rival %d of %d", rivalName(level), place, all), float64(place) / float64(all)
}

// wholeLine returns all of the line that a tab is on, however much of it is shown.
func wholeLine(game *tabGame) triangles.Game { return game.After(game.Len()).Game }

func seatingOf(game *tabGame, names [2]string) board.Seating {
	seats := game.Setup().Seats
	return board.Seating{Names: names, Swapped: game.State().Swapped, Who: [2]art.Who{whoIs(seats[0]), whoIs(seats[1])}}
}
