package course

import (
	"sync"

	"quartet/engine/boxes/draft"
	"quartet/engine/boxes/kinds"
	"quartet/engine/journey"
	"quartet/engine/library"
)

// Journey goes through every draft, and past every rival.
var Journey = sync.OnceValue(func() *journey.Journey {
	lesson := func(id string) []journey.Stop { return journey.Lesson(Boxes, id) }
	solve := func(numbers ...int) []journey.Stop { return journey.Puzzles(Boxes, numbers...) }
	j := &journey.Journey{
		Themes: []journey.Theme{{Title: "All drafts", About: "In each, only one first pick wins.", Units: Boxes.Puzzles()}},
		Ending: "You see where a token falls, what it scores, and what it leaves for them. The workshop is yours.",
	}
	j.AddChapter("Where it falls", lesson("lightest"), meet(draft.Random, "Picks any token."))
	j.AddChapter("What it scores", lesson("scoring"), solve(1, 2), meet(draft.Greedy, "Takes what scores most now."))
	j.AddChapter("What it leaves", lesson("steering"), solve(3, 4, 5, 6, 7, 8))
	j.AddChapter("The master's table", solve(9, 10, 11, 12), meet(draft.Perfect, "Never makes a mistake."))
	return j
})

func meet(level draft.Level, about string) []journey.Stop {
	return journey.Meet(level.String(), about, journey.Rival{
		Seat: level.Seat(), Task: "Win a draft.",
		Passed: func(records *library.Library) bool {
			margin, _ := kinds.BestMargin(records, level)
			return margin > 0
		},
	})
}
