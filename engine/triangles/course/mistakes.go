package course

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/library"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

// GamesSearched is how many of the player's latest games give their mistakes.
const GamesSearched = 10

const mistakesPerGame = 3

// ownPrefix and a position are the ID of a puzzle made from a mistake, which so outlasts its game.
const ownPrefix = "own-"

// LatestGames returns the player's own games in which mistakes are looked for.
func LatestGames(games *library.Library) []library.Card {
	cards := slices.DeleteFunc(games.Cards(), func(card library.Card) bool { return card.Kind != kinds.Triangles.ID || card.Origin != timeline.Own })
	return cards[:min(len(cards), GamesSearched)]
}

// MistakesIn makes puzzles of the worst lines that people drew in a game. It finds none in a game that
// cannot be opened, on a board that is not solved, or once ctx has ended.
func MistakesIn(ctx context.Context, games *library.Library, card library.Card) (units []challenge.Unit) {
	record, _ := games.Game(card.ID)
	loaded, err := kinds.Triangles.Load(ctx, record, nil)
	if err != nil || !solver.Solved(loaded.State().Board().Size()) {
		return nil
	}
	search := solver.Borrow()
	defer search.Return()
	game := loaded.At(loaded.End(loaded.Main()))
	margins, err := review.Margins(ctx, search, game.Game)
	if err != nil {
		return nil
	}
	lost := func(index int) int { return review.Loss(margins, index) }
	var indexes []int
	for index, move := range slices.Backward(game.Moves()) { // of equals, the later is easier to learn from
		if lost(index) > 0 && loaded.Setup().Seats[game.Side(move.Player)] == timeline.Person {
			indexes = append(indexes, index)
		}
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return lost(b) - lost(a) })
	for _, index := range indexes[:min(len(indexes), mistakesPerGame)] {
		unit := secondTry(game.Until(index))
		unit.About = fmt.Sprintf("It gave away %s, on %s.", wording.Count(lost(index), "triangle"), card.Date.Local().Format("2 Jan at 15:04"))
		units = append(units, unit)
	}
	return units
}

// FindMistake returns the puzzle that MistakesIn gave an ID, with no need of its game.
func FindMistake(id string) (challenge.Unit, bool) {
	position, isOwn := strings.CutPrefix(id, ownPrefix)
	game, err := triangles.ParseGame(position)
	if !isOwn || err != nil || game.Board().Over() || !solver.Solved(game.Board().Size()) {
		return challenge.Unit{}, false
	}
	return secondTry(game), true
}

func secondTry(before triangles.Game) challenge.Unit {
	const opening = 9 // lines, from within which making the point would take the whole game
	goal := Goal{Until: UntilPoint}
	if before.Len() < opening {
		goal.Until = UntilTurn
	}
	start := match.RecordOf(match.State{Game: before})
	start.Kind = kinds.Triangles.ID
	return challenge.NewPuzzle(gameID, ownPrefix+before.String(), fmt.Sprintf("Line %d again", before.Len()+1), challenge.Challenge{
		Words: challenge.Words{
			Say:   "This is from one of your games, and you are amber. The line that was drawn here gave triangles away.",
			Do:    "Draw a better line.",
			Right: "That gives nothing away against best play.",
		},
		Start: start, Goal: goal,
	})
}
