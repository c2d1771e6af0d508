package boxes

import (
	"quartet/engine/boxes"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// How long a token takes to reach its box, and then its score to reach the player, in seconds.
const flightTime, scoringTime = 0.45, 0.7

// toss times the last token's flight. The rules have played it already; the screen waits for it to land.
type toss struct {
	host               contract.Env
	flying             bool
	thrownAt, landedAt float64
}

func newToss(env contract.Env) toss { return toss{host: env, landedAt: graph.Never} }

// follow throws a token, with a sound, for a single step forwards. Any other change is shown at once.
func (t *toss) follow(change session.Change, sound sounds.Effect) {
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
	t.host.Play(sound)
}

// landed returns how many of the turns that the rules have played are down.
func (t *toss) landed(played int) int { return ui.Either(t.flying, played-1, played) }

func (t *toss) due() bool { return t.flying && t.host.Stage().Now() >= t.thrownAt+flightTime }

func (t *toss) land(turn boxes.Turn, last bool) {
	stage := t.host.Stage()
	t.flying, t.landedAt = false, stage.Now()
	t.host.Sound(sounds.Cue{Effect: sounds.Land, Pan: (float64(turn.Box) - 1.5) / 1.5})
	stage.After(scoringTime, func() {
		t.host.Sound(sounds.Cue{Effect: sounds.Score, Pan: 2*float64(turn.Player) - 1})
		if _, led := turn.After.Leader(); last {
			t.host.Play(ui.Either(led, sounds.Victory, sounds.Tie))
		}
	})
	stage.Invalidate()
}
