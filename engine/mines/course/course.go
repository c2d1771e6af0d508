// Package course holds the lessons and missions of Mine clearing as challenges, and their judges.
package course

import (
	"context"
	"sync"

	"quartet/assets"
	"quartet/engine/challenge"
	"quartet/engine/library/daily"
	"quartet/engine/mines/kinds"
	"quartet/engine/mines/missions"
)

const game = "mines"

// Mines is all that the game sets. Its puzzles are the designed missions.
var Mines = &challenge.Course{
	Game:    game,
	Lessons: challenge.ReadLessons[Assemble](game, assets.MinesLessons),
	Puzzles: sync.OnceValue(func() (units []challenge.Unit) {
		for _, mission := range missions.Designed() {
			units = append(units, Unit(mission))
		}
		return units
	}),
	Daily: func(_ context.Context, day daily.Day, level daily.Level) (challenge.Unit, error) {
		return Unit(missions.OfDay(day, level)), nil
	},
}

// Unit returns any mission as a challenge: a designed one, a patrol, a day's or the sample.
func Unit(mission missions.Mission) challenge.Unit {
	step := challenge.Challenge{
		Words: challenge.Words{Say: mission.Briefing, Do: "Write a script that clears the field."},
		Start: kinds.Mission.Work(kinds.ForMission(mission)).Record(),
		Goal:  Clear{},
	}
	return challenge.Unit{
		Game: game, ID: mission.ID, Title: mission.Title, About: mission.Briefing, Day: mission.Day,
		Steps: []challenge.Challenge{step}, Rating: challenge.Mission, Award: kinds.BestStars,
	}
}
