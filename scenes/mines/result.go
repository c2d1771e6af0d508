package mines

import (
	"context"
	"fmt"

	"quartet/engine/challenge"
	"quartet/engine/mines"
	"quartet/engine/mines/course"
	"quartet/engine/mines/solver"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
	"quartet/sounds"
)

// soundStars rings each star as it lands, a step higher than the last.
func (s *missionTab) soundStars() {
	run := s.transport.Run
	for star := range s.stars {
		s.env.Stage().After(ui.ResultDelay+sea.StarAt(star), func() {
			if s.passShown && s.transport.Run == run {
				s.env.Sound(sounds.Cue{Effect: sounds.Star, Pan: 0.4 * float64(star-1), Pitch: []float64{-3, 0, 5}[star]})
			}
		})
	}
}

// failure is the card that says why a run failed, or nil. It leaves the solver's script in view.
func (b *workbench) failure() *ui.Result {
	if !b.failShown || b.best != nil {
		return nil
	}
	return &ui.Result{
		Title:  ui.Either(b.transport.Ending == mines.MinePassed, "Too late", "Not clear yet"),
		Detail: b.transport.Failure(),
		Tones:  art.Danger, Emblem: sea.MineEmblem, Since: b.failedAt,
		Next: ui.Button{Label: "Mend it", OnTap: b.mend},
	}
}

// explainSample finds where the sample loses points to par, for its card.
func (s *missionTab) explainSample() {
	run := s.transport.Run
	s.explaining.Start(s.env.Stage(), func(ctx context.Context) func() {
		best, err := solver.Solve(ctx, run.Field)
		if err != nil {
			return func() {}
		}
		return func() { s.shortfall = run.Tally().Shortfall(mines.Play(run.Field, best.Script).Tally()) }
	})
}

// result ends a run that has failed, a mission that the player has passed, and the sample once it has been watched.
func (s *missionTab) result() *ui.Result {
	now := s.Now()
	card := ui.Result{Tones: art.Amber, Since: s.passedAt, Other: ui.Button{Label: "Watch it", OnTap: s.watch}}
	switch {
	case !s.passShown:
		failure := s.failure()
		if failure != nil {
			failure.Other = ui.Button{ID: "hint", Label: "Give me a hint", OnTap: s.askHint}
		}
		return failure
	case s.solved == s.transport.Run:
		card.Title = [...]string{1: "Cleared", 2: "Well flown", 3: "Perfect!"}[s.stars]
		card.Detail = fmt.Sprintf("%s, and par is %d.", wording.Count(s.solved.Score(), "point"), now.Mission.Par)
		if s.solved.Ending == mines.ClearedEarly {
			card.Detail += " It " + s.solved.Reason() + "."
		}
		if day := now.Mission.Day; day != "" {
			card.Detail += " It counts for " + day.Spoken() + "."
		}
		card.Emblem = sea.StarsEmblem(s.stars)
		card.Cheers = s.stars == challenge.MostStars
		card.Next = s.nextButton()
	case now.IsSample() && now.Untouched && !now.BySolver:
		card.Title = "Your turn"
		card.Detail = fmt.Sprintf("That scores %d, and par is %d. %s", s.transport.Score(), now.Mission.Par, s.shortfall)
		card.Emblem = sea.VesselEmblem
		card.Next = ui.Button{Label: "First mission", OnTap: s.next}
		if !course.Mines.Taught(s.env.Library()) { // the journey begins with a lesson
			card.Other, card.Next = card.Next, ui.Button{Label: "Start lesson 1", OnTap: s.onLearn}
		}
	default:
		return nil
	}
	return &card
}
