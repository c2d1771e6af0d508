package save

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func folderWith(t *testing.T, content string) string {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "save.json"), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return folder
}

func text(store *Store, key string) (value string) {
	_, _ = store.Get(key, &value)
	return value
}

func TestOneBadRecordCostsOnlyItself(t *testing.T) {
	for _, bad := range []string{`"three"`, `1.5`, `null`, `[]`, `999`, `1e99`} {
		content := `{"version":1,"entries":{"name":"Red"},"records":{"good":2,"bad":` + bad + `}}`
		folder := folderWith(t, content)
		var messages []string
		store := Open(Folder(folder), Options{
			Notify:   func(message string) { messages = append(messages, message) },
			Possible: func(_ string, value int) bool { return value <= 3 },
		})
		store.Raise("bad", 1)
		store.Flush()
		again := open(t, folder)
		good, _ := again.Record("good")
		mended, _ := again.Record("bad")
		if text(again, "name") != "Red" || good != 2 || mended != 1 {
			t.Errorf("%s: the name is %q, and the records %d and %d", bad, text(again, "name"), good, mended)
		}
		if len(messages) != 1 || !strings.Contains(messages[0], "the record bad") {
			t.Errorf("%s: told %q", bad, messages)
		}
	}
}

func TestEntriesOutliveRecordsOfTheWrongType(t *testing.T) {
	store := Open(Folder(folderWith(t, `{"version":1,"entries":{"name":"Red"},"records":7}`)), Options{Notify: func(string) {}})
	if text(store, "name") != "Red" {
		t.Error("the entries were lost")
	}
}

// noRoom refuses what is longer than its room.
type noRoom struct {
	Folder
	room int
}

func (d *noRoom) fit(data []byte) error {
	if len(data) > d.room {
		return errors.New("no space left on device")
	}
	return nil
}

func (d *noRoom) Update(change func([]byte) ([]byte, error)) error {
	return d.Folder.Update(func(old []byte) ([]byte, error) {
		data, err := change(old)
		return data, errors.Join(err, d.fit(data))
	})
}

func (d *noRoom) KeepAside(data []byte) (string, error) {
	if err := d.fit(data); err != nil {
		return "", err
	}
	return d.Folder.KeepAside(data)
}

func TestADamagedEntryFoundOnAFullDiskIsKeptOnceThereIsRoom(t *testing.T) {
	const content = `{"version":1,"entries":{"game":"damaged"}}`
	disk := &noRoom{Folder: Folder(folderWith(t, content))}
	store := Open(disk, Options{Notify: func(string) {}})
	store.Reject("game", errors.New("it makes no sense"))
	store.Set("game", "new")
	store.Flush()
	disk.room = 1000
	store.Flush()
	kept, _ := filepath.Glob(filepath.Join(string(disk.Folder), "save-kept-*"))
	if len(kept) != 1 || text(open(t, string(disk.Folder)), "game") != "new" {
		t.Fatalf("kept %v", kept)
	}
	if data, _ := os.ReadFile(kept[0]); string(data) != content {
		t.Errorf("kept %q", data)
	}
}

func TestAnEntryThatDoesNotFitCostsOnlyItself(t *testing.T) {
	disk, told := &noRoom{Folder(t.TempDir()), 1000}, ""
	store := Open(disk, Options{Notify: func(message string) { told += message }})
	store.Set("huge", strings.Repeat("9", 200_000))
	store.Set("name", "Red")
	store.Flush()
	if text(open(t, string(disk.Folder)), "name") != "Red" || !strings.Contains(told, "The rest is saved") {
		t.Errorf("told %q", told)
	}
}

func TestAWindowPicksUpWhatAnotherWrote(t *testing.T) {
	folder := folderWith(t, `{"version":1,"entries":{"old":"x","mine":"x"}}`)
	busy, idle := open(t, folder), open(t, folder)
	busy.Set("name", "Red")
	busy.Set("mine", "theirs")
	busy.Delete("old")
	busy.Raise("stars", 2)
	busy.Flush()
	idle.Sync()
	idle.Set("mine", "waiting")
	news := idle.TakeNews()
	slices.Sort(news)
	if !slices.Equal(news, []string{"name", "old", "stars"}) {
		t.Errorf("the news is %q", news)
	}
	if text(idle, "name") != "Red" || idle.Size("old") != 0 || text(idle, "mine") != "waiting" {
		t.Errorf("it holds %q", idle.Keys(""))
	}
}

func TestTwoChangesToOnePreciousEntryAreBothKept(t *testing.T) {
	folder := folderWith(t, `{"version":1,"entries":{"game/1":"start"}}`)
	options := Options{Notify: func(message string) { t.Error(message) }, Precious: "game/"}
	first, second := Open(Folder(folder), options), Open(Folder(folder), options)
	for _, change := range []string{"first", "first, and more"} {
		first.Set("game/1", change)
		first.Flush()
	}
	second.Set("game/1", "second")
	second.Flush()
	store := open(t, folder)
	var games []string
	for _, key := range store.Keys("game/") {
		games = append(games, text(store, key))
	}
	if !slices.Equal(games, []string{"second", "first, and more"}) {
		t.Errorf("the games are %q", games)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"version":1,"entries":{"a":[1, 2]},"records":{"b":"x","c":3}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		read, _ := Decode(data, nil)
		again, problem := Decode(read.Encode(), nil)
		if problem != "" || len(again.Entries) != len(read.Entries) || len(again.Records) != len(read.Records) {
			t.Fatalf("%q, written again, %s", data, problem)
		}
	})
}
