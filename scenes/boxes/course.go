package boxes

import (
	"context"

	"quartet/engine/boxes"
	"quartet/engine/boxes/course"
	"quartet/engine/boxes/draft"
	"quartet/engine/challenge"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
)

var lessons = &learn.Course{
	Course: course.Boxes, Today: "Find the only first pick that wins a draft.",
	Shelf: learn.Shelf{Title: "Drafts", Noun: "Draft", Solved: "drafts won", About: func() string { return "In each, only one first pick wins." }},
	Open:  openExercise, Picture: drawChallenge,
}

func openExercise(env contract.Env, attempt challenge.Attempt) learn.Exercise {
	if _, isDraft := attempt.(course.Drafting); isDraft {
		return &drafting{env: env}
	}
	return &predicting{env: env}
}

// drawChallenge shows the table once all of its tokens have dropped in their order.
func drawChallenge(p graph.Pen, c challenge.Challenge) {
	tokens, _ := boxes.ReadTokens(context.Background(), textfile.File{Text: c.Start.Moves + c.Start.Terms[draft.DealTerm]}) // it has one or the other
	turns := boxes.Play(tokens)
	table.DrawSmall(p, turns[len(turns)-1].After)
}
