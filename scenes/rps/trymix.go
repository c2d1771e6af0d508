package rps

import (
	"quartet/engine/rps"
	"quartet/engine/rps/course"
	"quartet/engine/rps/opponents"
	"quartet/engine/timeline"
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
		Actions: func() []ui.Button { return []ui.Button{t.trial.Button(t.run)} },
	})
}

func (t *mixTrial) run() {
	lab, chance := t.lab(), timeline.Chance(t.env.Seed())
	var cpu rps.Opponent = opponents.NewMixer(lab.Ticked, lab.OnlyOne, lab.Table, chance)
	if t.rival == bestReplyRival {
		replies := course.Evenly(course.BestReplies(lab.Table, 1, t.tried)...)
		cpu = opponents.Blind{Mix: replies.Mix(), Chance: chance}
	}
	t.trial.Run([2]rps.Opponent{opponents.Blind{Mix: t.tried.Mix(), Chance: chance}, cpu}, lab.Table.Human)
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
	height := map[ui.Form]float64{ui.Wide: 320, ui.Upright: 460, ui.Short: 200}[ui.FormOf(n)]
	about := layout.Text("Drag the ball to set your mix, and choose what it plays against. Your match is not affected.", ui.Body)
	return layout.Place(n, layout.Column(about, layout.Sized(0, height, func(n *graph.Node, r graph.Rect) {
		arena.BuildLab(n, r, layout.Fill(0, picker.Build), outcome)
	})))
}
