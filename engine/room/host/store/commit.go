package store

import (
	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// write sets a room's value, or deletes the room if that is nil.
type write struct {
	code  string
	value []byte
	done  chan error
}

// Put returns once the room is on disk.
func (s *Store) Put(code string, room Room) error { return s.write(code, room.encode()) }

// Delete returns once the room is off the disk.
func (s *Store) Delete(code string) error { return s.write(code, nil) }

func (s *Store) write(code string, value []byte) error {
	w := write{code, value, make(chan error, 1)}
	select {
	case s.writes <- w:
		return <-w.done
	case <-s.closing:
		return bolterrors.ErrDatabaseNotOpen
	}
}

// commitAll makes one commit of all the writes that came during the last. bbolt's Batch would
// instead cut batches by a timer, which delays a lone write, and queues them up on a slow disk.
func (s *Store) commitAll() {
	for {
		select {
		case first := <-s.writes:
			s.commit(s.gather(first))
		case <-s.closing:
			return
		}
	}
}

func (s *Store) gather(first write) []write {
	group := []write{first}
	for {
		select {
		case next := <-s.writes:
			group = append(group, next)
		default:
			return group
		}
	}
}

// commit tries each write alone if the group fails, so that one which cannot be made fails no other.
func (s *Store) commit(group []write) {
	err := safely(func() error {
		return s.db.Update(func(tx *bolt.Tx) error { return apply(tx.Bucket(roomsBucket), group) })
	})
	for _, w := range group {
		if err != nil && len(group) > 1 {
			s.commit([]write{w})
		} else {
			w.done <- err
		}
	}
}

func apply(rooms *bolt.Bucket, group []write) (err error) {
	for _, w := range group {
		if w.value == nil {
			err = rooms.Delete([]byte(w.code))
		} else {
			err = rooms.Put([]byte(w.code), w.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
