//go:build !js

package window

import (
	"errors"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"quartet/engine/library/backup"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/shell"
	"quartet/scenes/device/platform"
	"quartet/scenes/kit/ui"
)

// pathsOf returns where dropped files and folders are on the disk, and reads none of them.
func pathsOf(dropped fs.FS) (paths []string) {
	entries, _ := fs.ReadDir(dropped, ".") // deliver tells of a failure
	for _, entry := range entries {
		if located, knows := entry.(ebiten.AbsPather); knows {
			paths = append(paths, located.AbsPath())
		}
	}
	return paths
}

// deliver reads dropped files off the game loop, and hands them to the app on it.
func deliver(app *shell.App, dropped fs.FS) {
	files, err := readDropped(dropped)
	app.Stage().Post(func() {
		if err != nil {
			ui.Refuse(app, err)
		} else if len(files) > 0 {
			app.Drop(files)
		}
	})
}

func readDropped(dropped fs.FS) ([]textfile.File, error) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return nil, err
	}
	if len(entries) > platform.MostDropped {
		return nil, platform.ErrTooManyDropped
	}
	files := make([]textfile.File, len(entries))
	for i, entry := range entries {
		if entry.IsDir() {
			return nil, textfile.File{Name: entry.Name()}.Errorf(0, "this is a folder; drop the files that are in it")
		}
		source, err := dropped.Open(entry.Name())
		if err != nil {
			return nil, err
		}
		files[i], err = backup.ReadFile(entry.Name(), source)
		if err := errors.Join(err, source.Close()); err != nil {
			return nil, err
		}
	}
	return files, nil
}
