package scenes

import (
	"cmp"
	"fmt"
	"path/filepath"

	"quartet/engine/library/backup"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/shell"
)

// openFiles hands the app files from the command line, as if they had been dropped on its window.
func openFiles(app *shell.App, paths []string) (err error) {
	if len(paths) == 0 || app.DropPaths(absolute(paths)) {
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

// absolute is for paths that may be kept, and used again from another folder.
func absolute(paths []string) (whole []string) {
	for _, path := range paths {
		from, _ := filepath.Abs(path) // it is empty if there is no working folder
		whole = append(whole, cmp.Or(from, path))
	}
	return whole
}
