package course

import (
	"sync"

	"quartet/engine/journey"
)

// Journey descends through the missions in their order.
var Journey = sync.OnceValue(func() *journey.Journey {
	lesson := func(id string) []journey.Stop { return journey.Lesson(Mines, id) }
	j := &journey.Journey{Ending: "From the surface to the sea bed, every field is clear. Patrols are endless, if you want to stay down."}
	j.AddChapter("The shallows", lesson("patterns"), run(1, 6))
	j.AddChapter("Running out of depth", lesson("deadlines"), run(7, 10))
	j.AddChapter("Open water", lesson("slice"), run(11, 14))
	j.AddChapter("Counting the cost", lesson("score"), run(15, 19))
	j.AddChapter("Over the reef", run(20, 24))
	j.AddChapter("Shared volleys", run(25, 30))
	j.AddChapter("The twilight zone", run(31, 36))
	j.AddChapter("The trench", run(37, 42))
	j.AddChapter("The sea bed", run(43, 48))
	return j
})

// run returns the stops of a run of missions, by their numbers.
func run(first, last int) (stops []journey.Stop) {
	for number := first; number <= last; number++ {
		stops = append(stops, journey.Puzzles(Mines, number)...)
	}
	return stops
}
