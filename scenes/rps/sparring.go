package rps

import (
	"fmt"

	"quartet/engine/rps"
	"quartet/engine/rps/champion"
	"quartet/engine/rps/machine"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	learn "quartet/scenes/app/oldlearn"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

// sparring lets a way of playing meet the champion for many rounds.
type sparring struct {
	challenge
	trial
	chosen string
	hinted bool
}

// drawnWithin is nearly six times the spread of a random player's average over a trial.
const drawnWithin = 0.15

func newSparring(env contract.Env, c challenge, work string) *sparring {
	e := &sparring{challenge: c, trial: trial{env: env}}
	for _, style := range c.Styles {
		if style.Title == work {
			e.choose(style)
		}
	}
	return e
}

func (e *sparring) choose(s style) {
	chance := timeline.Chance(e.env.Seed())
	var player rps.Opponent
	if m, err := machine.Parse(s.Plays); err == nil {
		player = machine.NewPlayer(m)
	} else {
		player, _ = opponents.New(s.Plays, 1, chance) // a test has played it
	}
	e.chosen = s.Title
	e.run(player, champion.New(chance), nash.Standard().Human)
}

func (e *sparring) held() bool   { return e.settled() && e.average() > -drawnWithin }
func (e *sparring) Work() string { return ui.Either(e.held(), e.chosen, "") }
func (e *sparring) Tick(float64) {}
func (e *sparring) Hint()        { e.hinted = true }
func (e *sparring) Retry()       { e.chosen = ""; e.clear() }

func (e *sparring) Verdict() learn.Verdict {
	switch {
	case !e.begun():
		return learn.Verdict{Hinted: e.hinted, Text: ui.Either(e.hinted, "It can only beat what it can predict. Which of these has no pattern at all?", "")}
	case !e.settled():
		return learn.Verdict{Standing: learn.Busy}
	case e.held():
		return learn.Verdict{Standing: learn.Right, Text: fmt.Sprintf("That averaged %s, a draw but for luck.", twoPlaces(e.average()))}
	}
	return learn.Verdict{Standing: learn.Wrong, Text: fmt.Sprintf("That averaged %s a round. The champion found the rule, and played what beats it.", twoPlaces(e.average()))}
}

func (e *sparring) Screen(*graph.Node) layout.Screen {
	styles := layout.Fill(0, func(n *graph.Node, r graph.Rect) {
		r = graph.Around(r.Centre(), r.W, min(r.H, 64*float64(len(e.Styles))))
		for i, row := range r.Grid(1, len(e.Styles), ui.Gap) {
			style := e.Styles[i]
			ui.Button{Label: style.Title, Look: ui.Either(style.Title == e.chosen, ui.Chosen, ui.Plain), OnTap: func() { e.choose(style) }}.Build(n, row)
		}
	})
	return layout.Screen{Stage: func(n *graph.Node, r graph.Rect) { buildLab(n, r, styles, layout.Fill(120, e.build)) }}
}
