package mines

import (
	"quartet/engine/challenge"
	"quartet/engine/mines/course"
	"quartet/engine/mines/missions"
	"quartet/scenes/app/learn"
	"quartet/scenes/kit/art"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/ui"
	"quartet/scenes/mines/sea"
)

// lessons has no shelf of puzzles, since those are the missions, among which the day's challenge opens too.
var lessons = &learn.Course{
	Course: course.Mines, Today: "Write a script that clears a new field.",
	Journey: course.Journey, Noun: "Mission",
	World: learn.World{Road: graph.Hex(0x1F6C9C), Ornament: drawWeed, Portholes: true},
	Open:  newFlying, Picture: drawChallenge,
}

func drawChallenge(p graph.Pen, unit challenge.Unit) {
	if place := missions.Place(unit.ID); place >= 0 {
		sea.DrawSmall(p, missions.Designed()[place].Field)
		return
	}
	sea.DrawSmall(p, unit.Steps[0].Begin("").(course.Flight).Run.Field)
}

var weed = graph.NewArt(graph.Part{
	Path:   "M0,40 Q-12,20 0,0 Q10,-18 -2,-38 M-14,40 Q-30,24 -22,8 Q-16,-4 -26,-16 M14,40 Q28,28 21,14 Q16,2 27,-8",
	Stroke: art.Good.Body, Width: 6,
})

func drawWeed(p graph.Pen, number int) {
	p = p.Faded(0.4)
	p.Figure(weed, graph.Pt{}, 1, 0.3*graph.Chance(1, number)-0.15, graph.White)
	for i := range 3 {
		p.Ring(graph.P(16+18*graph.Chance(number, i), -22-13*float64(i)), 3+float64(i), 1.5, art.Blue.Light)
	}
}

// meet opens a mission of the journey.
func (s *missionTab) meet(id string) {
	s.env.Turn(missionsID)
	s.open(missions.Designed()[missions.Place(id)])
}

// nextButton leads along the journey from a mission that is on it, and from any other to one like it.
func (s *missionTab) nextButton() ui.Button {
	mission := s.Now().Mission
	if onwards, leads := s.onwards(mission.ID); leads {
		return onwards
	}
	if mission.Day != "" {
		return s.env.DayButton(mission.Day, course.Mines.Game)
	}
	return ui.Button{Label: "Next mission", OnTap: s.next}
}
