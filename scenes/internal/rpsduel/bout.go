package rpsduel

import (
	"math"

	"quartet/engine/rps"
	"quartet/scenes/internal/graph"
	"quartet/scenes/internal/ui"
	"quartet/sounds"
)

const (
	pumps    = 3
	pumpTime = 0.26 // seconds
)

// duel is a match as it is seen. The rules know each result at once; it is revealed after the pumps.
type duel struct {
	env   ui.Env
	match *rps.Match
	names [2]string
	// scores, if set, are shown in place of the rounds won.
	scores *[2]string

	revealed   int // rounds
	tally      rps.Tally
	pumpedAt   float64
	pumpsHeard int
	revealedAt float64
}

func newDuel(env ui.Env, match *rps.Match, names [2]string) *duel {
	return &duel{env: env, match: match, names: names, revealedAt: graph.Never}
}

func (d *duel) pumping() bool { return d.revealed < len(d.match.Rounds()) }

func (d *duel) over() bool { return d.revealed == d.match.Length() }

func (d *duel) rounds() []rps.Round { return d.match.Rounds()[:d.revealed] }

func (d *duel) play(move rps.Move) { d.begin(func() (rps.Round, error) { return d.match.Play(move) }) }

// begin does not wait for the last round's pumps: it cuts them short.
func (d *duel) begin(round func() (rps.Round, error)) {
	if d.pumping() {
		d.reveal()
	}
	if _, err := round(); err == nil {
		d.pumpedAt, d.pumpsHeard = d.env.Stage().Now(), 0
		d.env.Stage().Invalidate()
	}
}

// catchUp shows all that has been played, in silence.
func (d *duel) catchUp() { d.revealed, d.tally = len(d.match.Rounds()), d.match.Tally() }

// why returns the opponent's reason for the last round that was shown.
func (d *duel) why() string {
	if d.revealed == 0 || d.revealed > len(d.match.Notes()) {
		return ""
	}
	return d.match.Notes()[d.revealed-1].Why
}

func (d *duel) reveal() {
	round := d.match.Rounds()[d.revealed]
	d.revealed++
	d.tally, d.revealedAt = d.tally.Count(round.Human, round.CPU, round.Result), d.env.Stage().Now()
	winning := ui.Either(round.Result == rps.Win, round.Human, round.CPU)
	d.env.Play(ui.Either(round.Result == rps.Tie, sounds.Tie, [...]sounds.Effect{sounds.Stone, sounds.Page, sounds.Snip}[winning]))
	if d.over() {
		ending := [...]sounds.Effect{sounds.Defeat, sounds.Tie, sounds.Victory}[d.tally.Result()+1]
		d.env.Stage().After(ui.Slow, func() { d.env.Play(ending) })
	}
	d.env.Stage().Invalidate()
}

func (d *duel) tick() {
	if !d.pumping() {
		return
	}
	switch beats := int((d.env.Stage().Now() - d.pumpedAt) / pumpTime); {
	case beats >= pumps:
		d.reveal()
	case beats > d.pumpsHeard:
		d.pumpsHeard = beats
		d.env.Play(sounds.Pump)
	}
}

// hands returns the two hands as they are now.
func (d *duel) hands() [2]hand {
	hands := [2]hand{{skin: ui.Amber, behind: ui.Surface}, {skin: ui.Blue, behind: ui.Surface}}
	stage := d.env.Stage()
	open, lift := graph.Overshoot(stage.Progress(d.revealedAt, 0.2)), 0.0
	if d.pumping() {
		t := stage.Progress(d.pumpedAt, pumps*pumpTime)
		open, lift = 1-graph.Span(t, 0, 0.12), math.Abs(math.Sin(pumps*math.Pi*t))
	}
	for i := range hands {
		hands[i].open, hands[i].lift = open, lift
		if d.revealed > 0 {
			last := d.rounds()[d.revealed-1]
			hands[i].move = [2]rps.Move{last.Human, last.CPU}[i]
			if lost := last.Result == [2]rps.Result{rps.Loss, rps.Win}[i]; lost {
				hands[i].skin = hands[i].skin.Mix(ui.Surface, 0.18*open)
			}
		}
	}
	return hands
}
