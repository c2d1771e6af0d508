package scenetest

import (
	"maps"
	"sync"
)

// Disk is a save.Backend in memory.
type Disk struct {
	mutex   sync.Mutex
	data    []byte
	volumes map[string][]byte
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

func (d *Disk) Volumes() (map[string][]byte, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return maps.Clone(d.volumes), nil
}

func (d *Disk) ChangeVolumes(add map[string][]byte, remove []string) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.volumes == nil {
		d.volumes = map[string][]byte{}
	}
	maps.Copy(d.volumes, add)
	for _, name := range remove {
		delete(d.volumes, name)
	}
	return nil
}
