package mines

import (
	"fmt"
	"math"

	"quartet/scenes/app/contract"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

var speeds = [...]float64{1, 2, 4, 0.5}

// transport moves through a run.
type transport struct {
	env contract.Env
	run
	time    float64
	playing bool
	goal    int // the step to stop at when not playing
	speed   int
	// scrubbing holds the time where the slider is.
	scrubbing bool
}

// jump stops at a step, without showing the way there.
func (t *transport) jump(step int) {
	t.goal = min(step, t.Steps())
	t.time, t.playing = float64(t.goal), false
}

// tick reports whether it has just reached the end of the run.
func (t *transport) tick(seconds float64) bool {
	goal, rate := float64(t.goal), speeds[t.speed]
	if t.playing {
		goal = float64(t.Steps())
	} else if distance := math.Abs(goal - t.time); goal < t.time || distance > 1 {
		rate = max(rate, 3, 4*distance) // going back, or catching up with several presses
	}
	if t.time == goal || t.scrubbing {
		return false
	}
	next := t.time + graph.Clamp(goal-t.time, -rate*seconds, rate*seconds)
	if math.Abs(goal-next) < 1e-9 {
		next = goal
	}
	if next > t.time && (t.playing || goal-t.time <= 2) {
		for _, cue := range t.soundsBetween(t.time, next) {
			t.env.Sound(cue)
		}
	}
	if t.time = next; t.playing {
		t.goal, t.playing = t.current(), next < goal
	}
	t.env.Stage().Invalidate()
	return t.time == float64(t.Steps())
}

// current returns the step being carried out, or just finished, counted from 1.
func (t *transport) current() int { return int(math.Ceil(t.time)) }

func (t *transport) seek(step int) {
	step = graph.Clamp(step, 0, t.Steps())
	if float64(step) < t.time {
		t.env.Play(sounds.Rewind)
	}
	t.playing, t.goal = false, step
}

// build places the controls. Play calls restart when the run is at its end, or fromStart is set.
func (t *transport) build(parent *graph.Node, r graph.Rect, fromStart bool, restart func()) {
	n := parent.Child("transport", r)
	n.OnShortcut = func(key graph.Key) bool {
		step, used := map[graph.Key]int{"Home": 0, "End": t.Steps()}[key]
		if used {
			t.seek(step)
		}
		return used
	}
	narrow := r.W < 560
	gap := ui.Either(narrow, 4.0, ui.Gap)
	play := ui.Button{ID: "play", Label: "Play", Look: ui.Primary, Keys: ui.Keys(" ", "Ctrl+Enter"), Disabled: t.Steps() == 0, OnTap: func() { t.playing = !t.playing }}
	switch {
	case t.playing:
		play.Label = "Pause"
	case fromStart:
		play.OnTap = restart
	case t.time == float64(t.Steps()):
		play.Label, play.OnTap = "Replay", restart
	}
	play.Build(n, r.CutLeft(ui.Either(narrow, 72.0, 112), gap))
	for _, button := range []ui.Button{
		{Label: "Back", Icon: ui.StepBackIcon, Keys: ui.Keys("Left"), Disabled: t.goal == 0, OnTap: func() { t.seek(t.goal - 1) }},
		{Label: "Step", Icon: ui.StepIcon, Keys: ui.Keys("Right"), Disabled: t.time == float64(t.Steps()), OnTap: func() { t.seek(t.goal + 1) }},
		{ID: "speed", Label: fmt.Sprint(speeds[t.speed], "×"), Small: true, Keys: ui.Keys("s"), OnTap: func() { t.speed = (t.speed + 1) % len(speeds) }},
	} {
		button.Build(n, r.CutLeft(ui.Target+gap-4, gap))
	}
	if progress := fmt.Sprintf("Step %d of %d", t.current(), t.Steps()); narrow {
		n.Text(progress, r.At(0.5, 0.9), ui.Note.Sized(11).Centred())
		r.Y -= 7
	} else {
		n.Label(progress, r.CutRight(96, 0).Inset(4, 0), ui.Note.Right())
	}
	ui.Slider{
		Name: "Time", Value: t.time, Max: float64(t.Steps()), Step: 1,
		OnChange:  func(time float64) { t.time, t.playing, t.scrubbing, t.goal = time, false, true, int(math.Round(time)) },
		OnRelease: func() { t.scrubbing = false },
	}.Build(n, r)
}
