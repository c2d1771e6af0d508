package scenes

import (
	"fmt"

	"quartet/engine/disk"
	"quartet/engine/library/backup"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/shell"
)

// openFiles hands the app files from the command line, as if they had been dropped on its window.
func openFiles(app *shell.App, paths []string) (err error) {
	var whole []string
	for _, path := range paths {
		whole = append(whole, disk.Absolute(path))
	}
	if len(paths) == 0 || app.DropPaths(whole) {
		return nil
	}
	if len(paths) > 2 {
		return fmt.Errorf("%w: there are %d files; open one, or a field and a script", ErrOptions, len(paths))
	}
	files := make([]textfile.File, len(paths))
	for i, path := range paths {
		if files[i], err = backup.OpenFile(path); err != nil {
			return err
		}
	}
	app.Drop(files)
	return nil
}
