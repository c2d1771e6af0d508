package library

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"quartet/engine/library/save"
	"quartet/engine/pace"
)

// archive keeps games in volumes, each of which is a document like the save. A volume is named by its content and
// never changed, so neither a crash nor another window can spoil one. It is used only off the game loop.
type archive struct {
	save.Archive
	// turn is held by whatever uses the archive.
	turn sync.Mutex
	// volumes are those that were last read, by name.
	volumes map[string]volume
}

type volume struct {
	games []game
	// damaged volumes are left as they are, for whoever can mend them.
	damaged bool
}

// versions holds a version of each game, by ID.
type versions map[string]game

func (v versions) keepLater(g game) {
	if old, known := v[g.ID]; !known || latestFirst(g, old) < 0 {
		v[g.ID] = g
	}
}

// read returns the latest version of each game, of those in the archive and the save's marks of deletion.
func (a *archive) read(ctx context.Context, saved save.Document) (versions, error) {
	latest := versions{}
	for key, data := range saved.Entries {
		if !strings.HasPrefix(key, deletedPrefix) {
			continue
		}
		if mark, err := parseGame(key, data); err == nil {
			latest.keepLater(mark)
		}
	}
	stored, err := a.Volumes()
	if err != nil {
		return latest, err
	}
	breather, volumes := pace.New(ctx), map[string]volume{}
	for name, data := range stored {
		v, known := a.volumes[name]
		if !known || v.damaged {
			v = parseVolume(data)
		}
		volumes[name] = v
		for _, g := range v.games {
			latest.keepLater(g)
		}
		if err := breather.Breathe(); err != nil {
			return latest, err
		}
	}
	a.volumes = volumes
	return latest, nil
}

func parseVolume(data []byte) volume {
	document, problem := save.Decode(data, nil)
	v := volume{damaged: problem != ""}
	for key, data := range document.Entries {
		g, err := parseGame(key, data)
		if err == nil && g.key() == key {
			v.games = append(v.games, g)
		} else {
			v.damaged = true
		}
	}
	return v
}

// damage says which of the volumes that were last read is damaged, if any is.
func (a *archive) damage() error {
	for _, name := range slices.Sorted(maps.Keys(a.volumes)) {
		if a.volumes[name].damaged {
			return fmt.Errorf("part %s of the archive is damaged", name)
		}
	}
	return nil
}

// add stores games, and then removes some volumes.
func (a *archive) add(ctx context.Context, games []game, remove ...string) error {
	const mostInAVolume = 100 // which are read well within a frame
	breather, volumes := pace.New(ctx), map[string][]byte{}
	for some := range slices.Chunk(games, mostInAVolume) {
		document := save.NewDocument()
		for _, g := range some {
			document.Entries[g.key()] = g.data
		}
		data := document.Encode()
		volumes[fmt.Sprintf("%.10x", sha256.Sum256(data))] = data
		if err := breather.Breathe(); err != nil {
			return err
		}
	}
	if len(volumes)+len(remove) == 0 {
		return nil
	}
	return a.ChangeVolumes(volumes, remove)
}

// sweep erases the versions that later ones have replaced, deleted games among them.
func (a *archive) sweep(ctx context.Context, latest versions) error {
	replaced := func(g game) bool { return g.Order.Before(latest[g.ID].Order) }
	for name, v := range a.volumes {
		if v.damaged || !slices.ContainsFunc(v.games, replaced) {
			continue
		}
		if err := a.add(ctx, slices.DeleteFunc(slices.Clone(v.games), replaced), name); err != nil {
			return err
		}
	}
	return nil
}
