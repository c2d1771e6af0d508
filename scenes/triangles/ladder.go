package triangles

import (
	"fmt"

	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/kit/ui"
)

// challenge begins a game on the standard board, in which the person moves first.
func (s *play) challenge(level bots.Level) {
	s.begin(triangles.Standard(), [2]timeline.Seat{timeline.Person, match.Seat(level)})
}

// showLadder offers every rival, weakest first. None is locked.
func (s *play) showLadder() {
	kinds.KeepLoneScores(s.env.Library())
	s.keeper.keepUp()
	s.env.Show(ui.Ladder(s.rungs))
}

func (s *play) rungs() (rungs []ui.Rung) {
	next, hasNext := kinds.NextRival(s.env.Library())
	for _, level := range bots.Levels() {
		tally := kinds.TallyAgainst(s.env.Library(), level)
		rungs = append(rungs, ui.Rung{
			Name: rivalName(level), Habit: level.BlindSpot(), Who: characterOf(level).who,
			Record: describeTally(tally), ShortRecord: fmt.Sprintf("%dW %dT %dL", tally.Wins, tally.Ties, tally.Losses),
			Beaten: tally.Wins > 0, Next: hasNext && level == next,
			OnTap: ui.Dismissing(s.env, func() { s.challenge(level) }),
		})
	}
	return rungs
}
