//go:build !js

package save

import (
	"errors"
	"io/fs"
	"os"
	"strings"
)

// volumeSuffix follows a volume's name in that of its file.
const volumeSuffix = ".json"

// archive is the folder of the volumes. It has a lock of its own, so that no move waits for it.
func (f Folder) archive() Folder { return Folder(f.path("archive")) }

// Volumes implements Archive.
func (f Folder) Volumes() (map[string][]byte, error) {
	archive := f.archive()
	if _, err := os.Stat(string(archive)); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	unlock, err := archive.lock()
	if err == nil { // a folder that cannot be locked cannot be changed either, and is still worth reading
		defer unlock()
	}
	files, err := os.ReadDir(string(archive))
	if err != nil {
		return nil, err
	}
	volumes := map[string][]byte{}
	for _, file := range files {
		name, isVolume := strings.CutSuffix(file.Name(), volumeSuffix)
		if !isVolume || strings.HasPrefix(name, ".") {
			continue
		}
		volumes[name], err = archive.read(file.Name())
		if err != nil {
			return nil, err
		}
	}
	return volumes, nil
}

// ChangeVolumes implements Archive.
func (f Folder) ChangeVolumes(add map[string][]byte, remove []string) error {
	archive := f.archive()
	unlock, err := archive.lock()
	if err != nil {
		return err
	}
	defer unlock()
	for name, data := range add {
		if err := archive.write(name+volumeSuffix, data); err != nil {
			return err
		}
	}
	archive.syncNames()
	for _, name := range remove {
		if err := os.Remove(archive.path(name + volumeSuffix)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// syncNames makes the names of new files outlast a power cut. Windows refuses, having done so as it named them.
func (f Folder) syncNames() {
	if folder, err := os.Open(string(f)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
