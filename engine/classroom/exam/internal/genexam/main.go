// Command genexam chooses the exam's questions from plausible games, and writes them to the file that it is given.
package main

import (
	"context"
	"encoding/json"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"quartet/engine/classroom/exam"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/puzzles"
	"quartet/engine/triangles/solver"
)

// openingLines is how long the opening lasts.
const openingLines = 9

// kind is a sort of question: its theme, and the weakest level that always answers it.
type kind struct {
	theme   puzzles.Theme
	level   bots.Level
	opening bool
}

// wanted sets the levels apart: Greedy answers 40, Strong 30 more, and only Perfect the rest.
var wanted = map[kind]int{
	{puzzles.Take, bots.Greedy, false}: 12, {puzzles.Take, bots.Greedy, true}: 3,
	{puzzles.SafeLine, bots.Greedy, false}: 12, {puzzles.SmallestGift, bots.Greedy, false}: 13,

	{puzzles.LeaveTwo, bots.Strong, false}: 12, {puzzles.LeaveFour, bots.Strong, false}: 6,
	{puzzles.LargerGift, bots.Strong, false}: 6, {puzzles.Sacrifice, bots.Strong, false}: 4, {puzzles.BigSacrifice, bots.Strong, false}: 2,

	{puzzles.SafeLine, bots.Perfect, true}: 10, {puzzles.SafeLine, bots.Perfect, false}: 4,
	{puzzles.Sacrifice, bots.Perfect, true}: 3, {puzzles.Sacrifice, bots.Perfect, false}: 8, {puzzles.BigSacrifice, bots.Perfect, false}: 5,
}

var (
	ctx    = context.Background() // which never ends, so no search fails
	search = new(solver.Solver)
	chance = rand.New(rand.NewPCG(2, 0))
)

func main() {
	var all []exam.Question
	for len(wanted) > 0 {
		question, found := fromOneGame()
		if found && !slices.ContainsFunc(all, func(q exam.Question) bool { return q.Game().Board() == question.Game().Board() }) {
			all = append(all, question)
			k, _ := kindOf(question)
			wanted[k]--
			if wanted[k] == 0 {
				delete(wanted, k)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b exam.Question) int { return b.Game().Len() - a.Game().Len() })
	var lines []string
	for _, question := range all {
		line, _ := json.Marshal(question) // it holds only text and numbers
		lines = append(lines, string(line))
	}
	if err := os.WriteFile(os.Args[1], []byte("[\n"+strings.Join(lines, ",\n")+"\n]\n"), 0o644); err != nil {
		log.Fatal(err)
	}
}

// fromOneGame takes at most one question from a game, since its others are too like that one.
func fromOneGame() (exam.Question, bool) {
	var game triangles.Game
	for !game.Board().Over() {
		level := []bots.Level{bots.Random, bots.Greedy, bots.Greedy, bots.Greedy, bots.Greedy, bots.Greedy, bots.Strong, bots.Strong}[chance.IntN(8)]
		line, _ := bots.Bot{Level: level, Chance: chance, Solver: search}.Choose(ctx, game.Board())
		game, _ = game.Play(line)
	}
	for _, length := range chance.Perm(game.Len()) {
		question := ask(game.Until(length))
		if k, telling := kindOf(question); telling && wanted[k] > 0 {
			return question, true
		}
	}
	return exam.Question{}, false
}

func ask(game triangles.Game) exam.Question {
	analysis, _ := search.Analyse(ctx, game.Board(), 0)
	plainest := bots.Greediest(game.Board(), analysis.Best())[0]
	question := exam.Question{Position: game.String(), Theme: puzzles.ThemeOf(game.Board(), plainest), Lost: map[string]int{}}
	for _, rated := range analysis.Moves {
		question.Lost[rated.Line.String()] = (analysis.Value() - rated.Value) / 2
	}
	return question
}

// kindOf also reports whether a question tells the levels apart, whatever their luck.
func kindOf(q exam.Question) (k kind, telling bool) {
	board := q.Game().Board()
	shareRight := func(lines []triangles.Line) float64 {
		right := slices.DeleteFunc(slices.Clone(lines), func(line triangles.Line) bool { return q.Lost[line.String()] > 0 })
		return float64(len(right)) / float64(len(lines))
	}
	const mostLuck = 0.25
	if shareRight(board.Legal()) > mostLuck {
		return k, false
	}
	var strong []triangles.Line
	for seed := range uint64(32) {
		line, _ := bots.Bot{Level: bots.Strong, Chance: rand.New(rand.NewPCG(seed, 0)), Solver: search}.Choose(ctx, board)
		strong = append(strong, line)
	}
	greedy := shareRight(bots.Greediest(board, board.Legal()))
	k = kind{theme: q.Theme, opening: q.Game().Len() < openingLines}
	switch {
	case greedy == 1:
		k.level = bots.Greedy
	case shareRight(strong) == 1:
		k.level = bots.Strong
		return k, greedy == 0
	default:
		k.level = bots.Perfect
		return k, greedy <= mostLuck/2
	}
	return k, true
}
