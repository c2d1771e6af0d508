package rps

import (
	"quartet/engine/rps"
	"quartet/engine/rps/course"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/engine/timeline"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
	"quartet/scenes/rps/arena"
)

// mixTrial is the dialog in which a mix plays on the lab's table. It leaves the match as it is.
type mixTrial struct {
	*strategyTab
	trial arena.Trial
	rival int
}

// The rivals that a mix can meet, in the order that they are offered.
const tickedRival, bestReplyRival = 0, 1

func (s *strategyTab) tryMix() {
	t := &mixTrial{strategyTab: s, trial: arena.Trial{Window: s.env}, rival: tickedRival}
	s.env.Show(&ui.Dialog{
		Title: "Try a mix", Width: 760, Body: t.buildBody, OnClose: t.trial.Clear,
		Actions: t.runButtons,
	})
}

// mix is nil while no move has a part.
func (t *mixTrial) mix() nash.Mix {
	if t.lab().HasHands() {
		return t.tried.Mix()
	}
	return nash.MixOf(t.parts[:len(t.lab().Moves[0])])
}

func (t *mixTrial) runButtons() []ui.Button {
	button := t.trial.Button(t.run)
	button.Disabled = t.mix() == nil
	return []ui.Button{button}
}

// buildParts stands in for the triangle on a table of other moves.
func (t *mixTrial) buildParts(n *graph.Node, r graph.Rect) {
	const most = 99
	mix := t.mix()
	for move, name := range t.lab().Moves[0] {
		row := r.CutTop(ui.Target, 4)
		share := row.CutRight(48, 4)
		if mix != nil {
			n.Label(mix[move].RatString(), share, ui.Strong.In(art.Amber.Light).Right())
		}
		ui.Stepper{Label: name, Value: t.parts[move], Max: most, Fine: true, OnChange: func(parts int) {
			t.parts[move] = parts
			t.trial.Clear()
		}}.Build(n.Child(move, row), row)
	}
}

func (t *mixTrial) run() {
	lab, chance := t.lab(), timeline.Chance(t.env.Seed())
	var cpu rps.Opponent = opponents.NewMixer(lab.Ticked, lab.OnlyOne, lab.Game, chance)
	if t.rival == bestReplyRival {
		replies := make([]int, len(lab.Moves[1]))
		for _, move := range lab.BestReplies(1, t.mix()) {
			replies[move] = 1
		}
		cpu = opponents.Blind{Mix: nash.MixOf(replies), Chance: chance}
	}
	t.trial.Run([2]rps.Opponent{opponents.Blind{Mix: t.mix(), Chance: chance}, cpu}, lab.Human)
}

func (t *mixTrial) tickedName() string {
	switch ticked := t.lab().Ticked; len(ticked) {
	case 0:
		return opponents.Random.String()
	case 1:
		return ticked[0].String()
	}
	return "Those ticked"
}

func (t *mixTrial) buildBody(n *graph.Node) float64 {
	picker := arena.MixPicker{Set: t.tried, OnChange: func(mix course.Twelfths) {
		t.tried = mix
		t.trial.Clear()
	}}
	rival := ui.Choice{ID: "rival", Options: []string{t.tickedName(), "Its best reply"}, Chosen: t.rival, OnChoose: func(i int) {
		t.rival = i
		t.trial.Clear()
	}}
	announce(n, "rival", "Its opponent: "+rival.Options[t.rival]+".")
	outcome := layout.Column(layout.Sized(0, ui.Target, rival.Build), layout.Fill(110, t.trial.Build))
	if !t.lab().HasHands() {
		return t.placeWithParts(n, outcome)
	}
	height := map[ui.Form]float64{ui.Wide: 320, ui.Upright: 460, ui.Short: 200}[ui.FormOf(n)]
	about := layout.Text("Drag the ball to set your mix, and choose what it plays against. Your match is not affected.", ui.Body)
	return layout.Place(n, layout.Column(about, layout.Sized(0, height, func(n *graph.Node, r graph.Rect) {
		arena.BuildLab(n, r, layout.Fill(0, picker.Build), outcome)
	})))
}

func (t *mixTrial) placeWithParts(n *graph.Node, outcome layout.Part) float64 {
	about := layout.Text("Give each move its parts of your mix, and choose what that plays against. Your match is not affected.", ui.Body)
	height := (ui.Target + 4) * float64(len(t.lab().Moves[0]))
	if ui.FormOf(n) == ui.Upright {
		return layout.Place(n, layout.Column(about, layout.Sized(0, height, t.buildParts), layout.Sized(0, 200, outcome.Build)))
	}
	return layout.Place(n, layout.Column(about, layout.Sized(0, max(height, 200), func(n *graph.Node, r graph.Rect) {
		halves := r.Columns(2, ui.Pad)
		t.buildParts(n, halves[0])
		outcome.Build(n, halves[1])
	})))
}
