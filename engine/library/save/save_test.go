package save

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// With this variable set, the test binary saves without end until it is killed.
func TestMain(m *testing.M) {
	folder := os.Getenv("SAVE_FOREVER")
	if folder == "" {
		m.Run()
		return
	}
	store := Open(Folder(folder), Options{Notify: func(message string) { panic(message) }})
	for i := 0; ; i++ {
		store.Set("text", strings.Repeat(fmt.Sprint(i%10), 50_000))
		store.Flush()
		if i == 0 {
			fmt.Println("saving")
		}
	}
}

func open(t *testing.T, folder string) *Store {
	return Open(Folder(folder), Options{Notify: func(message string) { t.Error(message) }})
}

var kills = flag.Int("kills", 40, "times that a writer is killed while it saves")

func TestKillingNeverSpoilsTheSave(t *testing.T) {
	folder, rng := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	for range *kills {
		writer := exec.Command(os.Args[0])
		writer.Env = append(os.Environ(), "SAVE_FOREVER="+folder)
		out, _ := writer.StdoutPipe()
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = bufio.NewReader(out).ReadString('\n')
		time.Sleep(time.Duration(rng.IntN(5000)) * time.Microsecond)
		_ = writer.Process.Kill()
		_ = writer.Wait()
		var text string
		if _, err := open(t, folder).Get("text", &text); err != nil || len(text) != 50_000 {
			t.Fatalf("read %d bytes, %v", len(text), err)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) > 3 {
		t.Errorf("left behind: %v", files)
	}
}

func TestTwoWindowsLoseNothing(t *testing.T) {
	folder := t.TempDir()
	var windows sync.WaitGroup
	for window, store := range []*Store{open(t, folder), open(t, folder)} {
		windows.Go(func() {
			store.Set(fmt.Sprint("entry", window), window)
			for i := range 20 {
				store.Raise(fmt.Sprint("stars", i), 1+(i+window)%2)
				store.Flush()
			}
		})
	}
	windows.Wait()
	store := open(t, folder)
	for i := range 20 {
		found, _ := store.Get(fmt.Sprint("entry", i%2), new(int))
		if stars, _ := store.Record(fmt.Sprint("stars", i)); stars != 2 || !found {
			t.Errorf("%d: %d stars, entry found: %v", i, stars, found)
		}
	}
}

func TestWhatCannotBeOpenedIsKeptAside(t *testing.T) {
	for content, want := range map[string]string{
		"": "is damaged", `{"version":1,"entr`: "is damaged", `{}`: "is damaged", `{"version":2,"entries":[]}`: "is from a newer Quartet",
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "save.json"), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		var messages []string
		store := Open(Folder(folder), Options{Notify: func(message string) { messages = append(messages, message) }})
		store.Raise("stars", 1)
		store.Flush()
		kept, _ := filepath.Glob(filepath.Join(folder, "save-kept-*"))
		if len(messages) != 1 || len(kept) != 1 || !strings.Contains(messages[0], want) {
			t.Fatalf("%q: told %q, kept %v", content, messages, kept)
		}
		if data, _ := os.ReadFile(kept[0]); string(data) != content {
			t.Errorf("%q was kept as %q", content, data)
		}
	}
}

type fullDisk struct {
	Folder
	full bool
}

func (d *fullDisk) Update(change func([]byte) ([]byte, error)) error {
	if d.full {
		return errors.New("no space left on device")
	}
	return d.Folder.Update(change)
}

func TestAFullDiskGivesOneNoticeAndLosesNothingOnceFreed(t *testing.T) {
	disk, notices := &fullDisk{Folder(t.TempDir()), true}, 0
	store := Open(disk, Options{Notify: func(string) { notices++ }})
	for i := range 3 {
		store.Raise(fmt.Sprint(i), 1)
		store.Flush()
	}
	disk.full = false
	store.Flush()
	if _, held := open(t, string(disk.Folder)).Record("0"); notices != 1 || !held {
		t.Errorf("%d notices; the first record was saved: %v", notices, held)
	}
}
