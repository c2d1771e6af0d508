package course

import (
	"slices"
	"sync"

	"quartet/engine/journey"
	"quartet/engine/library"
	"quartet/engine/text/wording"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/kinds"
	"quartet/engine/triangles/match"
	"quartet/engine/triangles/puzzles"
)

// Journey climbs the ladder of rivals, and teaches what tells against each before it is met.
var Journey = sync.OnceValue(func() *journey.Journey {
	lesson := func(id string) []journey.Stop { return journey.Lesson(Triangles, id) }
	solve := func(numbers ...int) []journey.Stop { return journey.Puzzles(Triangles, numbers...) }
	j := &journey.Journey{Ending: "You came in closing triangles, and you leave counting chains. Nobody in the hall has more to teach you."}
	j.AddChapter("The third side", lesson("closing"), solve(1), meet(bots.Random))
	j.AddChapter("Give nothing away", lesson("diagonals"), lesson("safe-lines"), solve(2, 3), meet(bots.Mole))
	j.AddChapter("Small gifts", lesson("chains"), lesson("smallest-gift"), solve(4, 5), meet(bots.Hare))
	j.AddChapter("The last two", lesson("last-two"), solve(6, 7, 8), meet(bots.Greedy))
	j.AddChapter("Rings and pairs", lesson("loops"), solve(16, 17), lesson("two-chains"), solve(28), meet(bots.Bear))
	j.AddChapter("Taking control", lesson("control"), solve(67, 76), lesson("counting"), solve(53), meet(bots.Mouse), solve(54), meet(bots.Otter))
	j.AddChapter("The long game", lesson("long-chains"), solve(79, 50), meet(bots.Fox), solve(82), meet(bots.Strong))
	j.AddChapter("The top of the hall", lesson("price"), solve(72, 75), meet(bots.Badger), solve(91), meet(bots.Raven), solve(132), meet(bots.Perfect))
	j.Themes = themesOff(j)
	return j
})

func meet(level bots.Level) []journey.Stop {
	task, enough := "Win a game on the 4×4 board.", triangles.Standard().Triangles()/2+1
	if level == bots.Perfect { // a win would take a game without a single slip
		task, enough = "Hold it to a tie on the 4×4 board.", enough-1
	}
	return journey.Meet(kinds.SeatTitle(match.Seat(level), triangles.Standard()), level.BlindSpot(), journey.Rival{
		Seat: match.Seat(level), Task: task,
		Passed: func(records *library.Library) bool { return kinds.BestScore(records, level) >= enough },
	})
}

// themesOff groups the puzzles that are not on a journey's path.
func themesOff(j *journey.Journey) (themes []journey.Theme) {
	for i, puzzle := range puzzles.All() {
		unit, title := Triangles.Puzzles()[i], wording.Capital(string(puzzle.Theme))
		if j.Place(unit.ID) >= 0 {
			continue
		}
		place := slices.IndexFunc(themes, func(theme journey.Theme) bool { return theme.Title == title })
		if place < 0 {
			place = len(themes)
			themes = append(themes, journey.Theme{Title: title, About: puzzle.Theme.Advice()})
		}
		themes[place].Units = append(themes[place].Units, unit)
	}
	return themes
}
