package library

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/library/save"
	"quartet/engine/timeline"
)

var errFull = errors.New("no space left on device")

// shakyDisk is a Backend in memory whose writes fail whenever fails says so.
type shakyDisk struct {
	save.Memory
	volumes map[string][]byte
	fails   func() bool
	// noArchive makes it a browser without IndexedDB.
	noArchive bool
	reads     int
}

func newDisk() *shakyDisk {
	return &shakyDisk{volumes: map[string][]byte{}, fails: func() bool { return false }}
}

func (d *shakyDisk) Update(change func([]byte) ([]byte, error)) error {
	if d.fails() {
		return errFull
	}
	return d.Memory.Update(change)
}

func (d *shakyDisk) Volumes() (map[string][]byte, error) {
	d.reads++
	if d.noArchive {
		return nil, errors.ErrUnsupported
	}
	return maps.Clone(d.volumes), nil
}

func (d *shakyDisk) ChangeVolumes(add map[string][]byte, remove []string) error {
	for name, data := range add {
		if d.noArchive || d.fails() {
			return errFull
		}
		d.volumes[name] = data
	}
	for _, name := range remove {
		if d.fails() {
			return errFull
		}
		delete(d.volumes, name)
	}
	return nil
}

func openOn(disk save.Backend) *Library { return Open(disk, nil, func(string) {}) }

func play(l *Library, id, moves string) {
	l.Put(id, timeline.Record{Label: timeline.Label{Kind: "triangles"}, Moves: moves}, [2]string{}, false)
}

// catchUp does what a window does in a quiet moment.
func catchUp(l *Library) {
	for {
		l.Sync()
		l.TakeNews()
		chore := l.Chore()
		if chore == nil {
			return
		}
		chore(context.Background())()
	}
}

func playMany(l *Library, count int) {
	for range count {
		play(l, NewID(), "filler")
		catchUp(l)
	}
}

// listed returns the moves of each game that Your games would show, the latest first.
func listed(l *Library) (moves []string) {
	l.RetryArchive()
	l.NeedArchive()
	catchUp(l)
	for _, card := range l.Cards() {
		record, _ := l.Game(card.ID)
		moves = append(moves, record.Moves)
	}
	return moves
}

func expectGames(t *testing.T, l *Library, want ...string) {
	t.Helper()
	got := slices.DeleteFunc(listed(l), func(moves string) bool { return moves == "filler" })
	if !slices.Equal(got, want) {
		t.Errorf("the games are %q, not %q", got, want)
	}
}

func TestEveryGameIsKeptAndTheSaveStaysSmall(t *testing.T) {
	disk := newDisk()
	playMany(openOn(disk), 500)
	again := openOn(disk)
	catchUp(again)
	if inSave := len(again.Keys(gamePrefix)); inSave >= latestKept+leastToMove || disk.reads > 0 {
		t.Errorf("the save holds %d games, and playing read the archive %d times", inSave, disk.reads)
	}
	if counted, got := again.Count()["triangles"], len(listed(again)); counted != 500 || got != 500 {
		t.Errorf("%d games are counted, and %d listed", counted, got)
	}
}

func TestWithNoArchiveEveryGameStaysInTheSave(t *testing.T) {
	disk := newDisk()
	disk.noArchive = true
	playMany(openOn(disk), 50)
	again := openOn(disk)
	if got := len(listed(again)); got != 50 || again.ArchiveTrouble() != nil {
		t.Errorf("%d games are listed: %v", got, again.ArchiveTrouble())
	}
}

func TestWithTheClockSetBackTheLastGameIsStillTheLatest(t *testing.T) {
	disk := newDisk()
	before := openOn(disk)
	before.clock = time.Now().AddDate(50, 0, 0)
	playMany(before, 30)
	for _, key := range before.Keys(gamePrefix) { // so that only the archive holds the later dates
		before.Delete(key)
	}
	before.Flush()
	after := openOn(disk)
	play(after, "new", "just played")
	after.Flush()
	again := openOn(disk)
	if first := listed(again)[0]; first != "just played" || time.Since(again.Cards()[0].Date).Abs() > time.Hour {
		t.Errorf("first is %q, of %v", first, again.Cards()[0].Date)
	}
}

func TestAnOpenGameStaysAtHand(t *testing.T) {
	disk := newDisk()
	l := openOn(disk)
	play(l, "old", "1")
	playMany(l, 30)
	revision := l.Revision("old")
	l.SetBookmark("tab", Bookmark{ID: "old"})
	playMany(l, 30)
	if !openOn(disk).Has("old") || l.Revision("old") != revision {
		t.Error("a game that was opened from the archive is not at hand, or counts as changed")
	}
}

