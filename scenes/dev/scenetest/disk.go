package scenetest

import "sync"

// Disk is a save.Backend in memory.
type Disk struct {
	mutex sync.Mutex
	data  []byte
}

func (d *Disk) Read() ([]byte, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.data, nil
}

func (d *Disk) Update(change func([]byte) ([]byte, error)) (err error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.data, err = change(d.data)
	return err
}

func (*Disk) KeepAside([]byte) (string, error) { return "a copy", nil }
