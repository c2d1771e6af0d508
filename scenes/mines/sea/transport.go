package sea

import (
	"fmt"
	"math"
	"slices"

	"quartet/engine/mines"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

var speeds = [...]float64{1, 2, 4, 0.5}

// Transport moves through a run.
type Transport struct {
	window ui.Window
	run
	// together, if set, are runs that keep step with each other. run is then the longest of them.
	together []run
	time     float64
	playing  bool
	goal     int // the step to stop at when not playing
	speed    int
	// scrubbing holds the time where the slider is.
	scrubbing bool
	// news tells a screen reader what the last button did.
	news string
	// OnSteer, if set, hears that the user has stepped or slid to another time.
	OnSteer func()
}

// NewTransport has no run until Load gives it one.
func NewTransport(window ui.Window) *Transport { return &Transport{window: window} }

// Load takes another run, and leaves the time as it is.
func (t *Transport) Load(played *mines.Run) { t.run = newRun(played, t.run) }

// LoadTogether takes several runs on one field, to be played in step.
func (t *Transport) LoadTogether(played []*mines.Run) {
	t.together = nil
	for _, one := range played {
		t.Load(one)
		t.together = append(t.together, t.run)
	}
	t.run = slices.MaxFunc(t.together, func(a, b run) int { return a.Steps() - b.Steps() })
}

// Moment returns how the run looks now. With reduced motion it shows whole steps, and what the next will do.
func (t *Transport) Moment() Moment { return t.momentOf(t.run) }

// Moments is Moment for each run that was loaded together. One that has ended stays as it ended.
func (t *Transport) Moments() (moments []Moment) {
	for _, one := range t.together {
		moments = append(moments, t.momentOf(one))
	}
	return moments
}

func (t *Transport) momentOf(r run) Moment {
	time := min(t.time, float64(r.Steps()))
	m := r.At(time)
	if t.window.Stage().ReducedMotion {
		m = r.At(math.Floor(time)).Aiming()
	}
	m.hurried = speeds[t.speed] > 2
	return m
}

// soundsUntil lists what is heard from now to a later time. An effect that two runs make at once is heard once.
func (t *Transport) soundsUntil(time float64) []sounds.Cue {
	heard := t.soundsBetween(t.time, time)
	for _, one := range t.together {
		for _, cue := range one.soundsBetween(t.time, time) {
			if !slices.ContainsFunc(heard, func(other sounds.Cue) bool { return other.Effect == cue.Effect }) {
				heard = append(heard, cue)
			}
		}
	}
	return heard
}

// Play goes on to the end of the run.
func (t *Transport) Play() { t.playing, t.news = t.Steps() > 0, "" }

func (t *Transport) pause() { t.playing, t.news = false, "Paused." }

func (t *Transport) changeSpeed() {
	t.speed = (t.speed + 1) % len(speeds)
	t.news = ui.Either(t.playing, "", fmt.Sprint("Speed ", speeds[t.speed], "."))
}

// Playing reports whether it is doing so.
func (t *Transport) Playing() bool { return t.playing }

// IsAt reports whether exactly so many steps have been shown.
func (t *Transport) IsAt(step int) bool { return t.time == float64(step) }

// SkipFirstAction passes over the first of a step's two actions, on the way to the step's end.
func (t *Transport) SkipFirstAction(step int) {
	if step < t.Steps() && len(t.Script[step]) == 2 {
		second, _ := span(t.Script[step], 1)
		t.time += second
	}
	t.time = min(t.time, float64(t.goal))
}

// Jump stops at a step, without showing the way there.
func (t *Transport) Jump(step int) {
	t.goal = min(step, t.Steps())
	t.time, t.playing = float64(t.goal), false
}

// Tick reports whether it has just reached the end of the run.
func (t *Transport) Tick(seconds float64) bool {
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
		for _, cue := range t.soundsUntil(next) {
			t.window.Sound(cue)
		}
	}
	t.time = next
	if t.playing {
		t.goal = t.Current()
		t.playing = next < goal
	}
	t.window.Stage().Invalidate()
	return t.IsAt(t.Steps())
}

