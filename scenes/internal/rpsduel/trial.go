package rpsduel

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/layout"
	"quartet/scenes/internal/task"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

const (
	trialRounds = 1000
	// trialTime is how long the chart takes to be drawn, in seconds.
	trialTime = 2.5
)

// trial plays many rounds at once, and charts the human side's average utility as it settles.
type trial struct {
	env      contract.Env
	playing  task.Task
	averages []float64
	// reach is the most that a round can be worth, either way.
	reach     float64
	startedAt float64
}

// run takes players that nothing else uses.
func (t *trial) run(human, cpu rps.Opponent, utilities nash.Utilities) {
	t.clear()
	t.playing.Start(t.env.Stage(), func(ctx context.Context) func() {
		averages, _ := opponents.Trial(ctx, human, cpu, utilities, trialRounds) // it fails only when the answer is dropped
		return func() {
			t.averages, t.startedAt, t.reach = averages, t.env.Stage().Now(), 0
			for i := range 9 {
				utility, _ := utilities[i/3][i%3].Float64()
				t.reach = max(t.reach, math.Abs(utility))
			}
			t.env.Play(sounds.Roll)
		}
	})
}

func (t *trial) clear() {
	t.playing.Cancel()
	t.averages = nil
}

func (t *trial) begun() bool { return t.playing.Running() || t.averages != nil }

func (t *trial) settled() bool {
	stage := t.env.Stage()
	return t.averages != nil && (stage.ReducedMotion || stage.Now() >= t.startedAt+trialTime)
}

func (t *trial) average() float64 { return t.averages[trialRounds-1] }

func (t *trial) button(run func()) ui.Button {
	return ui.Button{Label: "Run 1,000 rounds", Look: ui.Either(t.begun(), ui.Plain, ui.Primary), Keys: ui.Keys(" "), OnTap: run}
}

// twoPlaces writes an average with its sign.
func twoPlaces(average float64) string {
	if math.Abs(average) >= 1e4 {
		return fmt.Sprintf("%+.3g", average)
	}
	return strings.NewReplacer("+0.00", "0.00", "-0.00", "0.00", "-", "−").Replace(fmt.Sprintf("%+.2f", average))
}

func (t *trial) build(n *graph.Node, panel graph.Rect) {
	caption := "Your average utility"
	shown := 0
	if t.averages != nil {
		progress := n.Stage.Progress(t.startedAt, trialTime)
		shown = max(1, int(trialRounds*progress*progress)) // the early swings are the ones to watch
		caption = fmt.Sprintf("Average %s after %s", twoPlaces(t.averages[shown-1]), strings.Replace(ui.Count(shown, "round"), "1000", "1,000", 1))
	}
	r := ui.Panel(n.Pen, panel, caption)
	axis, plot := r.CutLeft(40, 4), r.Inset(0, 6)
	n.Fill(graph.R(plot.X, plot.Centre().Y, plot.W, 1), 0, ui.Muted)
	n.Text("0", graph.P(axis.Right(), plot.Centre().Y), ui.Note.Sized(11).Right())
	if shown == 0 {
		return
	}
	if plot.H >= 30 {
		n.Label(twoPlaces(t.reach), graph.R(axis.X, plot.Y-6, axis.W, 12), ui.Note.Sized(11).Right())
		n.Label(twoPlaces(-t.reach), graph.R(axis.X, plot.Bottom()-6, axis.W, 12), ui.Note.Sized(11).Right())
	}
	at := func(round int) graph.Pt {
		return plot.At(float64(round)/trialRounds, 0.5-t.averages[round]/max(t.reach, 1e-9)/2)
	}
	var points []graph.Pt
	for round := 0; round < shown-1; round += 1 + min(round/12, 9) {
		points = append(points, at(round))
	}
	n.Path(2, ui.Amber, append(points, at(shown-1))...)
	n.Disc(at(shown-1), 4, ui.Ink)
}

// buildLab puts a way to choose beside or above what comes of it.
func buildLab(n *graph.Node, r graph.Rect, choosing, outcome layout.Part) {
	if r.W > 1.2*r.H {
		choosing.Build(n, r.CutLeft(r.W*0.46, ui.Gap))
		outcome.Build(n, r)
		return
	}
	outcome.Build(n, r.CutBottom(max(outcome.Height(r.W), r.H*0.45), ui.Gap))
	choosing.Build(n, r)
}

// tryMix lets a mix play the lab's opponent on its table. It leaves the match as it is.
func (s *strategyTab) tryMix() {
	t, lab := &trial{env: s.env}, s.lab()
	run := func() {
		chance := contract.Seeded(s.env.Seed())
		t.run(opponents.Blind{Mix: s.tried.mix(), Chance: chance}, opponents.NewMixer(lab.Ticked, lab.OnlyOne, lab.Table, chance), lab.Table.Human)
	}
	var names []string
	for _, strategy := range lab.Ticked {
		names = append(names, strategy.String())
	}
	about := fmt.Sprintf("Drag the ball to set your mix. It plays %s on this table, apart from your match.", cmp.Or(strings.Join(names, " or "), "Random"))
	s.env.Show(&ui.Dialog{
		Title: "Try a mix", Width: 760, OnClose: t.clear, Actions: func() []ui.Button { return []ui.Button{t.button(run)} },
		Body: func(n *graph.Node) float64 {
			picker := mixPicker{s.tried, 0, func(mix twelfths) { s.tried = mix; t.clear() }}
			height := map[ui.Form]float64{ui.Wide: 320, ui.Upright: 440, ui.Short: 200}[ui.FormOf(n)]
			return layout.Place(n, layout.Column(layout.Text(about, ui.Body), layout.Sized(0, height, func(n *graph.Node, r graph.Rect) {
				buildLab(n, r, layout.Fill(0, picker.build), layout.Fill(120, t.build))
			})))
		},
	})
}
