package minefield

import (
	"fmt"
	"math"

	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

var speeds = [...]float64{1, 2, 4, 0.5}

// transport moves through a timeline.
type transport struct {
	env ui.Env
	timeline
	time    float64
	playing bool
	goal    int // the step to stop at when not playing
	speed   int
	// scrubbing holds the time where the slider is.
	scrubbing bool
}

func (t *transport) load(line timeline, playing bool) {
	t.timeline, t.time, t.goal, t.playing = line, 0, 0, playing && line.Steps() > 0
}

func (t *transport) tick(seconds float64) {
	goal, rate := float64(t.goal), speeds[t.speed]
	if t.playing {
		goal = float64(t.Steps())
	} else if distance := math.Abs(goal - t.time); goal < t.time || distance > 1 {
		rate = max(rate, 3, 4*distance) // going back, or catching up with several presses
	}
	if t.time == goal || t.scrubbing {
		return
	}
	next := t.time + graph.Clamp(goal-t.time, -rate*seconds, rate*seconds)
	if math.Abs(goal-next) < 1e-9 {
		next = goal
	}
	if next > t.time && (t.playing || goal-t.time <= 2) {
		for _, effect := range t.soundsBetween(t.time, next) {
			t.env.Play(effect)
		}
	}
	if t.time = next; t.playing {
		t.goal, t.playing = t.current(), next < goal
	}
	t.env.Stage().Invalidate()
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

func (t *transport) toggle() {
	if t.time == float64(t.Steps()) {
		t.time, t.goal = 0, 0
	}
	t.playing = !t.playing
}

func (t *transport) height(n *graph.Node) float64 {
	if ui.Narrow(n) {
		return 2*ui.Target + 2*ui.Gap
	}
	return ui.Target + 2*ui.Gap
}

func (t *transport) build(parent *graph.Node, r graph.Rect) {
	n := parent.Child("transport", r)
	n.Fill(r, ui.Corner, ui.Surface)
	n.OnShortcut = func(key graph.Key) bool {
		step, used := map[graph.Key]int{"Home": 0, "End": t.Steps()}[key]
		if used {
			t.seek(step)
		}
		return used
	}
	r = r.Inset(ui.Gap, ui.Gap)
	var buttons graph.Rect
	if ui.Narrow(n) {
		buttons = r.CutBottom(ui.Target, 0)
	} else {
		buttons = r.CutLeft(272, ui.Gap)
	}
	label := "Play"
	if t.playing {
		label = "Pause"
	} else if t.time == float64(t.Steps()) && t.Steps() > 0 {
		label = "Replay"
	}
	ui.Button{ID: "speed", Label: fmt.Sprint(speeds[t.speed], "×"), Keys: ui.Keys("s"), OnTap: func() { t.speed = (t.speed + 1) % len(speeds) }}.
		Build(n, buttons.CutRight(56, ui.Gap))
	ui.Row(n, buttons,
		ui.Button{ID: "play", Label: label, Look: ui.Primary, Keys: ui.Keys(" "), Disabled: t.Steps() == 0, OnTap: t.toggle},
		ui.Button{Label: "Back", Icon: ui.StepBackIcon, Keys: ui.Keys("Left"), Disabled: t.goal == 0, OnTap: func() { t.seek(t.goal - 1) }},
		ui.Button{Label: "Step", Icon: ui.StepIcon, Keys: ui.Keys("Right"), Disabled: t.time == float64(t.Steps()), OnTap: func() { t.seek(t.goal + 1) }},
	)
	n.Label(fmt.Sprintf("Step %d of %d", t.current(), t.Steps()), r.CutRight(96, 0).Inset(4, 0), ui.Note.Right())
	ui.Slider{
		Name: "Time", Value: t.time, Max: float64(t.Steps()), Step: 1,
		OnChange:  func(time float64) { t.time, t.playing, t.scrubbing, t.goal = time, false, true, int(math.Round(time)) },
		OnRelease: func() { t.scrubbing = false },
	}.Build(n, r)
}
