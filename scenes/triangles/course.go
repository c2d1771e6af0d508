package triangles

import (
	"math"

	"quartet/engine/challenge"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/course"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/triangles/board"
)

var lessons = &learn.Course{
	Course: course.Triangles, Today: "Find the best lines in one position.",
	Journey: course.Journey, Noun: "Puzzle", Solved: "puzzles solved", Rival: presentRival,
	World: learn.World{Road: graph.Hex(0x5A4CA6), Ornament: drawPanes},
	Open:  openExercise, Picture: drawChallenge, GameComesFirst: true,
}

// learnersSeating gives the learner amber, whichever player they are.
func learnersSeating(attempt course.Attempt) board.Seating {
	return board.Seating{Names: [2]string{"You", "Opponent"}, Swapped: attempt.Player() == triangles.Second, Who: [2]art.Who{art.Person, art.Sage}}
}

func drawChallenge(p graph.Pen, unit challenge.Unit) {
	attempt := unit.Steps[0].Begin("").(course.Attempt)
	board.DrawSmall(p, match.State{Game: attempt.Start, Swapped: learnersSeating(attempt).Swapped})
}

func presentRival(seat timeline.Seat) (art.Who, string) {
	level, _ := match.LevelOf(seat)
	return characterOf(level).who, characterOf(level).meeting
}

// drawPanes draws a rose window of the hall.
func drawPanes(p graph.Pen, number int) {
	const panes = 8
	glass := []art.Tones{art.Amber, art.Blue, art.Danger, art.Good}
	p.Disc(graph.Pt{}, 42, art.Ink.Alpha(0.7))
	for i := range panes {
		angle := 2 * math.Pi * float64(i) / panes
		colour := glass[(number+i%2)%len(glass)].Body.Alpha(0.4)
		p.Triangle(graph.Polar(6, angle), graph.Polar(38, angle-0.33), graph.Polar(38, angle+0.33), colour)
	}
}

// meet goes on with the game against a rival of the journey, or begins one.
func (s *play) meet(seat timeline.Seat) {
	s.env.Turn(playID)
	level, _ := match.LevelOf(seat)
	s.game.WhenReady(func() {
		rival, _, is := kinds.RivalIn(s.game.Setup())
		counts := s.game.Label().Origin == timeline.Own && s.game.State().Board().Size() == triangles.Standard()
		if !is || rival != level || !counts || wholeLine(s.game).Board().Over() {
			s.challenge(level)
		}
	})
}
