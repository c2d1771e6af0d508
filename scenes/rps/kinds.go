package rps

import (
	"cmp"
	"fmt"

	"quartet/engine/kind"
	"quartet/engine/library"
	"quartet/engine/rps/duel"
	"quartet/engine/rps/kinds"
	"quartet/engine/text/wording"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/graph"
	"quartet/scenes/rps/arena"
)

type matchKind = session.GameKind[duel.State, duel.Hands]

var (
	machineKind    = newMatchKind(kinds.Machine, "Against a machine", describeRounds)
	strategiesKind = newMatchKind(kinds.Strategies, "Strategies", describeUtilities)
	championKind   = newMatchKind(kinds.Champion, "Against the champion", describeRounds)
	friendKind     = newFriendKind()
)

func newFriendKind() *matchKind {
	friend := newMatchKind(kinds.Friend, "Rock paper scissors", describeRounds)
	friend.NewBoard = newFriendBoard
	return friend
}

func newMatchKind(book *kinds.Rulebook, title string, describe func(duel.State, kind.Result, kind.Players) string) *matchKind {
	return &matchKind{Rulebook: book, Title: title, Describe: describe, Picture: arena.DrawTally, Pause: arena.RoundTime}
}

func describeRounds(game duel.State, result kind.Result, players kind.Players) string {
	t := game.Tally
	if !result.Over {
		return fmt.Sprintf("Unfinished: %d–%d after %d of %s", t.Wins, t.Losses, game.Rounds, wording.Count(game.Length, "round"))
	}
	return fmt.Sprintf("%s, %d–%d", arena.Victory(t.Result(), "match", players), max(t.Wins, t.Losses), min(t.Wins, t.Losses))
}

func describeUtilities(game duel.State, result kind.Result, _ kind.Players) string {
	if game.Rounds == 0 {
		return cmp.Or(game.Lab.Title, "A table") + ", not yet played"
	}
	scores := fmt.Sprintf("%s to %s after %s", arena.Short(result.Scores[0]), arena.Short(result.Scores[1]), wording.Count(game.Rounds, "round"))
	if game.Lab.Title != "" {
		return game.Lab.Title + ": " + scores
	}
	return scores
}

var workshopKind = &session.WorkKind[kinds.Design]{
	Format: kinds.Workshop, Title: "Your machine",
	Preview: func(d kinds.Design) contract.Preview {
		return contract.Preview{
			Players: "Rock paper scissors", Result: "A machine of " + wording.Count(len(d.States), "state"),
			Picture: func(p graph.Pen) { arena.DrawStates(p, d.Machine) }, Purposes: []contract.Purpose{contract.Continue},
		}
	},
}

// progress is half done at a draw with the champion, and done at ten ahead.
func progress(records *library.Library) (words string, share float64) {
	net, held := kinds.BestNet(records)
	if !held {
		return "", 0
	}
	return fmt.Sprintf("Best: %+d against the champion", net), graph.Clamp(0.5+float64(net)/20, 0.05, 1)
}
