// Package course holds the lessons and puzzles of Boxes, and their judges.
package course

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"quartet/assets"
	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/challenge"
	"quartet/engine/library/daily"
	"quartet/engine/timeline"
)

const game = "boxes"

// Boxes is all that the game sets.
var Boxes = &challenge.Course{
	Game:    game,
	Lessons: challenge.ReadLessons[Goal](game, assets.BoxesLessons),
	Puzzles: sync.OnceValue(readPuzzles),
	Daily: func(ctx context.Context, day daily.Day, level daily.Level) (challenge.Unit, error) {
		dealt, err := draft.Puzzle(ctx, day.Seed(), level)
		return challenge.NewDaily(game, day, level, winDraft(dealt.Deal())), err
	},
}

func readPuzzles() (units []challenge.Unit) {
	type puzzle struct {
		Title string
		Deal  []int
	}
	for i, written := range challenge.Decode[[]puzzle](assets.DraftPuzzles) {
		unit := challenge.NewPuzzle(game, challenge.PuzzleID(i), written.Title, winDraft(written.Deal))
		unit.About = "Tokens " + spaced(written.Deal)
		units = append(units, unit)
	}
	return units
}

func spaced(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

func winDraft(deal []int) challenge.Challenge {
	return challenge.Challenge{
		Words: challenge.Words{
			Say: "You pick first, against an opponent who makes no mistakes. Only one first pick wins.",
			Do:  "Win the draft.",
		},
		Start: timeline.Record{Label: timeline.Label{Kind: kinds.Draft.ID}, Setup: timeline.Setup{Terms: draft.Terms(deal)}},
		Goal:  Goal{Ask: AskWin},
	}
}

// Goal is what a challenge of Boxes asks for.
type Goal struct {
	Ask Ask
	// Choices are the scores to choose among.
	Choices []string
}

// Ask is a kind of question.
type Ask string

// The first two are about the last token of a classic game, and the third starts from a draft.
const (
	AskBox   Ask = "box"   // which box takes it?
	AskScore Ask = "score" // what does it score?
	AskWin   Ask = "win"   // win against best play
)

// Begin implements challenge.Goal. The attempt is a Drafting or a Prediction.
func (g Goal) Begin(start timeline.Record, work string) (challenge.Attempt, error) {
	if g.Ask == AskWin {
		return beginDrafting(start, work)
	}
	return beginPrediction(g, start, work)
}
