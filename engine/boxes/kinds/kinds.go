// Package kinds holds the two kinds of Boxes: a list of tokens that is watched, and a draft that is played.
package kinds

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"quartet/engine/boxes"
	"quartet/engine/boxes/draft"
	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// UsualNames are what the players are called until they have names.
var UsualNames = [2]string{"Player A", "Player B"}

// Classic is a list of tokens, which drop in its order.
var Classic = &kind.Rulebook[boxes.Played, boxes.Number]{
	ID: "classic", Rules: boxes.Rules{}, Given: true, Persons: UsualNames, QuickSize: 1500,
	Short:  &kind.ShortLink{Keys: []string{"tokens"}, Read: readTokens},
	First:  func(ctx context.Context, _ uint64) timeline.Record { return ListOf(ctx, boxes.Fibonacci(8)) },
	Result: func(game boxes.Played, _ timeline.Setup) kind.Result { return ResultAt(game.Last.After, true) },
}

func readTokens(ctx context.Context, values timeline.Terms) (timeline.Record, error) {
	tokens, err := boxes.ReadTokens(ctx, textfile.New("tokens", values["tokens"]))
	return ListOf(ctx, tokens), err
}

// ListOf returns a Classic game of tokens, at its start.
func ListOf(ctx context.Context, tokens []boxes.Number) timeline.Record {
	return timeline.Record{Moves: boxes.MovesOf(ctx, tokens), Place: &timeline.Place{}}
}

// ResultAt returns how the players stand at a table.
func ResultAt(table boxes.Table, over bool) kind.Result {
	return kind.ByScores(over, table.Scores[boxes.A].Rat(), table.Scores[boxes.B].Rat())
}

// Draft has its tokens face up, and the players pick among them.
var Draft = &kind.Rulebook[draft.Game, int]{
	ID: "draft", Rules: draft.Rules{}, Terms: []string{draft.DealTerm}, Persons: UsualNames,
	First: firstDraft, Think: pick,
	Apart:  &kind.Apart{Terms: []string{draft.DealTerm, CountTerm}, Drawn: draft.DealTerm, Draw: dealLike},
	Result: func(game draft.Game, _ timeline.Setup) kind.Result { return ResultAt(game.Table(), game.Over()) },
	Claim:  claimMargin, Awards: []library.Award{bestMargin},
}

// Deal returns a new draft of 6, 8 or 10 tokens from 1 to 25. It fails when ctx ends.
func Deal(ctx context.Context, tokens int, seed uint64, seats [2]timeline.Seat) (timeline.Record, error) {
	game, err := draft.Deal(ctx, tokens, seed)
	return recordOf(game, seed, seats), err
}

// CountTerm asks a room's host for a deal of so many tokens.
const CountTerm = "count"

// dealLike deals as many tokens as were asked for, or as the last deal had where it can, and otherwise eight.
func dealLike(ctx context.Context, like timeline.Terms, seed uint64) (timeline.Terms, error) {
	tokens := strings.Count(like[draft.DealTerm], ",") + 1
	if tokens != 6 && tokens != 10 {
		tokens = 8
	}
	if count := like[CountTerm]; count != "" {
		var err error
		if tokens, err = strconv.Atoi(count); err != nil {
			return nil, fmt.Errorf("its count, %s, is not a whole number", textfile.Quote(count))
		}
	}
	game, err := draft.Deal(ctx, tokens, seed)
	return draft.Terms(game.Deal()), err
}

// SmallDeal returns a new draft of six tokens from 1 to 9, at once.
func SmallDeal(seed uint64, seats [2]timeline.Seat) timeline.Record {
	return recordOf(draft.SmallDeal(seed), seed, seats)
}

func recordOf(game draft.Game, seed uint64, seats [2]timeline.Seat) timeline.Record {
	return timeline.Record{Setup: timeline.Setup{Terms: draft.Terms(game.Deal()), Seed: seed, Seats: seats}}
}

func firstDraft(_ context.Context, seed uint64) timeline.Record {
	return SmallDeal(seed, [2]timeline.Seat{timeline.Person, draft.Greedy.Seat()})
}

func pick(_ context.Context, game draft.Game, seat timeline.Seat, chance *rand.Rand) int {
	level, _ := draft.LevelOf(seat)
	return level.Choose(game.Options(), chance).Index
}

// widestMargin is five turns of the most that one can score, with dealt tokens of 25 in a blue box.
const widestMargin = 5 * (50*51/2 + 25)

// bestMargin is a person's best margin against each level. Saves have each under its name in marginKeys.
var (
	bestMargin = library.Award{Prefix: "boxes/margin/", Least: -widestMargin, Most: widestMargin}
	marginKeys = map[draft.Level]string{
		draft.Random: "Random", draft.Mouse: "Mouse", draft.Hare: "Hare", draft.Greedy: "Greedy",
		draft.Fox: "Fox", draft.Bear: "Bear", draft.Raven: "Raven", draft.Perfect: "Perfect",
	}
)

// BestMargin returns the player's record against a level, if they have one.
func BestMargin(records *library.Library, level draft.Level) (margin int, held bool) {
	return bestMargin.Best(records, marginKeys[level])
}

// Beaten reports whether the player has won a draft of their own against a level.
func Beaten(records *library.Library, level draft.Level) bool {
	margin, _ := BestMargin(records, level)
	return margin > 0
}

func claimMargin(game draft.Game, setup timeline.Setup) (library.Claim, bool) {
	side, rival, solo := setup.Solo()
	level, _ := draft.LevelOf(rival)
	scores := game.Table().Scores
	margin := int(math.Round(scores[side].Sub(scores[1-side]).Float()))
	if margin == 0 { // a win by a fraction is still a win
		margin = scores[side].Cmp(scores[1-side])
	}
	return bestMargin.Claim(marginKeys[level], margin), solo
}
