package puzzles

import (
	"context"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/chains"
	"quartet/engine/triangles/review"
	"quartet/engine/triangles/solver"
)

// Theme is the idea behind a position's best line.
type Theme string

// The themes. The first three are what Greedy does.
const (
	Take         Theme = "take a triangle"
	SafeLine     Theme = "a safe line"
	SmallestGift Theme = "the smallest gift"
	LeaveTwo     Theme = "leave the last two"
	LeaveFour    Theme = "leave four of a loop"
	Sacrifice    Theme = "sacrifice one"
	BigSacrifice Theme = "sacrifice more"
	LargerGift   Theme = "not the smallest gift"
)

// ThemeOf names what a best line does.
func ThemeOf(b triangles.Board, best triangles.Line) Theme {
	after, closed, _ := b.Draw(best)
	greediest, _, _ := b.Draw(bots.Greediest(b, b.Legal())[0])
	switch given := solver.OnOffer(after); {
	case len(closed) > 0:
		return Take
	case review.HandsBack(b, best) == 2:
		return LeaveTwo
	case solver.OnOffer(b) > 0:
		return LeaveFour
	case given == 0:
		return SafeLine
	case len(chains.Safe(b)) > 0 && given == 1:
		return Sacrifice
	case len(chains.Safe(b)) > 0:
		return BigSacrifice
	case given > solver.OnOffer(greediest):
		return LargerGift
	}
	return SmallestGift
}

// Advise says what to look for in a position, without naming its best line. It fails only when ctx ends.
func Advise(ctx context.Context, search *solver.Solver, b triangles.Board, best triangles.Line) (string, error) {
	theme := ThemeOf(b, best)
	tricky, err := greedyCanErr(ctx, search, b)
	switch {
	case tricky && theme == Take:
		return "The order matters. Keep for last the triangles that are cheapest to leave.", err
	case tricky && theme == SafeLine:
		return "Not every safe line will do. Count the turns, so that your opponent opens the long chain.", err
	}
	return theme.Advice(), err
}

// Advice says what to look for, without naming a line.
func (t Theme) Advice() string {
	return map[Theme]string{
		Take:         "A triangle has two sides drawn. Look for the third.",
		SafeLine:     "Look for a line that gives no triangle its second side.",
		SmallestGift: "Every line gives something away, so give as little as you can.",
		LeaveTwo:     "Whoever takes the last two must draw again. Let that be your opponent.",
		LeaveFour:    "Whoever takes the last four must draw again. Let that be your opponent.",
		Sacrifice:    "The safe lines run out at the wrong time. Give one triangle away to change that.",
		BigSacrifice: "The safe lines run out at the wrong time. It is worth more than one triangle to change that.",
		LargerGift:   "The smallest gift leaves you the wrong chain to open. Give a little more.",
	}[t]
}
