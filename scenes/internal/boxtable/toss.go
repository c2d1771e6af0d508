package boxtable

import (
	"quartet/engine/boxes"
	"quartet/scenes/internal/contract"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/session"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

// flightTime is how long a token takes to reach its box, in seconds.
const flightTime = ui.Slow

// toss times the last token's flight. The rules have played it already; the screen waits for it to land.
type toss struct {
	host               contract.Env
	flying             bool
	thrownAt, landedAt float64
}

func newToss(env contract.Env) toss { return toss{host: env, landedAt: graph.Never} }

// follow throws a token for a single step forwards. Any other change is shown at once.
func (t *toss) follow(change session.Change) {
	if t.flying && change.By == 1 || change.By > 1 {
		t.host.Play(sounds.Land)
	}
	if change.By != 1 {
		*t = newToss(t.host)
		return
	}
	if t.flying {
		t.landedAt = t.host.Stage().Now()
	}
	t.flying, t.thrownAt = true, t.host.Stage().Now()
	t.host.Play(sounds.Toss)
}

// landed returns how many of the turns that the rules have played are down.
func (t *toss) landed(played int) int { return ui.Either(t.flying, played-1, played) }

func (t *toss) due() bool { return t.flying && t.host.Stage().Now() >= t.thrownAt+flightTime }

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
	style := ui.Title.Centred()
	if leader, led := table.Leader(); led {
		style.Colour = ui.SideColour(int(leader))
		ui.Confetti(p, panel, t.landedAt, style.Colour)
	}
	p.Label(verdict(table, names), strip, style)
}
