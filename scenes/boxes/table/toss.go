package table

import (
	"quartet/engine/boxes"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// How long a token takes to reach its box, and then its score to reach the player, in seconds.
const FlightTime, scoringTime = 0.45, 0.7

// Pause lets a token land and be read before the next is thrown unasked.
const Pause = FlightTime + scoringTime

// Toss times the last token's flight. The rules have played it already; the screen waits for it to land.
type Toss struct {
	host               ui.Window
	flying             bool
	thrownAt, landedAt float64
	// Opposing marks a side that is played on another device, whose win sounds as a defeat.
	Opposing [2]bool
}

func NewToss(window ui.Window) Toss { return Toss{host: window, landedAt: graph.Never} }

// Follow throws a token, with a sound, for a single step forwards. Any other change is shown at once.
func (t *Toss) Follow(by int, sound sounds.Effect) {
	if t.flying && by == 1 || by > 1 {
		t.host.Play(sounds.Land)
	}
	if by != 1 {
		t.flying, t.landedAt = false, graph.Never
		return
	}
	if t.flying {
		t.landedAt = t.host.Stage().Now()
	}
	t.flying, t.thrownAt = true, t.host.Stage().Now()
	t.host.Play(sound)
}

// Landed returns how many of the turns that the rules have played are down.
func (t *Toss) Landed(played int) int { return ui.Either(t.flying, played-1, played) }

// Flying reports whether a token is in the air, and Due whether it is time for it to land.
func (t *Toss) Flying() bool { return t.flying }
func (t *Toss) Due() bool    { return t.flying && t.host.Stage().Now() >= t.thrownAt+FlightTime }

func (t *Toss) Land(turn boxes.Turn, last bool) {
	stage, ending := t.host.Stage(), t.endingAt(turn.After)
	t.flying, t.landedAt = false, stage.Now()
	t.host.Sound(sounds.Cue{Effect: sounds.Land, Pan: (float64(turn.Box) - 1.5) / 1.5})
	stage.After(scoringTime, func() {
		t.host.Sound(sounds.Cue{Effect: sounds.Score, Pan: 2*float64(turn.Player) - 1})
		if last {
			t.host.Play(ending)
		}
	})
	stage.Invalidate()
}

func (t *Toss) endingAt(table boxes.Table) sounds.Effect {
	leader, led := table.Leader()
	if !led {
		return sounds.Tie
	}
	return ui.Either(t.Opposing[leader], sounds.Defeat, sounds.Victory)
}

// ViewOf returns a view of a table, whose last score flies for as long as it should after the landing.
func (t *Toss) ViewOf(table boxes.Table) *View { return &View{table: table, landedAt: t.landedAt} }

// DrawFlight draws the token of a turn on its arc into a box.
func (t *Toss) DrawFlight(p graph.Pen, from graph.Pt, radius float64, box graph.Rect, turn boxes.Turn) {
	to, flown := box.At(0.5, 0.45), p.Stage.Progress(t.thrownAt, FlightTime)
	x := graph.Lerp(from.X, to.X, graph.EaseOut(flown))
	y := graph.Lerp(from.Y, to.Y, flown*flown*flown) - 18*graph.Pulse(flown)
	DrawCoin(p, graph.P(x, y), radius, (x-from.X)/radius, turn.Token.Brief())
}
