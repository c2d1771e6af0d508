// Package arena draws Rock paper scissors: the hands and their scores, a machine's diagram, and mixes.
// It is given what to show, and only reports what was chosen.
package arena

import (
	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

const (
	pumps = 3
	// pumpTime is how long one pump takes, and impactTime how long the hands take to meet and settle, in seconds.
	pumpTime, impactTime = 0.26, 0.8
	// RoundTime is how long a whole round takes.
	RoundTime = pumps*pumpTime + impactTime
)

// Rounds are those of a match.
type Rounds interface {
	After(rounds int) duel.State
	Move(index int) duel.Hands
}

// Arena is a match as it is seen. The rules know each result at once; it is revealed after the pumps.
type Arena struct {
	// Opposing marks the sides whose win sounds as a defeat. At first that is the second.
	Opposing [2]bool

	window ui.Window
	rounds Rounds
	// shown counts the rounds that are on the screen, with any that the hands are pumping for.
	shown int

	pumping    bool
	pumpedAt   float64
	pumpsHeard int
	revealedAt float64
}

// New returns an arena that has yet to be shown a match.
func New(window ui.Window) *Arena { return &Arena{window: window, Opposing: [2]bool{1: true}} }

// Show goes at once to where a match stands after some rounds.
func (a *Arena) Show(rounds Rounds, count int) {
	*a = Arena{Opposing: a.Opposing, window: a.window, rounds: rounds, shown: count, revealedAt: graph.Never}
}

// Step pumps for a match's next round. It does not wait for the last round's pumps: it cuts them short.
func (a *Arena) Step(rounds Rounds) {
	if a.pumping {
		a.soundImpact()
	}
	a.rounds = rounds
	a.shown++
	a.pumping, a.pumpedAt, a.pumpsHeard = true, a.window.Stage().Now(), 0
	a.window.Stage().Invalidate()
}

// Seen returns the match as far as it has been revealed.
func (a *Arena) Seen() duel.State {
	if a.pumping {
		return a.rounds.After(a.shown - 1)
	}
	return a.rounds.After(a.shown)
}

// last returns the latest round on the screen, revealed or not.
func (a *Arena) last() duel.Hands { return a.rounds.Move(a.shown - 1) }

// Pumping reports whether a round is about to be revealed.
func (a *Arena) Pumping() bool { return a.pumping }

// PumpingFor reports whether the first side is about to reveal a move.
func (a *Arena) PumpingFor(move rps.Move) bool { return a.pumping && a.last()[0] == move }

// Still reports whether the hands have come to rest.
func (a *Arena) Still() bool { return !a.pumping && a.window.Stage().Now() > a.revealedAt+impactTime }

// Tick keeps the beat of the pumps, and then reveals the round.
func (a *Arena) Tick() {
	if !a.pumping {
		return
	}
	switch beats := int((a.window.Stage().Now() - a.pumpedAt) / pumpTime); {
	case beats >= pumps:
		a.reveal()
	case beats > a.pumpsHeard:
		a.pumpsHeard = beats
		a.window.Sound(sounds.Cue{Effect: sounds.Pump, Pitch: 2 * float64(beats)})
		a.window.Stage().Invalidate()
	}
}

func (a *Arena) reveal() {
	stage := a.window.Stage()
	a.pumping, a.revealedAt = false, stage.Now()
	a.soundImpact()
	if seen := a.Seen(); seen.Over() {
		ending := byResult(matchResult(seen), a.soundOfWin(0), sounds.Tie, a.soundOfWin(1))
		stage.After(ui.Smooth+ui.ResultDelay, func() { a.window.Play(ending) })
	}
	stage.Invalidate()
}

func (a *Arena) soundOfWin(side int) sounds.Effect {
	return ui.Either(a.Opposing[side], sounds.Defeat, sounds.Victory)
}

var winningSounds = [3]sounds.Effect{rps.Rock: sounds.Stone, rps.Paper: sounds.Page, rps.Scissors: sounds.Snip}

func (a *Arena) soundImpact() {
	if !a.hasHands() {
		a.window.Play(sounds.Page)
		return
	}
	last := a.last()
	effect := ui.Either(last.Result() == rps.Tie, sounds.Bump, winningSounds[last[last.Winner()]])
	a.window.Sound(sounds.Cue{Effect: effect, Pan: 0.6 * float64(last.Result())}) // on the side that is struck
}

// matchResult goes by the rounds won, or on a table of other moves than hands by the utilities.
func matchResult(game duel.State) rps.Result {
	if game.Lab.HasHands() {
		return game.Tally.Result()
	}
	scores := game.Scores()
	return rps.Result(scores[0].Cmp(scores[1]))
}

// byResult returns the one of three values that goes with a result.
func byResult[T any](result rps.Result, win, tie, loss T) T {
	return [...]T{loss, tie, win}[result-rps.Loss]
}
