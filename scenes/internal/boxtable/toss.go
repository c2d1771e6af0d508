package boxtable

import (
	"quartet/engine/boxes"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// flightTime is how long a token takes to reach its box, in seconds.
const flightTime = ui.Slow

// toss times the last token's flight. The rules have played it already; the screen waits for it to land.
type toss struct {
	host               ui.Env
	flying             bool
	thrownAt, landedAt float64
}

func newToss(env ui.Env) toss { return toss{host: env, landedAt: graph.Never} }

func (t *toss) throw() {
	t.flying, t.thrownAt = true, t.host.Stage().Now()
	t.host.Play(sounds.Toss)
	t.host.Stage().Invalidate()
}

func (t *toss) due() bool { return t.flying && t.host.Stage().Now() >= t.thrownAt+flightTime }

// rested reports whether the last token has been down long enough for the next to be thrown unasked.
func (t *toss) rested() bool { return !t.flying && t.host.Stage().Now() >= t.landedAt+0.7 }

func (t *toss) land(last bool, table boxes.Table) {
	t.flying, t.landedAt = false, t.host.Stage().Now()
	t.host.Play(sounds.Land)
	if _, led := table.Leader(); last {
		t.host.Play(ui.Either(led, sounds.Victory, sounds.Tie))
	}
	t.host.Stage().Invalidate()
}

// drawVerdict announces the result in a strip of a panel.
func (t *toss) drawVerdict(p graph.Pen, strip, panel graph.Rect, table boxes.Table, names [2]string) {
	leader, led := table.Leader()
	if !led {
		p.Label("A tie at "+show(table.Scores[leader]), strip, ui.Title.Centred())
		return
	}
	colour := ui.SideColour(int(leader))
	p.Label(names[leader]+" wins by "+show(table.Scores[leader].Sub(table.Scores[1-leader])), strip, ui.Title.In(colour).Centred())
	ui.Confetti(p, panel, t.landedAt, colour)
}
