package exam

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/launch"
	"quartet/engine/triangles/referee"
	"quartet/engine/triangles/solver"
)

// mostSilentGames, in which the bot ran out of time, end the games.
const mostSilentGames = 2

// levels are those that a sitting plays. A game's chance is seeded by the level's place here, so a change
// to this list changes every sitting's games.
var levels = []bots.Level{bots.Random, bots.Greedy, bots.Strong, bots.Perfect}

// GamesCount is how many games follow the questions.
func GamesCount() int { return 2 * len(levels) }

// Remembers is Result.SeemsToRemember for a result of Ask. It plays just two games, and only if it must.
func (s Sitting) Remembers(ctx context.Context, search *solver.Solver, result Result) (bool, error) {
	if !result.failedSeveral() {
		return false, nil
	}
	s.begin(search)
	for _, side := range []triangles.Player{triangles.First, triangles.Second} {
		game, err := s.play(ctx, bots.Greedy, side)
		if err != nil || game.Foul != nil {
			return false, err
		}
	}
	return true, nil
}

// playAll plays each level from each side.
func (s *Sitting) playAll(ctx context.Context) (games []Game, err error) {
	silent := 0
	for _, level := range levels {
		for _, side := range []triangles.Player{triangles.First, triangles.Second} {
			if silent < mostSilentGames {
				game, err := s.play(ctx, level, side)
				if err != nil {
					return nil, err
				}
				games = append(games, game)
				if isSilence(game.Foul) {
					silent++
				}
			}
			s.advance()
		}
	}
	return games, nil
}

// play plays again if a busy machine may have decided the game.
func (s *Sitting) play(ctx context.Context, level bots.Level, side triangles.Player) (game Game, err error) {
	_ = launch.Fairly(ctx, func() error { // a foul is in the game, and any other trouble in err
		game, err = s.playOnce(ctx, level, side)
		if err == nil && game.Foul != nil {
			return game.Foul
		}
		return err
	})
	return game, err
}

func (s *Sitting) playOnce(ctx context.Context, level bots.Level, side triangles.Player) (Game, error) {
	game := Game{Level: level.String(), Player: int(side) + 1, Result: referee.Lost.String(), Lines: triangles.Game{}.String()}
	bot, err := s.seat(ctx)
	if foul, absent := errors.AsType[*referee.Foul](err); absent {
		game.Foul = foul
		return game, nil
	} else if err != nil {
		return game, err
	}
	var match referee.Match
	chance := rand.New(rand.NewPCG(uint64(slices.Index(levels, level)), uint64(side))) // the same for every bot
	match.Players[side] = bot
	match.Players[side.Other()] = referee.Builtin{Bot: bots.Bot{Level: level, Chance: chance, Solver: s.search}}
	result, err := match.Play(ctx)
	s.keep(fmt.Sprintf("Against %v, as %v", level, side), bot.stop(result.Foul))
	board := result.Game.Board()
	game.Result = result.Outcome(side).String()
	game.Lines = result.Game.String()
	game.Foul = result.Foul
	game.Scores = [2]int{board.Score(side), board.Score(side.Other())}
	return game, err
}
