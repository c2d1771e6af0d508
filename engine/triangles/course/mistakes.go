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

// MistakesIn makes puzzles of the worst mistakes that the people in a game could have seen. It finds none in a game that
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
	var moments []*review.Mistake
	for index, move := range slices.Backward(game.Moves()) { // from the end, where each position helps with the one before
		before := game.Until(index)
		byPerson := loaded.Setup().Seats[game.Side(move.Player)] == timeline.Person
		if !byPerson || !review.CouldBeSeen(before.Board(), move.Line) {
			continue
		}
		mistake, err := review.Judge(ctx, search, before, move.Line)
		if err != nil {
			return nil
		}
		if mistake != nil && mistake.Seen() {
			moments = append(moments, mistake)
		}
	}
	slices.SortFunc(moments, review.ByWorth)
	for _, mistake := range moments[:min(len(moments), mistakesPerGame)] {
		unit := secondTry(mistake.Before)
		unit.About = fmt.Sprintf("It cost %s, on %s.", wording.Count(mistake.Lost(), "triangle"), card.Date.Local().Format("2 Jan at 15:04"))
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
	goal, right := Goal{Until: UntilPoint}, "That gives nothing away against best play."
	if review.InOpening(before.Board()) { // only what is in plain view can be asked for
		goal, right = Goal{Until: UntilLine, Lenient: true}, "That makes no mistake that a person could see."
	}
	start := match.RecordOf(match.State{Game: before})
	start.Kind = kinds.Triangles.ID
	return challenge.NewPuzzle(gameID, ownPrefix+before.String(), fmt.Sprintf("Line %d again", before.Len()+1), challenge.Challenge{
		Words: challenge.Words{
			Say:   "This is from one of your games, and you are amber. The line that was drawn here cost triangles.",
			Do:    "Draw a better line.",
			Right: right,
		},
		Start: start, Goal: goal,
	})
}