func TestADeletedGameIsErased(t *testing.T) {
	disk := newDisk()
	l := openOn(disk)
	play(l, "old", "secret")
	playMany(l, 30)
	l.Remove("old")
	playMany(l, 30)
	expectGames(t, openOn(disk))
	if count := openOn(disk).Count()["triangles"]; count != 60 || strings.Contains(fmt.Sprintf("%s %s", disk.Data, disk.volumes), "secret") {
		t.Errorf("%d games are counted in %s", count, disk.volumes)
	}
}

func TestAWindowThatSleptUndoesNothing(t *testing.T) {
	goOn := func(l *Library) { play(l, "old", "1,3") }
	look := func(l *Library) { l.SetBookmark("tab", Bookmark{ID: "old"}) }
	change := func(l *Library) { play(l, "old", "1,2") }
	remove := func(l *Library) { l.Remove("old") }
	for _, c := range []struct {
		meanwhile, onWaking func(*Library)
		want                []string
	}{
		{change, goOn, []string{"1,3", "1,2"}},
		{change, look, []string{"1,2"}},
		{remove, look, nil},
		{remove, goOn, []string{"1,3"}},
	} {
		for _, seesTheNews := range []bool{false, true} {
			disk := newDisk()
			busy := openOn(disk)
			play(busy, "old", "1")
			busy.Flush()
			sleeper := openOn(disk)
			c.meanwhile(busy)
			playMany(busy, 30)
			sleeper.clock = busy.Now()
			if seesTheNews {
				catchUp(sleeper)
			}
			c.onWaking(sleeper)
			catchUp(sleeper)
			expectGames(t, sleeper, c.want...)
			sleeper.SetBookmark("tab", Bookmark{})
			playMany(sleeper, 40)
			expectGames(t, openOn(disk), c.want...)
		}
	}
}

func TestADamagedVolumeIsReportedAndLeftAlone(t *testing.T) {
	disk := newDisk()
	playMany(openOn(disk), 30)
	disk.volumes["torn"] = []byte(`{"version":1,"entr`)
	l := openOn(disk)
	if got := len(listed(l)); got != 30 || l.ArchiveTrouble() == nil || disk.volumes["torn"] == nil {
		t.Errorf("%d games are listed: %v", got, l.ArchiveTrouble())
	}
	clear(disk.volumes)
	if _, lacking := openOn(disk).Everything(context.Background()); lacking == nil {
		t.Error("a backup without the archive claims to be whole")
	}
}

// Two windows play, go on with old games and delete, while writes fail and either is killed, even in a chore.
func TestNoMishapLosesAGameOrBringsOneBack(t *testing.T) {
	for seed := range uint64(30) {
		rng, disk := rand.New(rand.NewPCG(seed, 0)), newDisk()
		windows := [2]*Library{openOn(disk), openOn(disk)}
		var chores [2]func(context.Context) func()
		kept, deleted := map[string]string{}, map[string]bool{}
		for step := range 400 {
			disk.fails = func() bool { return false }
			w := rng.IntN(2)
			l, id := windows[w], fmt.Sprint(rng.IntN(step+1))
			if seed%2 == 0 { // time passes; otherwise it is as if the clock had been set back
				l.witness(windows[1-w].clock)
			}
			switch roll := rng.IntN(20); {
			case roll < 7:
				id = fmt.Sprint(step)
				fallthrough
			case roll < 10 && l.Has(id) && !deleted[id]:
				kept[id] = fmt.Sprint(id, ":", step)
				play(l, id, kept[id])
			case roll < 12 && l.Has(id):
				catchUp(l)
				l.Remove(id)
				deleted[id] = true
				delete(kept, id)
			case roll < 13:
				windows[w], chores[w] = openOn(disk), nil
			case roll < 16:
				l.Sync()
				l.TakeNews()
				l.NeedArchive()
			case chores[w] == nil:
				chores[w] = l.Chore()
			default:
				disk.fails = func() bool { return rng.IntN(3) == 0 }
				chores[w](context.Background())()
				chores[w] = nil
			}
			l.Flush()
		}
		disk.fails = func() bool { return false }
		last := openOn(disk)
		all := listed(last)
		for _, moves := range kept {
			if !slices.Contains(all, moves) {
				t.Errorf("seed %d: %s is lost", seed, moves)
			}
		}
		for id := range deleted {
			if last.Has(id) {
				t.Errorf("seed %d: %s has come back", seed, id)
			}
		}
	}
}
