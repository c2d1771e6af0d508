//go:build !js

package window

import (
	"errors"
	"io/fs"

	"quartet/engine/library/backup"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/shell"
	"quartet/scenes/device/platform"
	"quartet/scenes/kit/ui"
)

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
