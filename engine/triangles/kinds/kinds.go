// Package kinds holds the one kind of Triangles, and reads its games from files and links.
package kinds

import (
	"context"
	"math/rand/v2"

	"quartet/engine/kind"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/solver"
)

// positionKey is the key of the short link.
const positionKey = "position"

// Triangles is a game on any board, between people, levels or bots on sockets.
var Triangles = &kind.Rulebook[match.State, triangles.Line]{
	ID: "triangles", Rules: match.Rules{}, Result: result, Think: think, Ponder: ponder, Computer: computerName,
	Terms:       []string{match.SizeTerm, match.SwappedTerm, match.FoulTerm, match.SeriesTerm},
	Short:       &kind.ShortLink{Keys: []string{positionKey}, Read: readPosition},
	Apart:       &kind.Apart{Terms: []string{match.SizeTerm, match.SwappedTerm}},
	BranchTerms: branchTerms, Claim: claimScore, Awards: awards,
}

func readPosition(_ context.Context, values timeline.Terms) (timeline.Record, error) {
	game, err := triangles.ParseGame(values[positionKey])
	return match.RecordOf(match.State{Game: game}), err
}

func result(game match.State, setup timeline.Setup) kind.Result {
	board := game.Board()
	result := kind.ByPoints(board.Over(), board.Score(game.Player(0)), board.Score(game.Player(1)))
	if match.Foul(game, setup.Terms) != "" {
		result.Over, result.Forfeit, result.Leader = true, true, game.Side(board.Turn().Other())
	}
	return result
}

func think(ctx context.Context, game match.State, seat timeline.Seat, chance *rand.Rand) triangles.Line {
	search := solver.Borrow()
	defer search.Return()
	if !solver.Solved(game.Board().Size()) { // the search is timed, and who had the solver last is a matter of luck
		search.Forget()
	}
	level, _ := match.LevelOf(seat)
	line, _ := bots.Bot{Level: level, Chance: chance, Solver: search}.Choose(ctx, game.Game) // it fails only when the answer is dropped
	return line
}

func ponder(game match.State, seat timeline.Seat) float64 {
	level, _ := match.LevelOf(seat)
	return level.Pause(game.Board())
}

// IsExpert reports whether a seat is the top level on a board too large for it to be perfect.
func IsExpert(seat timeline.Seat, size triangles.Size) bool {
	return seat == match.Seat(bots.Perfect) && !solver.Solved(size)
}

// SeatTitle returns what a seat is called where it is chosen.
func SeatTitle(seat timeline.Seat, size triangles.Size) string {
	if IsExpert(seat, size) {
		return "Expert"
	}
	return wording.Capital(string(seat))
}

func computerName(game match.State, seat timeline.Seat) string {
	if seat == match.Socket {
		return "Bot"
	}
	return SeatTitle(seat, game.Board().Size())
}
