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
	j.AddChapter("Where it falls", lesson("lightest"), meet(draft.Random))
	j.AddChapter("What it scores", lesson("scoring"), solve(1), meet(draft.Mouse), solve(2), meet(draft.Hare))
	j.AddChapter("What it leaves", lesson("steering"), solve(3, 4), meet(draft.Greedy), solve(5, 6), meet(draft.Fox))
	j.AddChapter("Thinking ahead", solve(7, 8), meet(draft.Bear), solve(9, 10), meet(draft.Raven))
	j.AddChapter("The master's table", solve(11, 12), meet(draft.Perfect))
	return j
})

func meet(level draft.Level) []journey.Stop {
	return journey.Meet(level.String(), level.Habit(), journey.Rival{
		Seat: level.Seat(), Task: "Win a draft.",
		Passed: func(records *library.Library) bool { return kinds.Beaten(records, level) },
	})
}
