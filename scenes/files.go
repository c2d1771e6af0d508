package scenes

import (
	"context"
	"fmt"
	"regexp"

	"quartet/engine/textfile"
	"quartet/engine/triangles/match"
	"quartet/scenes/internal/shell"
)

// openFiles hands the app files from the command line, as if they had been dropped on its window.
func openFiles(app *shell.App, paths []string) (err error) {
	if len(paths) == 0 {
		return nil
	}
	if len(paths) > 2 {
		return fmt.Errorf("%w: there are %d files; open one, or a field and a script", ErrOptions, len(paths))
	}
	files := make([]textfile.File, len(paths))
	for i, path := range paths {
		if files[i], err = textfile.Open(path); err != nil {
			return err
		}
	}
	if len(files) == 1 && isTrianglesRecord(files[0]) {
		app.Open("triangles")
	}
	app.Drop(files)
	return nil
}

var startsWithALine = regexp.MustCompile(`^\s*\d{4}`)

// isTrianglesRecord is true of a broken one too, so that it is Triangles that says what is wrong.
func isTrianglesRecord(file textfile.File) bool {
	if startsWithALine.MatchString(file.Text) {
		return true
	}
	games, err := match.ReadGames(context.Background(), file)
	return err == nil && len(games) > 0 && games[0].Len() > 0
}
