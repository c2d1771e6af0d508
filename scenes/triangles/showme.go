package triangles

import (
	"quartet/engine/triangles"
	"quartet/engine/triangles/review"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/triangles/board"
)

// showMe steps through a mistake's punishment, and then through the better line.
type showMe struct {
	board.Playback
	env              contract.Env
	mistake          *review.Mistake
	onLeave, onLearn func()
	// parts are the punishment and the remedy. part and step say where we are in them.
	parts      [2]shownPart
	part, step int
}

type shownPart struct {
	moves []triangles.Move
	count board.Count
	steps []review.Step
}

const punishmentPart, remedyPart = 0, 1

func newShowMe(env contract.Env, mistake *review.Mistake, names [2]string) *showMe {
	s := &showMe{env: env, mistake: mistake}
	for i, moves := range [][]triangles.Move{mistake.Punishment, mistake.Remedy} {
		s.parts[i] = shownPart{moves, countOf(mistake, moves), mistake.Steps(moves, names)}
	}
	s.playTo(punishmentPart, 1)
	return s
}

// jumpTo shows a step at once.
func (s *showMe) jumpTo(part, step int) {
	s.part, s.step = part, step
	game := s.mistake.Before
	for _, move := range s.parts[part].moves[:s.parts[part].steps[step].Lines] {
		game, _ = game.Play(move.Line) // they were played from there
	}
	s.Playback = board.NewPlayback(s.env, game, 0, nil)
}

// playTo draws a step's lines one by one, from the step before.
func (s *showMe) playTo(part, step int) {
	s.jumpTo(part, step-1)
	steps := s.parts[part].steps
	s.step, s.Waiting = step, s.parts[part].moves[steps[step-1].Lines:steps[step].Lines]
}

func (s *showMe) lastStep(part int) int { return len(s.parts[part].steps) - 1 }

func (s *showMe) forward() {
	if s.step < s.lastStep(s.part) {
		s.playTo(s.part, s.step+1)
	} else {
		s.jumpTo(remedyPart, 0)
	}
}

func (s *showMe) back() {
	if s.step > 0 {
		s.jumpTo(s.part, s.step-1)
	} else {
		s.jumpTo(punishmentPart, s.lastStep(punishmentPart))
	}
}

func (s *showMe) caption() string {
	caption := s.parts[s.part].steps[s.step].Caption
	if s.part == remedyPart && s.step == 0 {
		caption += " The ticked line " + review.Explain(s.mistake.Before.Board(), s.mistake.Better()) + "."
	}
	return caption
}

func (s *showMe) screen(n *graph.Node, seats board.Seating) layout.Screen {
	part := s.parts[s.part]
	step, first := part.steps[s.step], part.moves[0].Line
	view := board.View{Game: s.Game, Seating: seats, MovedAt: s.MovedAt, Count: part.count, Chains: true}
	view.Count.Lit = step.Turns
	heading, colour := "The punishment", ui.Danger
	if s.part == remedyPart {
		heading, colour, view.Better = "The better line", ui.Good, &first
	} else if s.Game.Board().Has(first) {
		view.Blunder = &first
	}
	strip := board.Strip{Count: view.Count, Seating: seats, Name: "The count", Reached: step.Turns}
	strip.OnPoint = func(turn int) { s.jumpTo(s.part, min(turn, s.lastStep(s.part))) }
	style := ui.Body.Sized(14)
	told := words(s.caption(), 4*style.Leading(), style)
	if ui.FormOf(n) == ui.Wide {
		told = layout.Fill(0, s.buildCaptions)
	}
	panel := layout.Panel(layout.Column(layout.If(len(part.count.Turns) > 0, layout.Sized(0, board.StripHeight, strip.Build)), told))
	screen := layout.Screen{Stage: view.Build, Aside: panel, Heading: view.Banner(heading, colour), Actions: s.actions(n)}
	if ui.FormOf(n) != ui.Short {
		screen.Seats = new(seats.Cards(s.Game, "To move"))
	}
	return screen
}

// buildCaptions shows the step's caption, under as many of the earlier ones as fit.
func (s *showMe) buildCaptions(n *graph.Node, r graph.Rect) {
	latest, earlier := ui.Strong.Sized(ui.Either(ui.Roomy(n), 19.0, 16)), ui.Note.Sized(14)
	steps := s.parts[s.part].steps
	first, room := s.step, r.H-latest.Height(s.caption(), r.W)
	for ; first > 1; first-- {
		room -= earlier.Height(steps[first-1].Caption, r.W) + ui.Gap
		if room < 0 {
			break
		}
	}
	for _, step := range steps[first:s.step] {
		r.CutTop(n.Paragraph(step.Caption, r, earlier), ui.Gap)
	}
	n.Paragraph(s.caption(), r, latest)
}

func (s *showMe) actions(n *graph.Node) layout.Part {
	atStart, atEnd := s.part == punishmentPart && s.step == 0, s.part == remedyPart && s.step == s.lastStep(remedyPart)
	part := func(label string, part int) ui.Button {
		return ui.Button{Label: label, Look: ui.ChosenIf(s.part == part), OnTap: func() { s.playTo(part, 1) }}
	}
	parts := []ui.Button{part("Punishment", punishmentPart), part("Better line", remedyPart), {Label: "Lesson", OnTap: s.onLearn}}
	steps := []ui.Button{
		{Label: "Back", Keys: ui.Keys("Left", "Up"), Repeats: true, Disabled: atStart, OnTap: s.back},
		{Label: "Next", Look: ui.Primary, Keys: ui.Keys("Right", "Down", " "), Repeats: true, Disabled: atEnd, OnTap: s.forward},
		{Label: "Done", Look: ui.Either(atEnd, ui.Primary, ui.Plain), Keys: ui.Keys("Escape"), OnTap: s.onLeave},
	}
	if ui.FormOf(n) == ui.Wide {
		return layout.Buttons(append(parts, steps...)...)
	}
	return layout.Column(layout.Buttons(parts...), layout.Buttons(steps...))
}
