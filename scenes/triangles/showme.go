package triangles

import (
	"fmt"

	"quartet/engine/triangles"
	"quartet/engine/triangles/review"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// showMe plays out a mistake's punishment, and then the better line.
type showMe struct {
	board.Playback
	env     contract.Env
	mistake *review.Mistake
	// remedy is set for the second part.
	remedy bool
}

func newShowMe(env contract.Env, mistake *review.Mistake, remedy bool) *showMe {
	s := &showMe{env: env, mistake: mistake, remedy: remedy}
	s.Playback = board.NewPlayback(env, mistake.Before, 1, mistake.Point(s.moves()))
	return s
}

func (s *showMe) moves() []triangles.Move {
	return ui.Either(s.remedy, s.mistake.Remedy, s.mistake.Punishment)
}

// tick leaves the end of the punishment on the board for long enough to be read.
func (s *showMe) tick() {
	const reading = 3 // seconds
	s.Tick()
	if s.Done() && !s.remedy && s.env.Stage().Now() > s.DueAt+reading {
		*s = *newShowMe(s.env, s.mistake, true)
	}
}

func (s *showMe) words(seats board.Seating) string {
	text := seats.Why(s.mistake)
	if s.remedy {
		text = "The ticked line " + review.Explain(s.mistake.Before.Board(), s.mistake.Better()) + "."
	}
	end := s.moves()[len(s.moves())-1].After
	outcome := review.Outcome(end.Size(), review.Lead(end, 0), seats.ByPlayer())
	return fmt.Sprintf("%s With best play %s.", text, outcome)
}

// screen has a button for each part, and one to leave.
func (s *showMe) screen(seats board.Seating, leave func()) layout.Screen {
	view := board.View{Game: s.Game, Seating: seats, MovedAt: s.MovedAt, Chains: true}
	heading, colour, first := "The punishment", ui.Danger, s.moves()[0].Line
	if s.remedy {
		heading, colour, view.Better = "The better line", ui.Good, &first
	} else {
		view.Blunder = &first
	}
	part := func(label string, remedy bool) ui.Button {
		return ui.Button{Label: label, Look: ui.ChosenIf(s.remedy == remedy), OnTap: func() { *s = *newShowMe(s.env, s.mistake, remedy) }}
	}
	words := layout.Fill(120, func(n *graph.Node, r graph.Rect) {
		style := ui.Body.Sized(ui.Either(ui.Roomy(n), 18.0, 15))
		r.H = min(r.H, style.Height(s.words(seats), r.W-28)+28)
		n.Child(s.remedy, graph.Rect{}).News = heading + ", played out. " + s.words(seats)
		n.Block(s.words(seats), ui.Panel(n.Pen, r, ""), style)
	})
	return layout.Screen{
		Stage: view.Build, Seats: new(seats.Cards(s.Game, "To move")), Aside: words,
		Heading: view.Banner(heading, colour),
		Actions: layout.Buttons(part("Punishment", false), part("Better line", true),
			ui.Button{Label: "Done", Look: ui.Primary, Keys: ui.Keys("Escape", "Enter"), OnTap: leave}),
	}
}
