package exam

import (
	"fmt"
	"slices"

	"quartet/engine/triangles"
	"quartet/engine/triangles/puzzles"
)

// wrongOfItsKind is for lines that had a theme's idea, and still were not best. The theme's own advice would only tell
// the student to do what the bot does already.
var wrongOfItsKind = map[puzzles.Theme]string{
	puzzles.Take:         "Your bot took a triangle, but the wrong one. The order decides what you can still take, or hand back.",
	puzzles.SafeLine:     "Your bot drew a safe line, but the wrong one. Search ahead for who will run out of safe lines first.",
	puzzles.SmallestGift: "Your bot gave away the fewest, but in the wrong place. Look at how your opponent can reply.",
	puzzles.LeaveTwo:     "Your bot left two, but with the wrong line. Look at what must be opened next.",
	puzzles.LeaveFour:    "Your bot was right to stop taking, but drew the wrong line. Split the last four into two pairs.",
	puzzles.Sacrifice:    "Your bot gave one triangle away, but the wrong one. Count the safe lines that are left after it.",
	puzzles.BigSacrifice: "Your bot made a sacrifice, but the wrong one. Count the safe lines that are left after it.",
	puzzles.LargerGift:   "Your bot gave more than the fewest, but with the wrong line. Compare what each gift leaves you to open.",
}

// Advice has a sentence or two for each way in which the bot missed a theme's positions.
func (r Result) Advice(theme puzzles.Theme) (advice []string) {
	var otherKind, sameKind, unanswered int
	for _, answer := range r.Answers {
		switch {
		case answer.Theme != theme:
		case answer.Foul != nil:
			unanswered++
		case answer.Lost == 0:
		case answer.hasItsTheme():
			sameKind++
		default:
			otherKind++
		}
	}
	if otherKind > 0 {
		advice = append(advice, fmt.Sprintf("%d missed. %s", otherKind, theme.Advice()))
	}
	if sameKind > 0 {
		advice = append(advice, fmt.Sprintf("%d missed. %s", sameKind, wrongOfItsKind[theme]))
	}
	if unanswered > 0 {
		advice = append(advice, fmt.Sprintf("%d got no legal line.", unanswered))
	}
	return advice
}

// hasItsTheme reports whether the bot's line is of the same kind as the best one.
func (a Answer) hasItsTheme() bool {
	game, err := triangles.ParseGame(a.Position)
	if err != nil || game.Board().Over() {
		return false
	}
	line, err := triangles.ParseLine(a.Line)
	return err == nil && slices.Contains(game.Board().Legal(), line) && puzzles.ThemeOf(game.Board(), line) == a.Theme
}
