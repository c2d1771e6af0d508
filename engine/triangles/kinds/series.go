package kinds

import (
	"context"
	"maps"
	"slices"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/match"
)

// Game is a game of Triangles that has been loaded.
type Game = kind.Game[match.State, triangles.Line]

// Series returns the score of a game's series, with its own result once it has one. That is the result of
// its main line, whichever is shown. A second try counts for nothing.
func Series(game Game) match.Series {
	series, result := match.SeriesBefore(game.Setup().Terms), game.ResultOf(game.Main())
	switch {
	case !result.Over || game.Label().Origin == timeline.Retried:
	case result.Leader == kind.Nobody:
		series.Ties++
	default:
		series.Wins[result.Leader]++
	}
	return series
}

// Rematch returns the next game of a series, in which the other seat starts. It has no seed yet.
func Rematch(game Game) timeline.Record {
	empty := game.After(0)
	empty.Swapped = !empty.Swapped
	record := match.RecordOf(empty)
	record.Seats = game.Setup().Seats
	record.Terms[match.SeriesTerm] = Series(game).String()
	return record
}

// branchTerms keeps the board and who started. A branch is no part of the series.
func branchTerms(game Game) timeline.Terms { return match.RecordOf(game.After(0)).Terms }

// LatestOfSeries returns the ID of the last game that follows a finished one in the library, rematch by rematch.
func LatestOfSeries(games *library.Library, id string) string {
	first, _ := games.Card(id)
	next, found := rematchOf(games, id)
	later := games.Cards()
	later = later[:max(0, slices.Index(later, first))]
	for _, card := range slices.Backward(later) {
		if !found || card.Kind != first.Kind || card.Origin != timeline.Own || card.Persons != first.Persons {
			continue
		}
		if record, _ := games.Game(card.ID); record.Seats == next.Seats && maps.Equal(record.Terms, next.Terms) {
			id = card.ID
			next, found = rematchOf(games, id)
		}
	}
	return id
}

// rematchOf reports false for a game that is not finished.
func rematchOf(games *library.Library, id string) (timeline.Record, bool) {
	record, _ := games.Game(id)
	game, err := Triangles.Load(context.Background(), record, nil)
	if err != nil || !game.Finished() {
		return timeline.Record{}, false
	}
	return Rematch(game), true
}
