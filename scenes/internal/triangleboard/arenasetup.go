//go:build !js

package triangleboard

import (
	"errors"
	"strings"

	"quartet/engine/triangles"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
)

func parseStart(text string) (triangles.Game, error) {
	game, err := triangles.ParseGame(text)
	switch {
	case err == nil && game.Board().Size() != triangles.Standard():
		err = errors.New("bots play only on the 4×4 board")
	case err == nil && game.Board().Over():
		err = errors.New("that game is over; take some lines off its end")
	}
	return game, err
}

func (s *arena) setUp(setup hosting) {
	position := ui.NewBuffer(strings.Trim(setup.start.String(), "-"))
	use := func(game triangles.Game) func() { return func() { position.Set(strings.Trim(game.String(), "-")) } }
	var problem error
	s.env.Show(&ui.Dialog{
		Title: "Set up a match", Width: 520,
		Body: func(n *graph.Node) float64 {
			r := n.Bounds
			for side, chosen := range setup.seats {
				about := "A bot that connects. The first to connect moves first."
				if chosen != socket {
					about = chosen.describe(triangles.Standard())
				}
				buildSeatChoice(n, &r, side, about, ui.Choice{
					Options: append([]string{"Socket"}, seatTitles(triangles.Standard())...), Chosen: int(chosen - socket),
					OnChoose: func(i int) { setup.seats[side] = seat(i) + socket },
				})
			}
			ui.Stepper{Label: "Port", Value: setup.port, Min: 0, Max: 65535, Fine: true, OnChange: func(v int) { setup.port = v }}.Build(n, r.CutTop(ui.Target, 4))
			ui.Checkbox{Label: "Admit bots from other machines", On: setup.public, OnChange: func(on bool) { setup.public = on }}.Build(n, r.CutTop(ui.Target, 4))
			n.Label("Lines to start from, if any", r.CutTop(20, 6), ui.Caption)
			ui.TextBox{Name: "Start", Buffer: position, Env: s.env, Invalid: problem != nil}.Build(n, r.CutTop(ui.Target, ui.Gap))
			if problem != nil {
				r.CutTop(n.Paragraph(ui.Sentence(problem.Error()), r, ui.Note.In(ui.Danger)), ui.Gap)
			}
			ui.Row(n, r.CutTop(ui.Target, 0),
				ui.Button{Label: "Empty", OnTap: use(triangles.Game{})},
				ui.Button{Label: "Where it stopped", Disabled: s.game.Len() == 0 || s.game.Board().Over(), OnTap: use(s.game)},
				ui.Button{Label: "As in Review", Disabled: s.review.cursor == 0, OnTap: use(s.review.game.Until(s.review.cursor))},
			)
			return r.Y - n.Bounds.Y
		},
		Actions: func() []ui.Button {
			setup.start, problem = parseStart(position.String())
			return []ui.Button{{Label: "Host", Look: ui.Primary, Keys: ui.Keys("Enter"), Disabled: problem != nil, OnTap: func() { s.env.Dismiss(); s.host(setup) }}}
		},
	})
}
