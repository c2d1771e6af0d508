package boxes

import (
	"context"
	"fmt"
	"math"

	"quartet/engine/boxes"
	"quartet/engine/boxes/draft"
	"quartet/engine/library"
	"quartet/engine/text/textfile"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var usualNames = [2]string{"Player A", "Player B"}

// tossPause lets a token land and be read before the next is thrown unasked.
const tossPause = flightTime + scoringTime

var classicBook = &session.Rulebook[boxes.Played, boxes.Number]{
	ID: "classic", Title: "Boxes: Classic", Rules: boxes.Rules{}, Given: true, Persons: usualNames, Pause: tossPause, QuickSize: 1500,
	Short: &contract.ShortLink{Keys: []string{"tokens"}, Read: func(ctx context.Context, values timeline.Terms) (timeline.Record, error) {
		tokens, err := boxes.ReadTokens(ctx, textfile.New("tokens", values["tokens"]))
		return listOf(ctx, tokens), err
	}},
	First: func(ctx context.Context, _ uint64) timeline.Record { return listOf(ctx, boxes.Fibonacci(8)) },
	Result: func(game boxes.Played, _ timeline.Setup, names [2]string) string {
		return verdict(game.Last.After, names) + ", with " + wording.Count(game.Turns, "token")
	},
	Picture: func(p graph.Pen, game boxes.Played) { drawTable(p, game.Last.After) },
}

// listOf returns a game of tokens, at its start.
func listOf(ctx context.Context, tokens []boxes.Number) timeline.Record {
	return timeline.Record{Moves: boxes.MovesOf(ctx, tokens), Place: &timeline.Place{}}
}

var draftBook = &session.Rulebook[draft.Game, int]{
	ID: "draft", Title: "Boxes: Draft", Rules: draft.Rules{}, Terms: []string{draft.DealTerm}, Persons: usualNames, Pause: tossPause,
	SlowFirst: true, First: func(ctx context.Context, seed uint64) timeline.Record {
		record, _ := deal(ctx, 8, seed, [2]timeline.Seat{timeline.Person, draft.Greedy.Seat()}) // it fails only when the answer is dropped
		return record
	},
	Result: func(game draft.Game, _ timeline.Setup, names [2]string) string {
		if !game.Over() {
			return fmt.Sprintf("Unfinished: %d of %d tokens picked", len(game.Picks()), len(game.Deal()))
		}
		return verdict(game.Table(), names)
	},
	Picture: func(p graph.Pen, game draft.Game) { drawTable(p, game.Table()) },
	Claim: func(game draft.Game, setup timeline.Setup) (library.Claim, bool) {
		side, rival, challenge := setup.Challenge()
		level, _ := draft.LevelOf(rival)
		scores := game.Table().Scores
		return bestMargin.Claim(level.String(), int(math.Round(scores[side].Sub(scores[1-side]).Float()))), challenge
	},
}

func deal(ctx context.Context, tokens int, seed uint64, seats [2]timeline.Seat) (timeline.Record, error) {
	game, err := draft.Deal(ctx, tokens, seed)
	return timeline.Record{Setup: timeline.Setup{Terms: draft.Terms(game.Deal()), Seed: seed, Seats: seats}}, err
}

func verdict(table boxes.Table, names [2]string) string {
	leader, led := table.Leader()
	if !led {
		return "A tie at " + show(table.Scores[leader])
	}
	return names[leader] + " wins by " + show(table.Scores[leader].Sub(table.Scores[1-leader]))
}

// widestMargin is five turns of the most that one can score, with dealt tokens of 25 in a blue box.
const widestMargin = 5 * (50*51/2 + 25)

// bestMargin is a person's best margin against each level.
var bestMargin = library.Award{Prefix: "boxes/margin/", Least: -widestMargin, Most: widestMargin}

// progress counts the levels that have been beaten.
func progress(records *library.Library) (words string, share float64) {
	for _, level := range draft.Levels() {
		if margin, held := bestMargin.Best(records, level.String()); held {
			words = fmt.Sprintf("Best: %+d against %v", margin, level)
			share += ui.Either(margin > 0, 1/float64(len(draft.Levels())), 0)
		}
	}
	return words, share
}
