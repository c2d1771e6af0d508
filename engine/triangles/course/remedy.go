package course

import "quartet/engine/triangles/review"

// LessonFor returns the ID of the lesson that teaches what a mistake missed.
func LessonFor(mistake *review.Mistake) string {
	switch mistake.Cause {
	case review.Untaken:
		return "closing"
	case review.Gift:
		if mistake.IsFailedSacrifice() {
			return "counting"
		}
		if mistake.Instead == 0 {
			return "safe-lines"
		}
		return "smallest-gift"
	case review.WrongEnd:
		return "smallest-gift"
	case review.TookAll:
		return "last-two"
	case review.Order:
		return "two-chains"
	case review.Overpaid:
		if mistake.Size == 2 {
			return "last-two"
		}
		return "loops"
	case review.LoopFirst:
		return "loops"
	case review.Price, review.ChainSize:
		return "price"
	}
	return "counting"
}

// OpeningLesson is the ID of the lesson for a game that the opening alone lost.
const OpeningLesson = "long-chains"
