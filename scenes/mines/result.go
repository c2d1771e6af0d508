package mines

import (
	"fmt"

	"quartet/engine/challenge"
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

// result ends a mission that the player has passed, and the sample once it has been watched.
func (s *missionTab) result() *ui.Result {
	now := s.Now()
	card := ui.Result{Tones: art.Amber, Since: s.passedAt, Other: ui.Button{Label: "Watch it", OnTap: s.watch}}
	switch {
	case !s.passShown:
		return nil
	case s.solved == s.transport.Run:
		card.Title = [...]string{1: "Cleared", 2: "Well flown", 3: "Perfect!"}[s.stars]
		card.Detail = fmt.Sprintf("%s, and par is %d.", wording.Count(s.solved.Score(), "point"), now.Mission.Par)
		if day := now.Mission.Day; day != "" {
			card.Detail += " It counts for " + day.Spoken() + "."
		}
		card.Emblem = sea.StarsEmblem(s.stars)
		card.Cheers = s.stars == challenge.MostStars
		card.Next = ui.Button{Label: ui.Either(now.Mission.Day == "", "Next mission", "Today's four"), OnTap: s.next}
	case now.IsSample() && now.Untouched && !now.BySolver:
		card.Title = "Your turn"
		card.Detail = "That script cleared four mines. Now write one of your own."
		card.Emblem = sea.VesselEmblem
		card.Next = ui.Button{Label: "First mission", OnTap: s.next}
	default:
		return nil
	}
	return &card
}
