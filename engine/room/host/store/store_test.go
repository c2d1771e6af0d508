package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
)

func mustOpen(t *testing.T, folder string) *Store {
	t.Helper()
	s, err := Open(folder)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheFileIsOneHostsAndPrivate(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	s := mustOpen(t, folder)
	if _, err := Open(folder); !errors.Is(err, ErrInUse) {
		t.Errorf("a second Open gave %v", err)
	}
	info, err := os.Stat(filepath.Join(folder, FileName))
	must(t, err)
	if runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
	must(t, s.Close())
	if s.Put("A", Room{}) == nil {
		t.Error("a closed store took a room")
	}
	mustOpen(t, folder)
}

func TestAFileThatCannotBeReadIsLeftAsItIs(t *testing.T) {
	for want, spoil := range map[string]func(s *Store, path string){
		"later release": func(s *Store, _ string) {
			must(t, s.db.Update(func(tx *bolt.Tx) error { return tx.Bucket(aboutBucket).Put(formatKey, []byte("2")) }))
			must(t, s.Close())
		},
		"invalid": func(s *Store, path string) {
			must(t, s.Close())
			must(t, os.WriteFile(path, bytes.Repeat([]byte("text "), 10_000), 0o600))
		},
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, FileName)
		spoil(mustOpen(t, folder), path)
		before, _ := os.ReadFile(path)
		if _, err := Open(folder); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed", want)
		}
	}
}

func TestAWriteThatDoesNotFitFailsNoOther(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	must(t, s.Put("A", Room{Content: []byte("old")}))
	s.db.MaxSize = 1 << 20
	large := Room{Content: make([]byte, 2<<20)}
	group := []write{{"A", large.encode(), nil, make(chan error, 1)}, {"B", Room{}.encode(), nil, make(chan error, 1)}}
	s.commit(group)
	if <-group[0].done == nil {
		t.Fatal("the large room was taken")
	}
	must(t, <-group[1].done)
	kept, err := s.Get("A")
	must(t, err)
	if string(kept.Content) != "old" {
		t.Errorf("the room has %d bytes", len(kept.Content))
	}
	s.db.MaxSize = 0
	must(t, s.Put("A", large))
}

func TestADamagedPageHarmsOnlyItsRooms(t *testing.T) {
	folder := t.TempDir()
	s := mustOpen(t, folder)
	size := s.db.Info().PageSize
	for _, code := range strings.Split("ABCDEF", "") {
		must(t, s.Put(code, Room{Expires: time.Unix(1, 0), Content: bytes.Repeat([]byte("room "+code), size/4)}))
	}
	must(t, s.Close())
	path := filepath.Join(folder, FileName)
	file, err := os.ReadFile(path)
	must(t, err)
	for page := 0; page < len(file); page += size {
		if bytes.Contains(file[page:page+100], []byte("room A")) {
			clear(file[page : page+16])
		}
	}
	must(t, os.WriteFile(path, file, 0o600))

	s = mustOpen(t, folder)
	if _, err := s.Get("A"); err == nil || errors.Is(err, ErrNoRoom) {
		t.Errorf("the damaged room gave %v", err)
	}
	if s.Put("A", Room{}) == nil {
		t.Error("the damaged page was written")
	}
	other, err := s.Get("F")
	must(t, err)
	must(t, s.Put("F", other))
}
