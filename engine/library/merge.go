package library

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"quartet/engine/library/save"
	"quartet/engine/pace"
)

// Everything returns all that the player has, the archive's games included, as one document. If some games cannot be
// had, it returns the rest and says why. It is for off the game loop.
func (l *Library) Everything(ctx context.Context) (all save.Document, lacking error) {
	l.archive.turn.Lock()
	defer l.archive.turn.Unlock()
	all, _, lacking = l.gather(ctx)
	return all, cmp.Or(lacking, l.archive.damage())
}

// gather reads the save first, so that a game that moves to the archive meanwhile is found at least once.
func (l *Library) gather(ctx context.Context) (all save.Document, latest versions, lacking error) {
	saved := l.Snapshot()
	latest, err := l.archive.read(ctx, saved)
	all = saved.With(checkRecalled(saved, saved, latest))
	for _, g := range latest.onlyArchived(all) {
		all.Entries[g.key()] = g.data
	}
	maps.DeleteFunc(all.Entries, func(key string, _ json.RawMessage) bool { return isLocal(key) })
	return all, latest, l.lacking(saved, err)
}

func isLocal(key string) bool {
	return strings.HasPrefix(key, LocalPrefix) || strings.HasPrefix(key, deletedPrefix)
}

// Merged says what a Merge did.
type Merged struct {
	// Games and Works count the games and the pieces of editors' work that were added.
	Games, Works int
	// Twins counts those of them that differ from one of the same ID here, and are kept beside it.
	Twins int
	// Records counts those that were new or better, and Others the settings, lessons' progress and bookmarks.
	Records, Others int
	// Damaged counts the games that could not be read.
	Damaged int
	// Elsewhere counts the games that a save had moved to its own archive, and so did not hold.
	Elsewhere int
}

// merger works out what another library's document would add to this one's.
type merger struct {
	Merged
	ours   save.Document
	latest versions
	// families holds our versions of each game, twins included, under the ID that they began with.
	families map[string][]json.RawMessage
	// arriving are the games to add, and ids says what each of their IDs is here.
	arriving []game
	ids      map[string]string
}

// Merge adds what another library has and this one lacks, and overwrites nothing. It is for off the game loop, and takes
// effect at TakeNews. After a failure, part may have been added, and merging again adds the rest.
func (l *Library) Merge(ctx context.Context, theirs save.Document) (Merged, error) {
	l.archive.turn.Lock()
	defer l.archive.turn.Unlock()
	ours, latest, err := l.gather(ctx)
	if err != nil && !errors.Is(err, errNoArchive) { // games that are there but unseen might be overwritten
		return Merged{}, err
	}
	m := newMerger(ours, latest)
	breather := pace.New(ctx)
	for _, key := range slices.Sorted(maps.Keys(theirs.Entries)) {
		if strings.HasPrefix(key, gamePrefix) {
			m.offer(key, theirs)
		}
		if err := breather.Breathe(); err != nil {
			return Merged{}, err
		}
	}
	for _, count := range summaryIn(theirs.Entries[summaryKey]).Games {
		m.Elsewhere += count
	}
	others := m.others(theirs)
	maps.DeleteFunc(others.Records, func(key string, value int) bool { return !l.possible(key, value) })
	m.Records, m.Others = len(others.Records), len(others.Entries)
	if len(m.arriving) == 0 && others.Empty() {
		return m.Merged, nil
	}

	forSave, forArchive := m.divide(openIn(ours.With(others)))
	if l.archive.add(ctx, forArchive) != nil {
		forSave, forArchive = m.arriving, nil
	}
	err = l.Rewrite(func(stored save.Document) save.Document {
		changes := others.With(save.Document{})
		maps.DeleteFunc(changes.Entries, func(key string, _ json.RawMessage) bool { return stored.Entries[key] != nil })
		for _, g := range forSave {
			key := g.key()
			if taken := stored.Entries[key]; taken != nil && !bytes.Equal(taken, g.data) { // by another window, just now
				key = save.Twin(key, g.data)
			}
			changes.Entries[key] = g.data
		}
		if len(forArchive) > 0 {
			changes.Entries[summaryKey] = summaryIn(stored.Entries[summaryKey]).with(forArchive).changed()
		}
		return changes
	})
	return m.Merged, err
}

func newMerger(ours save.Document, latest versions) *merger {
	m := &merger{ours: ours, latest: latest, families: map[string][]json.RawMessage{}, ids: map[string]string{}}
	for key, data := range ours.Entries {
		m.families[familyOf(key)] = append(m.families[familyOf(key)], data)
	}
	return m
}

// familyOf undoes save.Twin.
func familyOf(key string) string {
	family, _, _ := strings.Cut(key, "~")
	return family
}

// covers reports whether our entry has all that theirs has: the same record, or the same game played further.
func covers(ours, theirs json.RawMessage) bool {
	if bytes.Equal(ours, theirs) {
		return true
	}
	var here, there entry
	if json.Unmarshal(ours, &here) != nil || json.Unmarshal(theirs, &there) != nil {
		return false
	}
	if there.Variations == nil && strings.HasPrefix(here.Moves, there.Moves+",") {
		there.Moves, there.Variations, there.Main = here.Moves, here.Variations, here.Main
	}
	return reflect.DeepEqual(here.Record, there.Record)
}

// offer takes one of their games, unless it is here already.
func (m *merger) offer(key string, theirs save.Document) {
	data := theirs.Entries[key]
	if slices.ContainsFunc(m.families[familyOf(key)], func(ours json.RawMessage) bool { return covers(ours, data) }) {
		return
	}
	g, err := parseGame(key, data)
	if err != nil || g.Kind == "" || g.ID == "" {
		m.Damaged++
		return
	}
	if m.ours.Entries[key] != nil {
		m.Twins++
	}
	theirID := g.ID
	// The ID of a deleted game is taken too, so that the deletion does not hold for the copy that is brought back.
	for m.ours.Entries[g.key()] != nil || m.latest[g.ID].deleted || g.ID != theirID && theirs.Entries[g.key()] != nil {
		g.ID = save.Twin(g.ID, data)
	}
	m.arriving, m.ids[theirID] = append(m.arriving, g), g.ID
	if g.Work {
		m.Works++
	} else {
		m.Games++
	}
}

// others returns their better records, and their entries besides games of which there is none here.
func (m *merger) others(theirs save.Document) save.Document {
	others := save.NewDocument()
	for key, value := range theirs.Records {
		if ours, held := m.ours.Records[key]; !held || value > ours {
			others.Records[key] = value
		}
	}
	for key, data := range theirs.Entries {
		if isLocal(key) || strings.HasPrefix(key, gamePrefix) || m.ours.Entries[key] != nil {
			continue
		}
		if !strings.HasPrefix(key, slotPrefix) || m.canOpen(bookmarkIn(data), theirs) {
			others.Entries[key] = data
		}
	}
	return others
}

// canOpen reports whether one of their bookmarks would open here what it did there.
func (m *merger) canOpen(mark Bookmark, theirs save.Document) bool {
	return theirs.Entries[gamePrefix+mark.ID] == nil || m.ids[mark.ID] == mark.ID
}

// divide says which of the arriving games must be at hand.
func (m *merger) divide(open map[string]bool) (forSave, forArchive []game) {
	slices.SortFunc(m.arriving, latestFirst)
	for i, g := range m.arriving {
		if i < latestKept || g.Work || open[g.ID] {
			forSave = append(forSave, g)
		} else {
			forArchive = append(forArchive, g)
		}
	}
	return forSave, forArchive
}
