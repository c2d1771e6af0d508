package triangles

import (
	"context"
	"fmt"
	"strings"

	"quartet/engine/triangles/kinds"
	"quartet/scenes/app/contract"
	"quartet/scenes/app/session"
	"quartet/scenes/kit/task"
)

// recordKeeper adds games to the player's record: as they end, and those that an older Quartet saved, here or in a backup.
type recordKeeper struct {
	env     contract.Env
	reading task.Task
	// read holds the games that have been looked at, and changesSeen the library's Changes when they were last listed.
	read        map[gameVersion]bool
	changesSeen int
	// finished is set if the game that is followed had ended before its last change.
	finished bool
}

// follow hears of each change to the game that is being played.
func (k *recordKeeper) follow(game kinds.Game, change session.Change) {
	if game.Finished() && !k.finished && !change.Opened {
		kinds.OutcomeOf(game).CountPlayed(k.env.Library())
	}
	k.finished = game.Finished()
	kinds.KeepLoneScores(k.env.Library()) // before the next line can better one
}

// keepUp calls catchUp until all is read. It is for a dialog, under which a tab has no ticks.
func (k *recordKeeper) keepUp() {
	const interval = 0.1 // seconds
	k.catchUp()
	if !k.caughtUp() {
		k.env.Stage().After(interval, k.keepUp)
	}
}

func (k *recordKeeper) caughtUp() bool {
	games := k.env.Library()
	fetching := games.HasArchive() && !games.NeedArchive()
	return !fetching && !k.reading.Running() && k.changesSeen == games.Changes()
}

// catchUp reads off the game loop whatever games are new to it. Call it at each tick while a record is on the screen.
func (k *recordKeeper) catchUp() {
	if k.caughtUp() || k.reading.Running() {
		return
	}
	games := k.env.Library()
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
		outcomes := kinds.SavedOutcomes(ctx, games, unread)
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
