package kinds

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/engine/library"
	"quartet/engine/pace"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/match"
)

// Each award holds a person's scores against the levels, on the standard board.
//
// Wins are not kept as a count, which two windows or a merged backup would get wrong. Each game has a
// record of its own, named after its lines, so it is counted once however often it is met, and outlasts the game.
var (
	bestScore = scores("triangles/score/")
	// playedScore is given as a game ends. foundScore is for a game that was saved before those were given.
	playedScore = scores("triangles/played/")
	foundScore  = scores("triangles/found/")
	// loneScore is a best score from those days, for which no game has been counted.
	loneScore = scores("triangles/lone/")

	awards = []library.Award{bestScore, playedScore, foundScore, loneScore}
)

func scores(prefix string) library.Award {
	return library.Award{Prefix: prefix, Most: triangles.Standard().Triangles()}
}

// RivalIn returns the level that a lone person faces, and the person's side.
func RivalIn(setup timeline.Setup) (rival bots.Level, person int, is bool) {
	person, seat, solo := setup.Solo()
	rival, isLevel := match.LevelOf(seat)
	return rival, person, solo && isLevel
}

func claimScore(game match.State, setup timeline.Setup) (library.Claim, bool) {
	rival, person, is := RivalIn(setup)
	counts := is && game.Board().Size() == triangles.Standard()
	return bestScore.Claim(rival.String(), game.Board().Score(game.Player(person))), counts
}

// Outcome is how a finished game against a level ended. The zero Outcome is that of any other game.
type Outcome struct {
	name   string
	score  int
	origin timeline.Origin
}

// OutcomeOf looks at a game's main line, whichever is shown.
func OutcomeOf(game Game) Outcome {
	end, setup := game.At(game.End(game.Main())), game.Setup()
	claim, counts := claimScore(end, setup)
	if !counts || !end.Board().Over() {
		return Outcome{}
	}
	rival, person, _ := RivalIn(setup)
	digest := sha256.Sum256(fmt.Append(nil, setup.Seed, end.Player(person), end.Game))
	return Outcome{fmt.Sprintf("%v/%x", rival, digest[:5]), claim.Value, game.Label().Origin}
}

// SavedOutcomes is OutcomeOf for some of Your games, leaving out any that cannot be read. It is for off the game loop.
func SavedOutcomes(ctx context.Context, games *library.Library, ids []string) (outcomes []Outcome) {
	breather := pace.New(ctx)
	for _, id := range ids {
		if breather.Breathe() != nil {
			break
		}
		record, err := games.Game(id)
		if _, _, is := RivalIn(record.Setup); err != nil || !is {
			continue
		}
		if game, err := Triangles.Load(ctx, record, nil); err == nil {
			outcomes = append(outcomes, OutcomeOf(game))
		}
	}
	return outcomes
}

// CountPlayed adds a game that has just ended to the player's record, if it was their own.
func (o Outcome) CountPlayed(records *library.Library) { o.count(records, playedScore) }

// CountFound is CountPlayed for a saved game, which may have been counted before.
func (o Outcome) CountFound(records *library.Library) { o.count(records, foundScore) }

func (o Outcome) count(records *library.Library, award library.Award) {
	if _, counted := playedScore.Best(records, o.name); o.name != "" && !counted {
		rival, _, _ := strings.Cut(o.name, "/")
		records.Grant(o.origin, award.Claim(o.name, o.score), bestScore.Claim(rival, o.score))
	}
}

// KeepLoneScores notes each best score that no counted game explains, so that it still counts once it has been bettered.
func KeepLoneScores(records *library.Library) {
	for _, level := range bots.Levels() {
		if best, held := bestScore.Best(records, level.String()); held && !slices.Contains(scoresAgainst(records, level), best) {
			records.Grant(timeline.Own, loneScore.Claim(level.String()+"/"+strconv.Itoa(best), best))
		}
	}
}

// scoresAgainst returns the player's score in each game that has been counted.
func scoresAgainst(records *library.Library, level bots.Level) (all []int) {
	folder := level.String() + "/"
	games, found := playedScore.All(records, folder), map[int]bool{}
	for name, score := range foundScore.All(records, folder) {
		games[name], found[score] = score, true
	}
	for _, score := range games {
		all = append(all, score)
	}
	for _, score := range loneScore.All(records, folder) {
		if !found[score] { // or else its game has turned up
			all = append(all, score)
		}
	}
	return all
}

// Tally is the player's record against a level.
type Tally struct{ Wins, Ties, Losses int }

// TallyAgainst counts the player's own games on the standard board.
func TallyAgainst(records *library.Library, level bots.Level) (tally Tally) {
	for _, score := range scoresAgainst(records, level) {
		switch lead := 2*score - triangles.Standard().Triangles(); {
		case lead > 0:
			tally.Wins++
		case lead < 0:
			tally.Losses++
		default:
			tally.Ties++
		}
	}
	return tally
}

// BestScore returns the most triangles that the player has taken in a game against a level.
func BestScore(records *library.Library, level bots.Level) int {
	best, _ := bestScore.Best(records, level.String())
	return best
}

// StrongestBeaten returns the highest level that the player has beaten, if there is one.
func StrongestBeaten(records *library.Library) (bots.Level, bool) {
	for _, level := range slices.Backward(bots.Levels()) {
		if 2*BestScore(records, level) > triangles.Standard().Triangles() {
			return level, true
		}
	}
	return 0, false
}

// NextRival returns the level above the strongest that has been beaten. There is none above Perfect.
func NextRival(records *library.Library) (bots.Level, bool) {
	beaten, some := StrongestBeaten(records)
	if !some {
		return bots.Random, true
	}
	return beaten + 1, beaten < bots.Perfect
}
