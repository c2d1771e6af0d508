package rps

import (
	"context"
	"fmt"
	"math"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/task"
	"quartet/scenes/kit/ui"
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
func (t *trial) run(human, cpu rps.Opponent, utilities nash.Matrix) {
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
	caption := "What you earn a round, on average"
	shown := 0
	if t.averages != nil {
		progress := n.Stage.Progress(t.startedAt, trialTime)
		shown = max(1, int(trialRounds*progress*progress)) // the early swings are the ones to watch
		caption = fmt.Sprintf("Average %s after %s", twoPlaces(t.averages[shown-1]), strings.Replace(wording.Count(shown, "round"), "1000", "1,000", 1))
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
