// Package save keeps settings and progress in one versioned document, which several windows may share.
package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"quartet/engine/internal/held"
)

// Backend is where the document lives.
type Backend interface {
	// Read returns nil when there is no document yet.
	Read() ([]byte, error)
	// Update replaces the document with what change returns, all at once, while other windows wait.
	Update(change func(old []byte) ([]byte, error)) error
	// KeepAside stores a copy where nothing will overwrite it, and says where.
	KeepAside(data []byte) (string, error)
	Archive
}

// Archive holds volumes beside the document: named pieces of data, which are added and removed but never changed.
// It may be slow, so it is not for the game loop.
type Archive interface {
	// Volumes returns them all, by name, as they were at one moment.
	Volumes() (map[string][]byte, error)
	// ChangeVolumes adds some, and once those would outlast a crash, removes others.
	ChangeVolumes(add map[string][]byte, remove []string) error
}

// Stamped is a Backend that can tell that its document is unchanged without reading it.
type Stamped interface {
	// Stamp changes whenever another window has written the document.
	Stamp() string
}

// Options tell a Store about what it holds. Only Notify is needed.
type Options struct {
	// Notify hears of trouble, from any goroutine.
	Notify func(message string)
	// Possible reports whether a record could have been earned. One that could not is a damaged part.
	Possible func(key string, value int) bool
	// Precious is how the keys start whose entries must never be lost. When two windows change one at
	// the same time, the earlier change is kept under a longer key.
	Precious string
	// Covers, if set, reports that this window's version of such an entry has all that the other's has, which is then not kept.
	Covers func(ours, theirs json.RawMessage) bool
	// Returned is for a precious entry that is changed here after another window has removed it. The
	// version that the change rests on is then stored too, with this in place of Precious in its key.
	Returned string
}

// Store holds the document in memory, and writes changes on Flush. It is safe for concurrent use.
type Store struct {
	backend Backend
	options Options

	mutex          sync.Mutex
	known, pending Document

	// flushing is held while the backend is in use, and guards disk.
	flushing sync.Mutex
	disk
}

// Open reads the document. It cannot fail: trouble goes to Notify, now or later, and play goes on.
func Open(backend Backend, options Options) *Store {
	s := &Store{backend: backend, options: options, known: NewDocument(), pending: NewDocument()}
	s.disk = disk{stored: NewDocument(), seen: map[string]json.RawMessage{}, warned: map[string]bool{}}
	data, err := backend.Read()
	if err == nil {
		s.read(data)
		s.known = s.stored.With(Document{})
		s.seen = maps.Clone(s.stored.Entries)
	}
	if s.problem != "" {
		err = s.write(NewDocument(), nil) // a write first keeps the damaged document aside
	}
	if !errors.Is(err, held.ErrOpen) { // if another program holds it open, Sync reads it later
		s.warn(cannotSave, err)
	}
	return s
}

// Entry returns an entry as it is stored, or nil.
func (s *Store) Entry(key string) json.RawMessage {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.known.Entries[key]
}

// Get reads an entry into value, and reports whether there is one.
func (s *Store) Get(key string, value any) (found bool, err error) {
	if data := s.Entry(key); data != nil {
		return true, json.Unmarshal(data, value)
	}
	return false, nil
}

// Size returns how many bytes an entry has, or 0 if there is none.
func (s *Store) Size(key string) int { return len(s.Entry(key)) }

// Keys returns the entries' keys that start with a prefix, in order.
func (s *Store) Keys(prefix string) []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return keysFrom(s.known.Entries, prefix)
}

// Set changes an entry. The value must be one that JSON can hold.
func (s *Store) Set(key string, value any) {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("saving %s: %v", key, err))
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !bytes.Equal(s.known.Entries[key], data) {
		s.known.Entries[key], s.pending.Entries[key] = data, data
	}
}

// Delete removes an entry.
func (s *Store) Delete(key string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.known.Entries[key] != nil {
		delete(s.known.Entries, key)
		s.pending.Entries[key] = nil
	}
}

// Record returns a record, if there is one.
func (s *Store) Record(key string) (value int, found bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	value, found = s.known.Records[key]
	return value, found
}

// Raise sets a record, unless it is that high already.
func (s *Store) Raise(key string, value int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if old, found := s.known.Records[key]; !found || value > old {
		s.known.Records[key], s.pending.Records[key] = value, value
	}
}

// RecordKeys returns the records' keys that start with a prefix, in order.
func (s *Store) RecordKeys(prefix string) []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return keysFrom(s.known.Records, prefix)
}

func keysFrom[V any](values map[string]V, prefix string) (keys []string) {
	for key := range values {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}
