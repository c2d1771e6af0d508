package triangles

import (
	"fmt"

	"quartet/engine/triangles"
	"quartet/engine/triangles/review"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// showMe plays out a mistake's punishment, and then the better line.
type showMe struct {
	playback
	mistake *review.Mistake
	// remedy is set for the second part.
	remedy bool
}

func newShowMe(env contract.Env, mistake *review.Mistake, remedy bool) *showMe {
	s := &showMe{mistake: mistake, remedy: remedy}
	s.playback = newPlayback(env, mistake.Before, 1, mistake.Point(s.moves()))
	return s
}

func (s *showMe) moves() []triangles.Move {
	return ui.Either(s.remedy, s.mistake.Remedy, s.mistake.Punishment)
}

// tick leaves the end of the punishment on the board for long enough to be read.
func (s *showMe) tick() {
	const reading = 3 // seconds
	if s.playback.tick(); s.done() && !s.remedy && s.env.Stage().Now() > s.dueAt+reading {
		*s = *newShowMe(s.env, s.mistake, true)
	}
}

func (s *showMe) mark(p graph.Pen, g grid) {
	ui.Either(s.remedy, g.drawBetter, g.drawBlunder)(p, s.moves()[0].Line)
}

func (s *showMe) words(seats seating) string {
	text := seats.why(s.mistake)
	if s.remedy {
		text = "The ticked line " + review.Explain(s.mistake.Before.Board(), s.mistake.Better()) + "."
	}
	end := s.moves()[len(s.moves())-1].After
	outcome := review.Outcome(end.Size(), review.Lead(end, 0), seats.byPlayer())
	return fmt.Sprintf("%s With best play %s.", text, outcome)
}

// screen has a button for each part, and one to leave.
func (s *showMe) screen(seats seating, leave func()) layout.Screen {
	view := boardView{game: s.game, seating: seats, movedAt: s.movedAt, chains: true, overlay: s.mark}
	part := func(label string, remedy bool) ui.Button {
		return ui.Button{Label: label, Look: ui.Either(s.remedy == remedy, ui.Chosen, ui.Plain), OnTap: func() { *s = *newShowMe(s.env, s.mistake, remedy) }}
	}
	words := layout.Fill(120, func(n *graph.Node, r graph.Rect) {
		style := ui.Body.Sized(ui.Either(ui.Roomy(n), 18.0, 15))
		r.H = min(r.H, style.Height(s.words(seats), r.W-28)+28)
		n.Child(s.remedy, graph.Rect{}).News = ui.Either(s.remedy, "The better line, played out. ", "The punishment, played out. ") + s.words(seats)
		n.Block(s.words(seats), ui.Panel(n.Pen, r, ""), style)
	})
	return layout.Screen{
		Stage: view.build, Seats: new(seats.cards(s.game, "To move")), Aside: words,
		Heading: view.banner(ui.Either(s.remedy, "The better line", "The punishment"), ui.Either(s.remedy, ui.Good, ui.Danger)),
		Actions: layout.Buttons(part("Punishment", false), part("Better line", true),
			ui.Button{Label: "Done", Look: ui.Primary, Keys: ui.Keys("Escape", "Enter"), OnTap: leave}),
	}
}
