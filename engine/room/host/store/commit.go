package store

import (
	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// write sets a room's value, or deletes the room if that is nil.
type write struct {
	code  string
	value []byte
	parts map[string][]byte
	done  chan error
}

// Put returns once the room is on disk.
func (s *Store) Put(code string, room Room) error { return s.write(code, room.encode(), room.Parts) }

// Delete returns once the room is off the disk.
func (s *Store) Delete(code string) error { return s.write(code, nil, nil) }

func (s *Store) write(code string, value []byte, parts map[string][]byte) error {
	w := write{code, value, parts, make(chan error, 1)}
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
		return s.db.Update(func(tx *bolt.Tx) error { return apply(tx, group) })
	})
	for _, w := range group {
		if err != nil && len(group) > 1 {
			s.commit([]write{w})
		} else {
			w.done <- err
		}
	}
}

func apply(tx *bolt.Tx, group []write) (err error) {
	for _, w := range group {
		if w.value == nil {
			err = remove(tx, w.code)
		} else {
			err = put(tx, w)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func remove(tx *bolt.Tx, code string) error {
	if partsOf(tx, code) != nil {
		if err := tx.Bucket(partsBucket).DeleteBucket([]byte(code)); err != nil {
			return err
		}
	}
	return tx.Bucket(roomsBucket).Delete([]byte(code))
}

func put(tx *bolt.Tx, w write) error {
	if err := tx.Bucket(roomsBucket).Put([]byte(w.code), w.value); err != nil || len(w.parts) == 0 {
		return err
	}
	all, err := tx.CreateBucketIfNotExists(partsBucket)
	if err != nil {
		return err
	}
	parts, err := all.CreateBucketIfNotExists([]byte(w.code))
	if err != nil {
		return err
	}
	for name, value := range w.parts {
		if err := parts.Put([]byte(name), value); err != nil {
			return err
		}
	}
	return nil
}
