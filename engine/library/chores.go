package library

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"quartet/engine/library/save"
)

// The save keeps its latest games, and lets older ones gather until they are worth a volume.
const (
	latestKept  = 10
	leastToMove = 10
	longestKept = 20_000 // bytes; a longer game would slow every write
)

// archiving is what the game loop knows of the archive.
type archiving struct {
	archive *archive
	summary summary
	// choreDue is set when there may be games to move, and readDue when the archive is to be read.
	choreDue, readDue bool
	// reading is set during a chore that reads, and current from its start until the archive changes.
	reading, current bool
	trouble          error
}

// NeedArchive has the next Chore read the archive, if it may hold anything new. It reports whether Cards lists all
// that can be had. It is cheap enough to call in every frame.
func (l *Library) NeedArchive() (read bool) {
	l.readDue = l.readDue || !l.current
	return !l.readDue && !l.reading
}

// HasArchive reports whether any game is in the archive alone.
func (l *Library) HasArchive() bool { return len(l.summary.Games) > 0 }

// RetryArchive makes the next NeedArchive read the archive afresh.
func (l *Library) RetryArchive() { l.current = false }

// ArchiveTrouble says why some of the archive's games could not be had when it was last read.
func (l *Library) ArchiveTrouble() error { return l.trouble }

func (l *Library) takeSummary() {
	l.summary = summaryIn(l.Entry(summaryKey))
	l.witness(l.summary.Latest)
	l.current = false
}

// recall brings a game that is in the archive back into the save.
func (l *Library) recall(id string) {
	g, known := l.games[id]
	if !known || g.inSave || g.deleted {
		return
	}
	l.Set(g.key(), g.data)
	l.Set(recalledPrefix+id, g.data)
	g.inSave, g.data = true, l.Entry(g.key())
	l.hold(g)
	l.choreDue = true
}

// Chore returns the work on the archive that is due, or nil. The work is for off the game loop, and the function
// that it returns for on it. Work that fails loses nothing, and is tried again after the next new game.
func (l *Library) Chore() func(context.Context) (finish func()) {
	if !l.choreDue && !l.readDue {
		return nil
	}
	leaving := l.leaving()
	read := l.readDue || len(l.Keys(recalledPrefix)) > 0
	l.choreDue, l.readDue = false, false
	if !read && len(leaving) == 0 {
		return nil
	}
	l.reading, l.current = read, l.current || read
	return func(ctx context.Context) func() {
		l.archive.turn.Lock()
		defer l.archive.turn.Unlock()
		l.moveOut(ctx, leaving)
		if !read {
			return func() {}
		}
		latest, trouble := l.survey(ctx)
		return func() {
			for _, g := range latest {
				l.learn(g)
			}
			l.reading, l.trouble = false, trouble
			l.changes++
		}
	}
}

// leaving chooses what is to move from the save to the archive.
func (l *Library) leaving() (leaving []game) {
	var closed []game
	open := l.openGames()
	for _, key := range l.Keys(gamePrefix) {
		g := l.games[strings.TrimPrefix(key, gamePrefix)]
		if g.inSave && !g.Work && !open[g.ID] && l.Size(recalledPrefix+g.ID) == 0 {
			closed = append(closed, g)
		}
	}
	slices.SortFunc(closed, latestFirst)
	isLong := func(g game) bool { return len(g.data) > longestKept }
	for i, g := range closed {
		if i >= latestKept || isLong(g) {
			leaving = append(leaving, g)
		}
	}
	for _, key := range l.Keys(deletedPrefix) {
		if mark, err := parseGame(key, l.Entry(key)); err == nil {
			leaving = append(leaving, mark)
		}
	}
	if len(leaving) < leastToMove && !slices.ContainsFunc(leaving, isLong) {
		return nil
	}
	return leaving
}

// moveOut adds games to the archive, and only then takes from the save those that no window has changed or opened since.
func (l *Library) moveOut(ctx context.Context, leaving []game) {
	if len(leaving) == 0 || l.archive.add(ctx, leaving) != nil {
		return
	}
	_ = l.Rewrite(func(stored save.Document) save.Document { // after a failure they are in both, which does no harm
		changes, open := save.NewDocument(), openIn(stored)
		moved := slices.DeleteFunc(slices.Clone(leaving), func(g game) bool {
			return !bytes.Equal(stored.Entries[g.key()], g.data) || open[g.ID] && !g.deleted
		})
		for _, g := range moved {
			changes.Entries[g.key()] = nil
		}
		changes.Entries[summaryKey] = summaryIn(stored.Entries[summaryKey]).with(moved).changed()
		return changes
	})
}

// survey reads the archive, and puts right what only a reading can show.
func (l *Library) survey(ctx context.Context) (latest versions, trouble error) {
	saved := l.Snapshot()
	latest, err := l.archive.read(ctx, saved)
	if trouble := l.lacking(saved, err); trouble != nil || err != nil {
		return latest, trouble
	}
	revise := func(stored save.Document) save.Document {
		changes := checkRecalled(saved, stored, latest)
		before := summaryIn(stored.Entries[summaryKey])
		after := before.recounted(stored.With(changes), latest)
		unchanged := bytes.Equal(stored.Entries[summaryKey], saved.Entries[summaryKey]) // or else latest may be out of date
		if unchanged && !maps.Equal(before.Games, after.Games) {
			changes.Entries[summaryKey] = after.changed()
		}
		return changes
	}
	if revise(saved).Empty() || l.Rewrite(revise) == nil {
		_ = l.archive.sweep(ctx, latest) // what is not erased now counts for nothing, and is erased next time
	}
	return latest, l.archive.damage()
}

var errNoArchive = errors.New("the archive that was beside the save is missing")

// lacking says why a reading of the archive gave none of the games that the save says it has.
func (l *Library) lacking(saved save.Document, readErr error) error {
	switch {
	case len(summaryIn(saved.Entries[summaryKey]).Games) == 0:
		return nil
	case readErr == nil && len(l.archive.volumes) == 0:
		return errNoArchive
	}
	return readErr
}

// checkRecalled returns the changes that settle the games that had been recalled before the archive was read. A window
// that has slept may recall a game that another has since gone on with, or deleted.
func checkRecalled(before, stored save.Document, latest versions) save.Document {
	changes := save.NewDocument()
	for markKey, data := range before.Entries {
		id, isMark := strings.CutPrefix(markKey, recalledPrefix)
		if !isMark || !bytes.Equal(stored.Entries[markKey], data) {
			continue
		}
		changes.Entries[markKey] = nil
		key, theirs := gamePrefix+id, latest[id]
		ours := stored.Entries[key]
		recalled, _ := parseGame(key, data) // a damaged mark is older than anything, so both versions are kept
		if ours == nil || !theirs.Order.After(recalled.Order) || bytes.Equal(ours, theirs.data) {
			continue
		}
		// The later version has the ID. The other is kept beside it, unless it holds nothing new.
		earlier, _ := parseGame(key, ours)
		if earlier.Order.After(theirs.Order) {
			earlier = theirs
		} else {
			changes.Entries[key] = nil
			changes.Entries[theirs.key()] = theirs.data
		}
		if !earlier.deleted && !bytes.Equal(earlier.data, data) {
			changes.Entries[save.Twin(key, earlier.data)] = earlier.data
		}
	}
	return changes
}
