package save

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"quartet/engine/internal/held"
)

// disk is what a store knows of its backend.
type disk struct {
	// data is the document as last read or written, stored is what it holds, and problem what is wrong with it.
	data    []byte
	stored  Document
	problem string
	stamp   string
	// seen holds the stored entries on which this window's own are based. news is set while there may be later ones.
	seen map[string]json.RawMessage
	news bool
	// unkept are the damaged documents that must be copied before anything is written.
	unkept []damage
	warned map[string]bool
	// heldFlushes counts the flushes in a row that found the document open in another program.
	heldFlushes int
}

type damage struct {
	data    []byte
	problem string
}

// The warnings. Each is given once.
const (
	cannotSave = "Progress cannot be saved (%v). You can play on."
	tooLarge   = "There is no room to save a very large game (%v). The rest is saved, and deleting games in Your games makes room."
)

// patience is how many flushes may find the document held before the user is told. Each waits a moment.
const patience = 5

func (s *Store) warn(message string, err error) {
	if err != nil && !s.warned[message] {
		s.warned[message] = true
		s.options.Notify(fmt.Sprintf(message, err))
	}
}

func (s *Store) read(data []byte) {
	if !bytes.Equal(data, s.data) || (data == nil) != (s.data == nil) {
		s.data, s.news = data, true
		s.stored, s.problem = Decode(data, s.options.Possible)
	}
}

// Reject is for an entry that makes no sense to its reader. The document is kept aside before it is replaced.
func (s *Store) Reject(key string, cause error) {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	if s.data != nil {
		s.unkept = append(s.unkept, damage{s.data, damagedPart(fmt.Sprintf("%s: %v", key, cause))})
	}
	s.warn(cannotSave, s.keepAside())
}

func (s *Store) keepAside() error {
	for ; len(s.unkept) > 0; s.unkept = s.unkept[1:] {
		where, err := s.backend.KeepAside(s.unkept[0].data)
		if err != nil {
			return err
		}
		s.options.Notify(fmt.Sprintf("Your save %s. It has been kept aside, unchanged, as %s.", s.unkept[0].problem, where))
	}
	return nil
}

// Flush writes what has changed on top of what is stored. After a failure the changes wait for the next Flush.
func (s *Store) Flush() {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	s.flush()
}

func (s *Store) flush() {
	s.mutex.Lock()
	changes := s.pending
	s.pending = NewDocument()
	s.mutex.Unlock()
	if changes.Empty() {
		return
	}
	err := s.write(changes, nil)
	if errors.Is(err, held.ErrOpen) {
		s.heldFlushes++
	} else {
		s.heldFlushes = 0
	}
	if err == nil {
		return
	}
	warning := cannotSave
	small, large := split(changes)
	if s.heldFlushes == 0 && !large.Empty() {
		if err := s.write(small, nil); err == nil {
			changes, warning = large, tooLarge
		}
	}
	s.mutex.Lock()
	changes.merge(s.pending)
	s.pending = changes
	s.mutex.Unlock()
	if s.heldFlushes == 0 || s.heldFlushes >= patience {
		s.warn(warning, err)
	}
}

// split sets apart the entries that are so large that they alone may be why a write failed.
func split(changes Document) (small, large Document) {
	const largeBytes = 100_000
	small, large = NewDocument(), NewDocument()
	small.Records = changes.Records
	for key, value := range changes.Entries {
		if len(value) > largeBytes {
			large.Entries[key] = value
		} else {
			small.Entries[key] = value
		}
	}
	return small, large
}

// Rewrite flushes, and then stores the changes that revise makes of the stored document, while other windows wait.
// Like another window's changes, they take effect here at TakeNews. After a failure they are not tried again.
func (s *Store) Rewrite(revise func(stored Document) (changes Document)) error {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	s.flush()
	return s.write(NewDocument(), revise)
}

// Snapshot returns a copy of what is stored, with the changes that have yet to be written.
func (s *Store) Snapshot() Document {
	s.Sync()
	s.flushing.Lock()
	defer s.flushing.Unlock()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.problem != "" || s.data == nil {
		return s.known.With(Document{})
	}
	return s.stored.With(s.pending)
}

