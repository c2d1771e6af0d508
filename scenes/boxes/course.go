package boxes

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"quartet/assets"
	"quartet/engine/boxes"
	"quartet/engine/boxes/draft"
	"quartet/engine/library/daily"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/graph"
)

var course = &learn.Course{
	Game: "boxes", Lessons: learn.Lessons[question](assets.BoxesLessons),
	Puzzles: learn.Shelf{
		Title: "Drafts", Noun: "Draft", Solved: "drafts won", About: func() string { return "In each, only one first pick wins." },
		Units: sync.OnceValue(func() (units []learn.Unit) {
			for i, puzzle := range learn.Decode[[]draftPuzzle](assets.DraftPuzzles) {
				unit := learn.Puzzle(i, puzzle.Title, puzzleWords, question{Ask: askPick, Tokens: puzzle.Deal})
				unit.About = "Tokens " + strings.Trim(fmt.Sprint(puzzle.Deal), "[]")
				units = append(units, unit)
			}
			return units
		}),
	},
	Daily: func(ctx context.Context, day daily.Day) learn.Step {
		game, _ := draft.Puzzle(ctx, day.Seed()) // it fails only when the answer is dropped
		return learn.Step{Words: puzzleWords, Start: question{Ask: askPick, Tokens: game.Deal()}.Start}
	},
}

type draftPuzzle struct {
	Title string
	Deal  []int
}

var puzzleWords = learn.Words{
	Say: "You pick first, against an opponent who makes no mistakes. Only one first pick wins.",
	Do:  "Win the draft.",
}

// question is an exercise of Boxes.
type question struct {
	Ask ask
	// Tokens are a deal; or else a list, all of which has been dropped but the last.
	Tokens []int
	// Choices are the scores to choose among.
	Choices []string
}

type ask string

const (
	askBox   ask = "box"   // which box takes the last token?
	askScore ask = "score" // what does it score?
	askPick  ask = "pick"  // win the draft
)

func (q question) turns() []boxes.Turn {
	tokens := make([]boxes.Number, len(q.Tokens))
	for i, token := range q.Tokens {
		tokens[i] = boxes.Whole(int64(token))
	}
	return boxes.Play(tokens)
}

func (q question) Picture(p graph.Pen) { drawTable(p, q.turns()[len(q.Tokens)-1].After) }

func (q question) Start(env contract.Env, work string) learn.Exercise {
	if q.Ask == askPick {
		return newDrafting(env, q, work)
	}
	return newPredicting(env, q, work)
}
