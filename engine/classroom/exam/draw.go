package exam

import (
	"context"
	"crypto/sha256"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/solver"
)

// openingLines is how long the opening lasts.
const openingLines = 9

// mostLuck is the largest share of a question's legal lines that may be best.
const mostLuck = 0.25

// kind is a sort of question: its theme, and the weakest level that always answers it.
type kind struct {
	theme   puzzles.Theme
	level   bots.Level
	opening bool
}

// blueprint is how many questions of each kind every exam has, the practice exam too. It makes marks mean the same
// whatever the seed: Greedy answers 40, Strong 30 more, and only Perfect the rest.
var blueprint = map[kind]int{
	{puzzles.Take, bots.Greedy, false}:         12,
	{puzzles.Take, bots.Greedy, true}:          3,
	{puzzles.SafeLine, bots.Greedy, false}:     12,
	{puzzles.SmallestGift, bots.Greedy, false}: 13,

	{puzzles.LeaveTwo, bots.Strong, false}:     12,
	{puzzles.LeaveFour, bots.Strong, false}:    6,
	{puzzles.LargerGift, bots.Strong, false}:   6,
	{puzzles.Sacrifice, bots.Strong, false}:    4,
	{puzzles.BigSacrifice, bots.Strong, false}: 2,

	{puzzles.SafeLine, bots.Perfect, true}:      10,
	{puzzles.SafeLine, bots.Perfect, false}:     4,
	{puzzles.Sacrifice, bots.Perfect, true}:     3,
	{puzzles.Sacrifice, bots.Perfect, false}:    8,
	{puzzles.BigSacrifice, bots.Perfect, false}: 5,
}

// Draw finds an exam in games that it plays from a seed. None of its positions is in the practice exam, and a bot
// cannot work a long seed out from those that it is asked. It fails only when ctx ends.
func Draw(ctx context.Context, seed string) (Paper, error) {
	d := drawing{
		chance: rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))),
		wanted: maps.Clone(blueprint),
		used:   map[string]bool{},
	}
	for _, question := range Practice().Questions {
		d.used[linesOf(question.Game())] = true
	}
	for len(d.questions) < Length {
		if err := d.takeFrom(ctx, d.plausibleGame()); err != nil {
			return Paper{}, err
		}
	}
	slices.SortStableFunc(d.questions, func(a, b Question) int { return b.Game().Len() - a.Game().Len() })
	return Paper{Edition: editionOf(d.questions), Questions: d.questions}, nil
}

// drawing is one call of Draw.
type drawing struct {
	chance *rand.Rand
	search solver.Solver
	// wanted is what is left of the blueprint.
	wanted    map[kind]int
	used      map[string]bool
	questions []Question
}

// linesOf is the same for games that drew the same lines in any order.
func linesOf(game triangles.Game) string {
	return strings.Join(slices.Sorted(strings.SplitSeq(game.String(), ",")), ",")
}

// plausibleGame is between players who are greedy, and now and then careless.
func (d *drawing) plausibleGame() (game triangles.Game) {
	const carelessOneIn = 8
	for !game.Board().Over() {
		lines := game.Board().Legal()
		if d.chance.IntN(carelessOneIn) > 0 {
			lines = bots.Greediest(game.Board(), lines)
		}
		game, _ = game.Play(lines[d.chance.IntN(len(lines))])
	}
	return game
}

// takeFrom takes at most one question from a game, since its others are too like that one.
func (d *drawing) takeFrom(ctx context.Context, whole triangles.Game) error {
	for _, length := range d.chance.Perm(whole.Len()) {
		game := whole.Until(length)
		if !d.mayWant(game) {
			continue
		}
		k, telling, err := kindOf(ctx, &d.search, game)
		if err != nil {
			return err
		}
		if telling && d.wanted[k] > 0 && !d.used[linesOf(game)] {
			return d.take(ctx, game, k)
		}
	}
	return context.Cause(ctx)
}

// mayWant spares the search of a position that can be of no kind still wanted. The opening's searches are the slow ones.
func (d *drawing) mayWant(game triangles.Game) bool {
	offered := solver.OnOffer(game.Board()) > 0
	for k, count := range d.wanted {
		needsOffer := k.theme == puzzles.Take || k.theme == puzzles.LeaveTwo || k.theme == puzzles.LeaveFour
		if count > 0 && k.opening == (game.Len() < openingLines) && needsOffer == offered {
			return true
		}
	}
	return false
}

func (d *drawing) take(ctx context.Context, game triangles.Game, k kind) error {
	analysis, err := d.search.Analyse(ctx, game.Board(), 0)
	if err != nil {
		return err
	}
	question := Question{Position: game.String(), Theme: k.theme, Lost: map[string]int{}}
	for _, rated := range analysis.Moves {
		question.Lost[rated.Line.String()] = analysis.GivesAway(rated.Line)
	}
	d.questions = append(d.questions, question)
	d.used[linesOf(game)] = true
	d.wanted[k]--
	return nil
}

// kindOf also reports whether a position tells the levels apart, whatever their luck.
func kindOf(ctx context.Context, search *solver.Solver, game triangles.Game) (k kind, telling bool, err error) {
	board := game.Board()
	rated, err := search.Best(ctx, board)
	if err != nil {
		return k, false, err
	}
	best := solver.Analysis{Moves: rated, Exact: true}.Best()
	shareBest := func(lines []triangles.Line) float64 {
		right := slices.DeleteFunc(slices.Clone(lines), func(line triangles.Line) bool { return !slices.Contains(best, line) })
		return float64(len(right)) / float64(len(lines))
	}
	if shareBest(board.Legal()) > mostLuck {
		return k, false, nil
	}
	strong, err := bots.Bot{Level: bots.Strong, Solver: search}.Candidates(ctx, game)
	if err != nil {
		return k, false, err
	}
	greedy := shareBest(bots.Greediest(board, board.Legal()))
	k = kind{theme: puzzles.ThemeOf(board, bots.Greediest(board, best)[0]), opening: game.Len() < openingLines}
	switch {
	case greedy == 1:
		k.level, telling = bots.Greedy, true
	case shareBest(strong) == 1:
		k.level, telling = bots.Strong, greedy == 0
	default:
		k.level, telling = bots.Perfect, greedy <= mostLuck/2
	}
	return k, telling, nil
}