// write stores changes on top of whatever the backend holds by now, and then any that revise makes.
func (s *Store) write(changes Document, revise func(Document) Document) error {
	var next Document
	var data []byte
	err := s.backend.Update(func(old []byte) ([]byte, error) {
		s.read(old)
		s.mutex.Lock()
		s.known.merge(Document{Records: s.stored.Records})
		base := s.stored
		if s.problem != "" || old == nil { // what this window has seen stands in for what is lost
			base = Document{s.seen, s.known.Records}.With(s.stored)
		}
		s.mutex.Unlock()
		if s.problem != "" && !slices.ContainsFunc(s.unkept, func(d damage) bool { return bytes.Equal(d.data, old) }) {
			s.unkept = append(s.unkept, damage{old, s.problem})
		}
		if err := s.keepAside(); err != nil {
			return nil, err
		}
		copies := s.rescued(changes)
		next = base.With(changes).With(copies)
		if revise != nil {
			next = next.With(revise(next))
		}
		s.news = s.news || !copies.Empty() || revise != nil
		data = next.Encode()
		return data, nil
	})
	if err == nil {
		s.data, s.stored, s.problem = data, next, ""
		maps.Copy(s.seen, changes.Entries)
	}
	return err
}

// rescued returns, under new keys, what must be kept of the precious entries that other windows have changed unseen.
func (s *Store) rescued(changes Document) Document {
	copies := NewDocument()
	for key, ours := range changes.Entries {
		theirs, seen := s.stored.Entries[key], s.seen[key]
		name, precious := strings.CutPrefix(key, s.options.Precious)
		if !precious || s.options.Precious == "" || bytes.Equal(theirs, seen) || bytes.Equal(theirs, ours) {
			continue
		}
		if s.options.Covers != nil && s.options.Covers(ours, theirs) {
			continue
		}
		if theirs != nil {
			copies.Entries[Twin(key, theirs)] = theirs
		} else if s.options.Returned != "" {
			copies.Entries[s.options.Returned+name] = seen
		}
	}
	return copies
}

// Twin returns the longer key under which a second version of an entry is kept. It is the same in every window.
func Twin(key string, version []byte) string {
	return fmt.Sprintf("%s~%.3x", key, sha256.Sum256(version))
}

// Sync flushes, and then looks for what other windows have written. That takes effect at TakeNews.
func (s *Store) Sync() {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	s.flush()
	var stamp string
	if stamped, is := s.backend.(Stamped); is {
		stamp = stamped.Stamp()
		if stamp == s.stamp {
			return
		}
	}
	if data, err := s.backend.Read(); err == nil { // a failure matters only to a write, which reports it
		s.stamp = stamp
		s.read(data)
	}
}

// TakeNews takes in what other windows have written, except where this one has a change waiting, and
// returns the keys of the entries and records that changed. While a Sync is at work it returns none.
func (s *Store) TakeNews() (keys []string) {
	if !s.flushing.TryLock() {
		return nil
	}
	defer s.flushing.Unlock()
	if !s.news || s.problem != "" || s.data == nil {
		return nil
	}
	s.news = false
	s.mutex.Lock()
	defer s.mutex.Unlock()
	everyKey := maps.Clone(s.seen)
	maps.Copy(everyKey, s.stored.Entries)
	for key := range everyKey {
		theirs := s.stored.Entries[key]
		if _, waiting := s.pending.Entries[key]; waiting {
			continue
		}
		if !bytes.Equal(theirs, s.known.Entries[key]) {
			keys = append(keys, key)
		}
		if theirs == nil {
			delete(s.known.Entries, key)
			delete(s.seen, key)
		} else {
			s.known.Entries[key], s.seen[key] = theirs, theirs
		}
	}
	for key, value := range s.stored.Records {
		if old, found := s.known.Records[key]; !found || value > old {
			s.known.Records[key] = value
			keys = append(keys, key)
		}
	}
	return keys
}