// Current returns the step being carried out, or just finished, counted from 1.
func (t *Transport) Current() int { return int(math.Ceil(t.time)) }

// Seek moves to a step, showing the way there.
func (t *Transport) Seek(step int) {
	step = graph.Clamp(step, 0, t.Steps())
	if float64(step) < t.time {
		t.window.Play(sounds.Rewind)
	}
	t.playing, t.goal = false, step
}

// steer is Seek at the user's wish.
func (t *Transport) steer(step int) {
	t.Seek(step)
	t.steered()
}

func (t *Transport) steered() {
	if t.OnSteer != nil {
		t.OnSteer()
	}
}

// BoardPlace is where the planning board stands in a script. Steps count from 1.
type BoardPlace struct {
	// Step is the last that the board shows, and Next the one after the caret's.
	Step, Next int
	GoTo       func(step int)
}

// Build places the controls. Given a board, the buttons step through that. Play calls restart from there, and at the run's end.
func (t *Transport) Build(parent *graph.Node, r graph.Rect, board *BoardPlace, restart func()) {
	n := parent.Child("transport", r)
	n.OnShortcut = func(key graph.Key) bool {
		step, used := map[graph.Key]int{"Home": 0, "End": t.Steps()}[key]
		if used {
			t.steer(step)
		}
		return used
	}
	narrow := r.W < 560
	gap := ui.Either(narrow, 4.0, ui.Gap)
	play := ui.Button{ID: "play", Label: "Play", Look: ui.Primary, Keys: ui.Keys(" ", "Ctrl+Enter"), Disabled: t.Steps() == 0, OnTap: t.Play}
	switch {
	case t.playing:
		play.Label, play.OnTap = "Pause", t.pause
	case board != nil:
		play.OnTap = restart
	case t.IsAt(t.Steps()):
		play.Label, play.OnTap = "Replay", restart
	}
	play.Build(n, r.CutLeft(ui.Either(narrow, 72.0, 112), gap))
	back := ui.Button{Label: "Back", Icon: ui.StepBackIcon, Keys: ui.Keys("Left"), Disabled: t.goal == 0, OnTap: func() { t.steer(t.goal - 1) }}
	forward := ui.Button{Label: "Step", Icon: ui.StepIcon, Keys: ui.Keys("Right"), Disabled: t.IsAt(t.Steps()), OnTap: func() { t.steer(t.goal + 1) }}
	slider, current := t.slider(), t.Current()
	if board != nil {
		back.Disabled, back.OnTap = board.Step <= 1, func() { board.GoTo(board.Step - 1) }
		forward.Disabled, forward.OnTap = board.Step >= t.Steps(), func() { board.GoTo(board.Next) }
		current, slider.Value = board.Step, float64(board.Step)
	}
	for _, button := range []ui.Button{
		back,
		forward,
		{ID: "speed", Label: fmt.Sprint(speeds[t.speed], "×"), Small: true, Keys: ui.Keys("s"), OnTap: t.changeSpeed},
	} {
		button.Repeats = true
		button.Build(n, r.CutLeft(ui.Target+gap-4, gap))
	}
	n.News = ui.Either(t.playing, fmt.Sprint("Playing at speed ", speeds[t.speed], "."), t.news)
	progress := fmt.Sprintf("Step %d of %d", current, t.Steps())
	if narrow {
		n.Text(progress, r.At(0.5, 0.9), ui.Note.Sized(11).Centred())
		r.Y -= 7
	} else {
		n.Label(progress, r.CutRight(96, 0).Inset(4, 0), ui.Note.Right())
	}
	slider.Build(n, r)
}

func (t *Transport) slider() ui.Slider {
	return ui.Slider{
		Name: "Time", Value: t.time, Max: float64(t.Steps()), Step: 1,
		OnChange: func(time float64) {
			t.time, t.goal = time, int(math.Round(time))
			t.playing, t.scrubbing = false, true
			t.steered()
		},
		OnRelease: func() { t.scrubbing = false },
	}
}
