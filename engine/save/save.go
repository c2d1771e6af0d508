// Package save keeps settings and progress in one versioned document, which several windows may share.
package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"sync"
)

// Version is the format that this release writes. It opens this one and every earlier one.
const Version = 1

// document is what is stored. Entries that this release does not know are carried along.
type document struct {
	Version int                        `json:"version"`
	Entries map[string]json.RawMessage `json:"entries"`
	// Records only ever rise, so those of two windows can be merged with no loss.
	Records map[string]int `json:"records"`
}

func newDocument() document {
	return document{Version, map[string]json.RawMessage{}, map[string]int{}}
}

func (d document) merge(changes document) {
	maps.Copy(d.Entries, changes.Entries)
	for key, value := range changes.Records {
		if old, held := d.Records[key]; !held || value > old {
			d.Records[key] = value
		}
	}
}

// Backend is where the document lives.
type Backend interface {
	// Read returns nil when there is no document yet.
	Read() ([]byte, error)
	// Update replaces the document with what change returns, all at once, while other windows wait.
	Update(change func(old []byte) ([]byte, error)) error
	// KeepAside stores a copy where nothing will overwrite it, and says where.
	KeepAside(data []byte) (string, error)
}

// Store holds the document in memory, and writes changes on Flush. It is safe for concurrent use.
type Store struct {
	backend Backend
	notify  func(message string)

	mutex          sync.Mutex
	known, pending document
	flushing       sync.Mutex
	warned         bool
}

// Open reads the document. It cannot fail: trouble goes to notify, now or later, and play goes on.
func Open(backend Backend, notify func(message string)) *Store {
	s := &Store{backend: backend, notify: notify, known: newDocument(), pending: newDocument()}
	data, err := backend.Read()
	if err == nil {
		var problem string
		if s.known, problem = decode(data); problem != "" {
			err = s.write(newDocument()) // which keeps it aside first
		}
	}
	s.warn(err)
	return s
}

// decode returns an empty document, and what is wrong, for one that cannot be opened.
func decode(data []byte) (document, string) {
	if data == nil {
		return newDocument(), ""
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var header struct{ Version int }
	if json.Unmarshal(data, &header) == nil && header.Version > Version {
		return newDocument(), "is from a newer Quartet"
	}
	var read document
	if json.Unmarshal(data, &read) != nil || read.Version < 1 {
		return newDocument(), "is damaged"
	}
	whole := newDocument()
	whole.merge(read)
	return whole, ""
}

// Get reads an entry into value, and reports whether there is one.
func (s *Store) Get(key string, value any) (found bool, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if data, found := s.known.Entries[key]; found {
		return true, json.Unmarshal(data, value)
	}
	return false, nil
}

// Set changes an entry. The value must be one that JSON can hold.
func (s *Store) Set(key string, value any) {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("saving %s: %v", key, err))
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var old bytes.Buffer
	if json.Compact(&old, s.known.Entries[key]) != nil || !bytes.Equal(old.Bytes(), data) {
		s.known.Entries[key], s.pending.Entries[key] = data, data
	}
}

// Reject is for an entry that makes no sense to its reader. The document is kept aside before it is replaced.
func (s *Store) Reject(key string, cause error) {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	data, err := s.backend.Read()
	if err == nil {
		err = s.keepAside(data, fmt.Sprintf("has a damaged part (%s: %v)", key, cause))
	}
	s.warn(err)
}

// Record returns a record, if there is one.
func (s *Store) Record(key string) (value int, held bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	value, held = s.known.Records[key]
	return value, held
}

// Raise sets a record, unless it is that high already.
func (s *Store) Raise(key string, value int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if old, held := s.known.Records[key]; !held || value > old {
		s.known.Records[key], s.pending.Records[key] = value, value
	}
}

// Flush writes what has changed on top of what is stored. After a failure the changes wait for the next Flush.
func (s *Store) Flush() {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	s.mutex.Lock()
	changes := s.pending
	s.pending = newDocument()
	s.mutex.Unlock()
	if len(changes.Entries)+len(changes.Records) == 0 {
		return
	}
	if err := s.write(changes); err != nil {
		s.mutex.Lock()
		changes.merge(s.pending)
		s.pending = changes
		s.mutex.Unlock()
		s.warn(err)
	}
}

func (s *Store) write(changes document) error {
	return s.backend.Update(func(old []byte) ([]byte, error) {
		stored, problem := decode(old)
		s.mutex.Lock()
		s.known.merge(document{Records: stored.Records})
		if problem != "" { // all that this window knows goes into the new document
			stored.merge(s.known)
		}
		s.mutex.Unlock()
		if problem != "" {
			if err := s.keepAside(old, problem); err != nil {
				return nil, err
			}
		}
		stored.merge(changes)
		return json.MarshalIndent(stored, "", " ")
	})
}

func (s *Store) keepAside(data []byte, problem string) error {
	where, err := s.backend.KeepAside(data)
	if err == nil {
		s.notify(fmt.Sprintf("Your save %s. It has been kept aside, unchanged, as %s.", problem, where))
	}
	return err
}

func (s *Store) warn(err error) {
	if err != nil && !s.warned {
		s.warned = true
		s.notify(fmt.Sprintf("Progress cannot be saved (%v). You can play on.", err))
	}
}
