// Package store keeps a host's rooms in one bbolt file, as bytes by code. It knows nothing of what is in them.
package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// FileName is that of the file in a host's folder.
const FileName = "rooms.db"

// format changes only if an earlier release would misread the file.
const format = "1"

var aboutBucket, formatKey, roomsBucket = []byte("about"), []byte("format"), []byte("rooms")

// partsBucket has a bucket for each room that has parts. It is made with the first.
var partsBucket = []byte("parts")

// The errors that a caller can act on.
var (
	ErrInUse  = errors.New("another host is using it")
	ErrNoRoom = errors.New("there is no such room")
)

// Room is what is kept of one. On disk it is Expires, as 8 bytes of Unix seconds, and then Content.
type Room struct {
	Expires time.Time
	Content []byte
	// Parts are for a room that is too big to be written whole. Put replaces those that are named, and keeps the others. Get leaves them out.
	Parts map[string][]byte
}

// Store is an open file. Its methods may be called from any goroutine.
type Store struct {
	db      *bolt.DB
	writes  chan write
	closing chan struct{}
	close   func() error
}

// Open makes the folder and the file if need be.
func Open(folder string) (*Store, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, FileName)
	s := &Store{writes: make(chan write), closing: make(chan struct{})}
	if err := safely(func() error { return s.open(path) }); err != nil {
		if s.db != nil {
			_ = s.db.Close()
		}
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s.close = sync.OnceValue(func() error {
		close(s.closing)
		return s.db.Close()
	})
	go s.commitAll()
	return s, nil
}

// open writes only to a new file, so that a full disk does not keep a host from starting.
func (s *Store) open(path string) (err error) {
	s.db, err = bolt.Open(path, 0o600, &bolt.Options{Timeout: 200 * time.Millisecond, FreelistType: bolt.FreelistMapType})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return ErrInUse
	}
	if err != nil {
		return err
	}
	found := ""
	err = s.db.View(func(tx *bolt.Tx) error {
		if about := tx.Bucket(aboutBucket); about != nil {
			found = string(about.Get(formatKey))
		}
		return nil
	})
	switch {
	case err != nil || found == format:
		return err
	case found == "":
		return s.db.Update(begin)
	}
	return fmt.Errorf("it is in format %q, and needs a later release of Quartet", found)
}

func begin(tx *bolt.Tx) error {
	if _, err := tx.CreateBucket(roomsBucket); err != nil {
		return err
	}
	about, err := tx.CreateBucket(aboutBucket)
	if err != nil {
		return err
	}
	return about.Put(formatKey, []byte(format))
}

// Close waits for a write that has begun.
func (s *Store) Close() error { return s.close() }

// Get returns a room, or ErrNoRoom.
func (s *Store) Get(code string) (room Room, err error) {
	err = s.read(func(rooms *bolt.Bucket) error {
		value := rooms.Get([]byte(code))
		if value == nil {
			return ErrNoRoom
		}
		room = decode(bytes.Clone(value))
		return nil
	})
	return room, err
}

// Parts returns all of a room's, or ErrNoRoom if it has none.
func (s *Store) Parts(code string) (map[string][]byte, error) {
	parts := map[string][]byte{}
	return parts, s.read(func(rooms *bolt.Bucket) error {
		bucket := partsOf(rooms.Tx(), code)
		if bucket == nil {
			return ErrNoRoom
		}
		return bucket.ForEach(func(name, value []byte) error {
			parts[string(name)] = bytes.Clone(value)
			return nil
		})
	})
}

// partsOf returns nil for a room that has none.
func partsOf(tx *bolt.Tx, code string) *bolt.Bucket {
	if all := tx.Bucket(partsBucket); all != nil {
		return all.Bucket([]byte(code))
	}
	return nil
}

// Survey counts the rooms, and lists those that have expired.
func (s *Store) Survey(now time.Time) (count int, expired []string, err error) {
	err = s.read(func(rooms *bolt.Bucket) error {
		return rooms.ForEach(func(code, value []byte) error {
			count++
			if decode(value).Expires.Before(now) {
				expired = append(expired, string(code))
			}
			return nil
		})
	})
	return count, expired, err
}

func (s *Store) read(look func(rooms *bolt.Bucket) error) error {
	return safely(func() error {
		return s.db.View(func(tx *bolt.Tx) error { return look(tx.Bucket(roomsBucket)) })
	})
}

func (r Room) encode() []byte {
	return append(binary.BigEndian.AppendUint64(nil, uint64(r.Expires.Unix())), r.Content...)
}

func decode(value []byte) Room {
	if len(value) < 8 {
		return Room{}
	}
	return Room{Expires: time.Unix(int64(binary.BigEndian.Uint64(value)), 0), Content: value[8:]}
}

// safely returns an error where bbolt would panic, as it does on a damaged page.
func safely(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the file is damaged: %v", cause)
		}
	}()
	return use()
}
