package course

import (
	"context"
	"fmt"
	"strings"

	"quartet/engine/challenge"
	"quartet/engine/rps"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/kinds"
	"quartet/engine/rps/machine"
	"quartet/engine/text/wording"
	"quartet/engine/timeline"
)

// Winning is an attempt at some wins in a row. An answer is a hand, such as "r". In a lesson any other
// round is wrong, and against a covered machine it is a probe.
type Winning struct {
	Goal
	// Match has every round since the last restart. It is only to be read.
	Match kinds.Game
	// Earlier has the rounds before that, and Sketch is the player's guess at a covered machine.
	Earlier []machine.Round
	Sketch  machine.Sketch
	start   timeline.Record
	// given counts the rounds that were played before the question.
	given int
	// par is set for a machine that is to be cracked.
	par int
}

func beginWinning(goal Goal, start timeline.Record, match kinds.Game, work string) Winning {
	w := Winning{Goal: goal, Match: match, start: start, given: match.Len()}
	if goal.Ask == AskCrack {
		work = w.beginCracking(work)
	}
	for initial := range strings.SplitSeq(work, "") {
		hand, err := rps.ParseMove(initial)
		round := match.State().Against(hand)
		if err != nil || w.run() >= w.Wins || w.isSlip(round) {
			break
		}
		_ = match.Play(round) // work that is longer than a match ends with the match
	}
	return w
}

func (w Winning) isSlip(round duel.Hands) bool { return w.Ask == AskWin && round.Result() != rps.Win }

// played counts the player's rounds since the last restart, and spent all of them.
func (w Winning) played() int { return w.Match.Len() - w.given }
func (w Winning) spent() int  { return len(w.Earlier) + w.played() }

func (w Winning) slipped() bool { return w.played() > 0 && w.isSlip(w.Match.Move(w.Match.Len()-1)) }

// run counts the player's wins since their last other round.
func (w Winning) run() (wins int) {
	for wins < w.played() && w.Match.Move(w.Match.Len()-1-wins).Result() == rps.Win {
		wins++
	}
	return wins
}

// Answer implements challenge.Attempt.
func (w Winning) Answer(ctx context.Context, hand string) (challenge.Attempt, error) {
	if w.Verdict().Standing != challenge.Open {
		return nil, challenge.ErrNoAnswer
	}
	match, err := load(ctx, w.Match.Record())
	if err != nil {
		return nil, err
	}
	w.Match = match
	return w, match.PlayAs(0, hand)
}

// Verdict implements challenge.Attempt.
func (w Winning) Verdict() challenge.Verdict {
	switch {
	case w.JustRestarted():
		return challenge.Verdict{Text: fmt.Sprintf("Back at its start. Still %s, par %d.", wording.Count(w.spent(), "round"), w.par)}
	case w.played() == 0:
		return challenge.Verdict{}
	case w.slipped():
		return w.explainSlip()
	case w.run() < w.Wins:
		return challenge.Verdict{Text: w.progress()}
	case w.Ask == AskCrack:
		text := fmt.Sprintf("Cracked in %d rounds, and par is %d. This is what was inside.", w.spent(), w.par)
		return challenge.Verdict{Standing: challenge.Right, Stars: w.stars(), Text: text}
	}
	return challenge.Verdict{Standing: challenge.Right}
}

func (w Winning) explainSlip() challenge.Verdict {
	last := w.Match.Len() - 1
	round, why := w.Match.Move(last), w.Match.State().Note(last).Why
	if round.Result() == rps.Tie {
		return challenge.Wrongf("%s Your %v only tied.", why, round[0])
	}
	return challenge.Wrongf("%s Your %v lost.", why, round[0])
}

func (w Winning) progress() string {
	text := fmt.Sprintf("%d of %d wins in a row.", w.run(), w.Wins)
	if w.Ask == AskCrack {
		text += fmt.Sprintf(" %s, par %d.", wording.Count(w.spent(), "round"), w.par)
	}
	return text
}

func (w Winning) stars() int {
	switch {
	case w.spent() <= w.par:
		return 3
	case w.spent() <= 2*w.par:
		return 2
	}
	return 1
}

// Hint implements challenge.Attempt.
func (w Winning) Hint(context.Context, int) (challenge.Hint, error) {
	locked := w.Match.State().RivalsRound()[1]
	return challenge.Hint{Text: fmt.Sprintf("It is about to play %v.", locked), Answer: locked.Counter().Letter()}, nil
}

// standing counts the rounds since the last restart, less any slip.
func (w Winning) standing() int {
	if w.slipped() {
		return w.played() - 1
	}
	return w.played()
}

// Accepted implements challenge.Attempt. A restart counts as an answer, since no hint holds beyond it.
func (w Winning) Accepted() int { return len(w.earlierWork()) + w.standing() }

// Work implements challenge.Attempt. It is the initials of the player's hands, with any restarts and any sketch.
func (w Winning) Work() string {
	var initials strings.Builder
	initials.WriteString(w.earlierWork())
	for i := range w.standing() {
		initials.WriteString(w.Match.Move(w.given + i)[0].Initial())
	}
	if w.Sketch.Begun() {
		initials.WriteString(sketchMark + w.Sketch.String())
	}
	return initials.String()
}
