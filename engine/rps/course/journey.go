package course

import (
	"sync"

	"quartet/engine/journey"
	"quartet/engine/library"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/kinds"
)

// Journey goes through every machine, to the champion.
var Journey = sync.OnceValue(func() *journey.Journey {
	lesson := func(id string) []journey.Stop { return journey.Lesson(RPS, id) }
	solve := func(numbers ...int) []journey.Stop { return journey.Puzzles(RPS, numbers...) }
	champion := journey.Meet("Champion", "Hunts for patterns in your play.", journey.Rival{
		Seat: duel.Champion, Task: "Win a match.",
		Passed: func(records *library.Library) bool {
			net, _ := kinds.BestNet(records)
			return net > 0
		},
	})
	j := &journey.Journey{
		Themes: []journey.Theme{{Title: "Machines to crack", About: "Probe one, then win ten rounds running.", Units: RPS.Puzzles()}},
		Ending: "You have read every machine, and the champion could not read you. Take a bow.",
	}
	j.AddChapter("Clockwork", lesson("machines"), solve(1, 2))
	j.AddChapter("Round and round", lesson("loops"), solve(3, 4))
	j.AddChapter("Creatures of habit", lesson("habits"), solve(5, 6))
	j.AddChapter("Nothing to read", lesson("thirds"), solve(7, 8))
	j.AddChapter("Higher stakes", lesson("payoffs"), solve(9, 10))
	j.AddChapter("Top of the bill", lesson("champion"), solve(11, 12), champion)
	return j
})
