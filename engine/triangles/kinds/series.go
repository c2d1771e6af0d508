package kinds

import (
	"quartet/engine/kind"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/match"
)

// Game is a game of Triangles that has been loaded.
type Game = kind.Game[match.State, triangles.Line]

// Series returns the score of a game's series, with its own result once it has one. That is the result of
// its main line, whichever is shown. A second try changes no score: its terms hold that of the first.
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

// branchTerms keeps the board and who started. Only a second try stays in the series.
func branchTerms(game Game, origin timeline.Origin) timeline.Terms {
	terms := match.RecordOf(game.After(0)).Terms
	if origin == timeline.Retried {
		terms[match.SeriesTerm] = Series(game).String()
	}
	return terms
}
