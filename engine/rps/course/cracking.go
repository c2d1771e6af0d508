package course

import (
	"slices"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/machine"
)

// In saved work, restartMark follows the hand after which the machine was restarted, and sketchMark comes before the sketch.
const restartMark, sketchMark = "/", " "

// beginCracking takes the sketch and the earlier rounds from saved work. It returns the hands since the last restart.
func (w *Winning) beginCracking(work string) (latest string) {
	m := w.Match.State().Machine
	hands, sketch, _ := strings.Cut(work, sketchMark)
	w.par, w.Sketch = m.Par(), machine.ReadSketch(sketch, len(m.States))
	runs := strings.Split(hands, restartMark)
	for _, run := range runs[:len(runs)-1] {
		player := machine.NewPlayer(m)
		for i := range len(run) {
			hand, _ := rps.ParseMove(run[i : i+1]) // a damaged one still counts as a round
			w.Earlier = append(w.Earlier, machine.Round{Yours: hand, Its: player.Choose(), ThenRestarted: i == len(run)-1})
			player.Observe(player.Choose(), hand)
		}
	}
	return runs[len(runs)-1]
}

func (w Winning) earlierWork() string {
	var initials strings.Builder
	for _, round := range w.Earlier {
		initials.WriteString(round.Yours.Initial())
		if round.ThenRestarted {
			initials.WriteString(restartMark)
		}
	}
	return initials.String()
}

// Rounds returns every round so far, whatever the restarts.
func (w Winning) Rounds() []machine.Round {
	rounds := slices.Clone(w.Earlier)
	for i := range w.Match.Len() {
		rounds = append(rounds, machine.Round{Yours: w.Match.Move(i)[0], Its: w.Match.Move(i)[1]})
	}
	return rounds
}

// CanRestart reports whether a machine that is still covered has been played since its last restart.
func (w Winning) CanRestart() bool { return w.Ask == AskCrack && w.played() > 0 && w.run() < w.Wins }

// JustRestarted reports whether no round has followed a restart.
func (w Winning) JustRestarted() bool { return len(w.Earlier) > 0 && w.played() == 0 }

// Restarted puts the machine back in its first state, which ends any run of wins. The rounds so far still
// count towards par, since what they showed cannot be unseen.
func (w Winning) Restarted() Winning {
	if !w.CanRestart() {
		return w
	}
	hands, _, _ := strings.Cut(w.Work(), sketchMark)
	return w.withHands(hands + restartMark)
}

// Unrestarted takes back a restart that no round has followed.
func (w Winning) Unrestarted() Winning {
	if !w.JustRestarted() {
		return w
	}
	return w.withHands(strings.TrimSuffix(w.earlierWork(), restartMark))
}

func (w Winning) withHands(hands string) Winning {
	return challenge.Challenge{Start: w.start, Goal: w.Goal}.Begin(hands + sketchMark + w.Sketch.String()).(Winning)
}
