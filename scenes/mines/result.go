package mines

import (
	"fmt"

	"quartet/engine/text/wording"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/sounds"
)

// starAt is when a star lands on the result, in seconds after that appears.
func starAt(star int) float64 { return 0.35 + 0.35*float64(star) }

// soundStars rings each star as it lands, a step higher than the last.
func (s *missionTab) soundStars(stars int) {
	run := s.transport.Run
	for star := range stars {
		s.env.Stage().After(ui.ResultDelay+starAt(star), func() {
			if s.passShown && s.transport.Run == run {
				s.env.Sound(sounds.Cue{Effect: sounds.Star, Pan: 0.4 * float64(star-1), Pitch: []float64{-3, 0, 5}[star]})
			}
		})
	}
}

func starsEmblem(stars int) func(graph.Pen, graph.Rect, float64) {
	return func(p graph.Pen, r graph.Rect, t float64) {
		for star, slot := range graph.Around(r.Centre(), 2.6*r.H, r.H).Columns(3, 0) {
			at, size := slot.At(0.5, ui.Either(star == 1, 0.44, 0.58)), r.H/24
			p.Figure(art.EmptyStar, at, size, 0, graph.White)
			if falling := graph.Span(t, starAt(star)-0.2, starAt(star)); star < stars && falling > 0 {
				p.Faded(falling).At(at, size).Posed(art.Star, graph.Scale(2-graph.Overshoot(falling)).Then(graph.Turn(1-falling)), graph.White)
				art.Sparkles(p, graph.Burst{Seed: star, Count: 8, From: at, Reach: r.H * 0.8}, graph.Span(t, starAt(star), starAt(star)+0.6), 9, art.Amber.Light)
			}
		}
	}
}

// buildResult ends a mission that the player has passed, and the sample once it has been watched.
func (s *missionTab) buildResult(parent *graph.Node, r graph.Rect) {
	now, score := s.Now(), s.transport.Score()
	card := ui.Result{Tones: art.Amber, Since: s.passedAt}
	switch stars := now.Stars(score); {
	case !s.passShown:
		return
	case s.solved == s.transport.Run:
		card.Title, card.Emblem, card.Cheers = [...]string{"", "Cleared", "Well flown", "Perfect!"}[stars], starsEmblem(stars), stars == 3
		card.Detail = fmt.Sprintf("%s, and par is %d.", wording.Count(score, "point"), now.Par)
		card.Next, card.Other = ui.Button{Label: "Next mission", OnTap: s.next}, ui.Button{Label: "Watch it", OnTap: s.watch}
		if _, isDaily := s.day(); isDaily {
			card.Next.Label = "Today's four"
		}
	case now.Name == sampleName && now.untouched && !now.bySolver:
		card.Title, card.Detail = "Your turn", "That script cleared four mines. Now write one of your own."
		card.Emblem = func(p graph.Pen, r graph.Rect, t float64) {
			drawVessel(p, r.At(0.5, 0.6).Plus(-60*(1-graph.EaseOut(min(1, t))), 0), 1.1*r.H, 1, 0)
		}
		card.Next, card.Other = ui.Button{Label: "First mission", OnTap: s.next}, ui.Button{Label: "Watch it", OnTap: s.watch}
	default:
		return
	}
	card.Build(parent.Child(s.passedAt, r), r)
}
