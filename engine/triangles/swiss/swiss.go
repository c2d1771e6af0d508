// Package swiss is a class's Triangles tournament as its host runs it: who meets whom, and what a game earns.
package swiss

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/lecture"
	"quartet/engine/timeline"
	"quartet/engine/triangles"
	"quartet/engine/triangles/bots"
	"quartet/engine/triangles/classgame"
)

// Activity is a tournament of Swiss rounds, on a clock.
var Activity = lecture.Activity{ID: classgame.Activity, Read: read}

// rules implements lecture.Turns. Seat 0 draws first.
type rules struct{ terms classgame.Terms }

func read(written timeline.Terms) (lecture.Rules, error) {
	terms, err := classgame.ReadTerms(written)
	if err != nil {
		return nil, err
	}
	return rules{terms}, nil
}

func (r rules) Setup() lecture.Setup {
	return lecture.Setup{Title: "A Triangles tournament", Terms: r.terms.Write(), Clock: r.terms.Clock, Pace: time.Second}
}

func (r rules) game(group *room.Group) triangles.Game {
	return classgame.Replay(r.terms.Write(), group.Moves)
}

func (rules) Pair(hall lecture.Hall) (groups []room.Group) {
	for _, ids := range pair(hall) {
		groups = append(groups, room.Group{Places: []room.Place{
			{Student: ids[0], Role: "first", Awaited: true},
			{Student: ids[1], Role: "second"},
		}})
	}
	return groups
}

// rehearsers are the levels of computer students, who make a beginner's mistakes. None of them searches, so a hall of them is cheap.
var rehearsers = []bots.Level{bots.Mole, bots.Hare, bots.Greedy, bots.Mole, bots.Hare, bots.Greedy, bots.Random}

// standIn plays the odd one out, and moves for whoever is away. A beginner who takes care can beat it.
const standIn = bots.Hare

func (r rules) Think(ctx context.Context, turn lecture.Turn) (string, error) {
	bot := bots.Bot{Level: standIn, Chance: turn.Rand}
	if turn.Computer {
		bot.Level = rehearsers[turn.Student()%len(rehearsers)]
	}
	line, err := bot.Choose(ctx, r.game(&turn.Group))
	return line.String(), err
}

func (r rules) Play(group *room.Group, seat int, move string) error {
	game := r.game(group)
	if int(game.Board().Turn()) != seat {
		return timeline.ErrNotYourTurn
	}
	line, err := triangles.ParseLine(move)
	if err != nil {
		return err
	}
	if game, err = game.Play(line); err != nil {
		return err
	}
	group.Moves, group.Over = append(group.Moves, line.String()), game.Board().Over()
	for i := range group.Places {
		group.Places[i].Awaited = !group.Over && i == int(game.Board().Turn())
	}
	if group.Over {
		r.Score(group)
	}
	return nil
}

// Score goes by the triangles, even in a game that the teacher cut short.
func (r rules) Score(group *room.Group) {
	game := r.game(group)
	for seat := range group.Places {
		player := triangles.Player(seat)
		own, others := game.Board().Score(player), game.Board().Score(player.Other())
		outcome := outcomes[cmp.Compare(own, others)]
		says := fmt.Sprintf("%s %d–%d", outcome.verb, own, others)
		if !game.Board().Over() {
			says += " as it stood when the round was ended"
		}
		award(game, group, seat, says, outcome.points)
	}
}

// outcomes are by how a seat's triangles compare with the other's.
var outcomes = map[int]struct{ verb, points string }{1: {"won", "1"}, 0: {"tied", "1/2"}, -1: {"lost", "0"}}

func (r rules) Forfeit(group *room.Group, seat int) {
	game := r.game(group)
	award(game, group, seat, classgame.LostOnTime, "0")
	award(game, group, 1-seat, "won on time", "1")
}

// award gives a seat its result, but no points for a game that the computer mostly played for it.
func award(game triangles.Game, group *room.Group, seat int, says, points string) {
	if own, madeFor := classgame.Drawn(game, *group, seat); madeFor > own {
		says, points = says+", mostly played by the computer", "0"
	}
	group.Places[seat].Says, group.Places[seat].Points = says, points
}
