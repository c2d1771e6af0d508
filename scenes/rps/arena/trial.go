package arena

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"quartet/engine/rps"
	"quartet/engine/rps/nash"
	"quartet/engine/rps/opponents"
	"quartet/engine/text/wording"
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

// Trial plays many rounds at once, and charts the human side's average utility as it settles.
type Trial struct {
	Window   ui.Window
	playing  task.Task
	averages []float64
	// reach is the most that a round can be worth, either way.
	reach     float64
	startedAt float64
}

// Run takes two players that nothing else uses, and the first one's utilities.
func (t *Trial) Run(players [2]rps.Opponent, utilities nash.Matrix) {
	t.Clear()
	t.reach = 0
	for _, exact := range slices.Concat(utilities...) {
		utility, _ := exact.Float64()
		t.reach = max(t.reach, math.Abs(utility))
	}
	t.playing.Start(t.Window.Stage(), func(ctx context.Context) func() {
		averages, _ := opponents.Trial(ctx, players[0], players[1], utilities, trialRounds) // it fails only when the answer is dropped
		return func() {
			t.averages, t.startedAt = averages, t.Window.Stage().Now()
			t.Window.Play(sounds.Roll)
		}
	})
}

// Clear stops it, and empties the chart.
func (t *Trial) Clear() {
	t.playing.Cancel()
	t.averages = nil
}

// Settled reports whether the whole chart has been drawn.
func (t *Trial) Settled() bool {
	stage := t.Window.Stage()
	return t.averages != nil && (stage.ReducedMotion || stage.Now() >= t.startedAt+trialTime)
}

// Average writes what it has settled on.
func (t *Trial) Average() string { return twoPlaces(t.averages[trialRounds-1]) }

// Button starts a trial, and stands out until one has begun.
func (t *Trial) Button(run func()) ui.Button {
	begun := t.playing.Running() || t.averages != nil
	return ui.Button{Label: "Run 1,000 rounds", Look: ui.Either(begun, ui.Plain, ui.Primary), Keys: ui.Keys(" "), OnTap: run}
}

// Build draws the chart.
func (t *Trial) Build(n *graph.Node, panel graph.Rect) {
	caption := "What you earn a round, on average"
	shown := 0
	if t.averages != nil {
		progress := n.Stage.Progress(t.startedAt, trialTime)
		shown = max(1, int(trialRounds*progress*progress)) // the early swings are the ones to watch
		rounds := strings.Replace(wording.Count(shown, "round"), "1000", "1,000", 1)
		caption = fmt.Sprintf("Average %s after %s", twoPlaces(t.averages[shown-1]), rounds)
	}
	if shown > 0 {
		n.Child("trial", graph.Rect{}).News = ui.Either(shown == trialRounds, caption+".", "Playing 1,000 rounds.")
	}
	r := ui.Panel(n.Pen, panel, caption)
	axis := r.CutLeft(max(40, ui.Note.Sized(11).Width(twoPlaces(-t.reach))+2), 4)
	plot := r.Inset(0, 6)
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

// BuildLab puts a way to choose beside or above what comes of it.
func BuildLab(n *graph.Node, r graph.Rect, choosing, outcome layout.Part) {
	if r.W > 1.2*r.H {
		choosing.Build(n, r.CutLeft(r.W*0.46, ui.Gap))
		outcome.Build(n, r)
		return
	}
	outcome.Build(n, r.CutBottom(max(outcome.Height(r.W), r.H*0.45), ui.Gap))
	choosing.Build(n, r)
}
