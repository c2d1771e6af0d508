package boxes

import (
	"context"

	"quartet/engine/boxes/course"
	"quartet/engine/boxes/draft"
	"quartet/engine/challenge"
	"quartet/engine/kind"
	"quartet/engine/timeline"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/learn"
	"quartet/scenes/boxes/table"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
)

// drafting shows an attempt to win a draft, one pick after another.
type drafting struct {
	env     contract.Env
	attempt course.Drafting
	picker  *table.Picker
	// shown counts the picks that are on the screen, and dueAt is when the next is.
	shown int
	dueAt float64
	hint  *draft.Option
}

func (e *drafting) Show(attempt challenge.Attempt) {
	e.attempt, e.picker = attempt.(course.Drafting), table.NewPicker(e.env)
	e.shown = len(e.attempt.Won.Picks())
}

func (e *drafting) Attempt() challenge.Attempt { return e.attempt }

func (e *drafting) game() draft.Game { return e.attempt.Played.Until(e.shown) }

func (e *drafting) allShown() bool { return e.shown == len(e.attempt.Played.Picks()) }

func (e *drafting) pick(index int) {
	e.attempt, _ = challenge.Answer(context.Background(), e.attempt, draft.Rules{}.Format(index)) // only tokens on the table are offered
	e.showNext()
}

func (e *drafting) showNext() {
	e.shown++
	e.dueAt = e.env.Stage().Now() + table.Pause
	e.picker.Moved(1)
	e.env.Stage().Invalidate()
}

func (e *drafting) replay() {
	e.Show(e.attempt)
	e.showNext()
}

func (e *drafting) Mark(hint challenge.Hint) {
	e.hint = nil
	if hint.Answer != "" {
		e.hint = new(e.attempt.Won.Best())
	}
}

func (e *drafting) Tick(float64) {
	e.picker.Tick(e.game())
	if !e.allShown() && e.env.Stage().Now() >= e.dueAt {
		e.showNext()
	}
}

// Status calls a pick wrong at once, and then lets the player watch why. A win waits for the last token to land.
func (e *drafting) Status() learn.Status {
	verdict := e.attempt.Verdict()
	if verdict.Standing == challenge.Wrong {
		return learn.Status{Verdict: verdict, Replay: e.replay}
	}
	if !e.allShown() || verdict.Standing == challenge.Right && e.picker.Flying() {
		return learn.Status{Busy: true}
	}
	return learn.Status{Verdict: verdict}
}

func (e *drafting) Screen(*graph.Node) layout.Screen {
	view := table.Draft{
		Picker: e.picker, Game: e.game(), Arrows: true,
		Players: kind.Players{Names: [2]string{"You", draft.Perfect.String()}, You: [2]bool{true}},
		Seats:   [2]timeline.Seat{timeline.Person, draft.Perfect.Seat()},
		Quiet:   e.attempt.Verdict().Standing == challenge.Wrong,
	}
	if e.allShown() && !view.Game.Over() {
		view.OnPick, view.Hint = e.pick, e.hint
	}
	return view.Screen()
}
