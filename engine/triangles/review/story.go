package review

import (
	"cmp"
	"fmt"
)

// Story says who should have won, and which line decided the game. names are by player.
func (r Review) Story(names [2]string) string {
	n, decided := r.Decisive(), "decided it"
	if n == 0 {
		return r.Prospects(names)
	}
	if !r.Game.Board().Over() {
		decided = "has decided it so far"
	}
	mistake := r.Mistakes[n-1]
	return fmt.Sprintf("%s Line %d %s: %s turned %s.", r.Prospects(names), n, decided, names[mistake.Player()], mistake.Swing())
}

// Prospects is the story's first sentence: who should have won, and what had become of that before the decisive line.
func (r Review) Prospects(names [2]string) string {
	if !r.Knows(r.Game.Len()) {
		return tooLarge
	}
	start, n := r.firstVerdict(names), r.Decisive()
	switch {
	case r.Game.Len() > r.From && n == 0:
		return start + ", and no line changed that result."
	case n > 0 && cmp.Compare(r.Margins[n-1], 0) != cmp.Compare(r.Margins[r.From], 0):
		earlier := r.lastSwing(n - 1)
		return fmt.Sprintf("%s, but after line %d %s.", start, earlier, r.Outcome(earlier, names))
	}
	return start + "."
}

const tooLarge = "This board is too large to solve so early. The verdict begins where the ending becomes exact."

func (r Review) firstVerdict(names [2]string) string {
	if r.From > 0 {
		return fmt.Sprintf("The ending is exact after line %d. With best play from there, %s", r.From, r.Outcome(r.From, names))
	}
	return "With best play from the start, " + r.Outcome(0, names)
}

// Swing says what a mistake did to its player's result, as in "a tie into a loss". It is empty if that stayed the same.
func (m Mistake) Swing() string {
	result := func(score int) string {
		return [...]string{"a loss", "a tie", "a win"}[1+cmp.Compare(2*score, m.Before.Board().Size().Triangles())]
	}
	punished, best := m.Scores()
	if result(punished) == result(best) {
		return ""
	}
	return result(best) + " into " + result(punished)
}
