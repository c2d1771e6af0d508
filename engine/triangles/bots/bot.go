package bots

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"quartet/engine/triangles"
	"quartet/engine/triangles/solver"
)

// ThinkingTime is how long a bot searches for a move on a board that is not solved.
const ThinkingTime = time.Second

// Strong trusts its instinct while more than this many safe lines are left.
const instinctUntil = 4

// Bot is a built-in player.
type Bot struct {
	Level  Level
	Chance *rand.Rand
	// Solver is needed from Strong up. Bots that take turns may share one.
	Solver *solver.Solver
}

// Choose returns a legal line. It fails when ctx ends, or the game is over.
func (bot Bot) Choose(ctx context.Context, game triangles.Game) (triangles.Line, error) {
	if game.Board().Over() {
		return triangles.Line{}, errors.New("the game is over")
	}
	lines, err := bot.Candidates(ctx, game)
	if err != nil {
		return triangles.Line{}, err
	}
	return lines[bot.Chance.IntN(len(lines))], nil
}

// Candidates returns the lines among which Choose picks by chance, in a game that is not over.
func (bot Bot) Candidates(ctx context.Context, game triangles.Game) ([]triangles.Line, error) {
	b := game.Board()
	switch {
	case ladder[bot.Level].style != nil:
		return ladder[bot.Level].style.candidates(ctx, game, bot.Solver)
	case bot.Level == Random:
		return b.Legal(), nil
	case bot.Level == Greedy, bot.Level == Strong && solver.SafeLines(b) > instinctUntil:
		return Greediest(b, b.Legal()), nil
	case !solver.Solved(b.Size()):
		analysis, err := bot.Solver.Analyse(ctx, b, ThinkingTime)
		if err != nil {
			return nil, err
		}
		return Greediest(b, analysis.Best()), nil
	}
	rated, err := bot.Solver.Best(ctx, b)
	if err != nil {
		return nil, err
	}
	best := solver.Analysis{Moves: rated, Exact: true}.Best()
	behind := b.Score(b.Turn())+rated[0].Value < b.Score(b.Turn().Other())
	if behind && bot.Level == Perfect {
		best = bot.trickiest(ctx, b, best)
	}
	return Greediest(b, best), ctx.Err()
}

// Greediest keeps those legal lines that close the most, or failing that, offer the least.
func Greediest(b triangles.Board, lines []triangles.Line) []triangles.Line {
	return highest(lines, func(line triangles.Line) int {
		after, closed, _ := b.Draw(line)
		if len(closed) > 0 {
			return len(closed)
		}
		return -solver.OnOffer(after)
	})
}

// trickiest keeps the lines that leave the opponent the most wrong replies. A line that closes a
// triangle puts that choice off, and so is kept.
func (bot Bot) trickiest(ctx context.Context, b triangles.Board, lines []triangles.Line) []triangles.Line {
	// Counting stops after this many positions, not after a time, so that a seed repeats a game.
	const mostSearched = 12_000
	limit := bot.Solver.Searched() + mostSearched
	bot.Chance.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	return highest(lines, func(line triangles.Line) int {
		after, closed, _ := b.Draw(line)
		switch {
		case len(closed) > 0:
			return math.MaxInt
		case bot.Solver.Searched() > limit:
			return -1
		}
		right, _ := bot.Solver.Best(ctx, after) // the caller looks at ctx
		return len(after.Legal()) - len(right)
	})
}

// highest keeps the lines that share the highest merit.
func highest(lines []triangles.Line, merit func(triangles.Line) int) (kept []triangles.Line) {
	most := math.MinInt
	for _, line := range lines {
		if m := merit(line); m > most {
			most, kept = m, []triangles.Line{line}
		} else if m == most {
			kept = append(kept, line)
		}
	}
	return kept
}
