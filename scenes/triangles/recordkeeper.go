package triangles

import (
	"context"
	"fmt"
	"strings"

	"quartet/engine/triangles/kinds"
	"quartet/scenes/app/contract"
	"quartet/scenes/kit/task"
)

// recordKeeper adds to the player's record the games that an older Quartet saved, whether here or in a backup.
type recordKeeper struct {
	env     contract.Env
	reading task.Task
	// read holds the games that have been looked at, and changesSeen the library's Changes when they were last listed.
	read        map[gameVersion]bool
	changesSeen int
}

// catchUp reads off the game loop whatever games are new to it. Call it at each tick while a record is on the screen.
func (k *recordKeeper) catchUp() {
	games := k.env.Library()
	if games.HasArchive() {
		games.NeedArchive()
	}
	if k.reading.Running() || k.changesSeen == games.Changes() {
		return
	}
	k.changesSeen = games.Changes()
	var unread []string
	for _, card := range games.Cards() {
		version := gameVersion{card.ID, games.Revision(card.ID)}
		if card.Kind == kinds.Triangles.ID && !k.read[version] {
			k.read[version] = true
			unread = append(unread, card.ID)
		}
	}
	if len(unread) == 0 {
		return
	}
	k.reading.Start(k.env.Stage(), func(ctx context.Context) func() {
		var outcomes []kinds.Outcome
		breather := pace.New(ctx)
		for _, id := range unread {
			outcomes = append(outcomes, kinds.SavedOutcome(ctx, games, id))
			_ = breather.Breathe() // nothing cancels this
		}
		return func() {
			for _, outcome := range outcomes {
				outcome.CountFound(games)
			}
		}
	})
}

// describeTally leaves out what has not happened, as in "2 won, 1 lost". It is empty before the first game.
func describeTally(tally kinds.Tally) string {
	var parts []string
	for i, count := range []int{tally.Wins, tally.Ties, tally.Losses} {
		if count > 0 {
			parts = append(parts, fmt.Sprint(count, " ", [...]string{"won", "tied", "lost"}[i]))
		}
	}
	return strings.Join(parts, ", ")
}
