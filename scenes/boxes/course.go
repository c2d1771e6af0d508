package boxes

import (
	"context"

	"quartet/engine/boxes"
	"quartet/engine/boxes/course"
	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/challenge"
	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
)

var lessons = &learn.Course{
	Course: course.Boxes, Today: "Find the only first pick that wins a draft.",
	Journey: course.Journey, Noun: "Draft", Solved: "drafts won", Rival: presentRival,
	World: learn.World{Road: graph.Hex(0x8A5A34), Ornament: drawCog},
	Open:  openExercise, Picture: drawChallenge,
}

func openExercise(env contract.Env, attempt challenge.Attempt) learn.Exercise {
	if _, isDraft := attempt.(course.Drafting); isDraft {
		return &drafting{env: env}
	}
	return &predicting{env: env}
}

// drawChallenge shows the table once all of its tokens have dropped in their order.
func drawChallenge(p graph.Pen, unit challenge.Unit) {
	c := unit.Steps[0]
	tokens, _ := boxes.ReadTokens(context.Background(), textfile.File{Text: c.Start.Moves + c.Start.Terms[draft.DealTerm]}) // it has one or the other
	turns := boxes.Play(tokens)
	table.DrawSmall(p, turns[len(turns)-1].After)
}

func presentRival(seat timeline.Seat) (art.Who, string) {
	level, _ := draft.LevelOf(seat)
	return table.WhoIs(level), ""
}

var cog = graph.NewArt(
	graph.Part{Path: art.Spiky(12, 40, 31, 0), Fill: art.Brass.Rounded(), Stroke: art.Brass.Shade, Width: 4},
	graph.Part{Path: graph.Oval(0, 0, 13, 13), Fill: graph.Flat(art.Ink), Stroke: art.Brass.Shade, Width: 4},
)

func drawCog(p graph.Pen, number int) {
	p.Faded(0.4).Figure(cog, graph.Pt{}, 1, float64(number), graph.White)
}

// meet goes on with the draft against a rival of the journey, or deals one.
func (s *draftTab) meet(rival timeline.Seat) {
	s.env.Turn(draftID)
	s.game.WhenReady(func() {
		seats := [2]timeline.Seat{timeline.Person, rival}
		if s.game.Setup().Seats != seats || s.game.Label().Origin != timeline.Own || s.game.After(s.game.Len()).Over() {
			s.game.Begin(kinds.SmallDeal(s.env.Seed(), seats))
		}
	})
}

// lead points the card of a draft against a rival along the journey.
func (s *draftTab) lead(card *ui.Result) {
	if side, rival, solo := s.game.Setup().Solo(); solo {
		s.journey.Lead(card, rival, s.game.Result().Leader == side)
	}
}
