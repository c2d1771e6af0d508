// Package scenes opens Quartet's window.
package scenes

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"quartet/engine/catalogue"
	"quartet/engine/text/textfile"
	"quartet/scenes/app/games"
	"quartet/scenes/app/shell"
	"quartet/scenes/device/platform"
	"quartet/scenes/device/window"
	"quartet/scenes/mines"
)

// ErrOptions is wrapped by Run's error when the options are wrong.
var ErrOptions = errors.New("wrong options")

// Options say how the game starts.
type Options struct {
	// Scene is triangles, mines, boxes or rps. Empty opens the menu.
	Scene string
	// Field and Script are paths of files for Mine clearing, which then opens.
	Field, Script string
	// Files are paths to open, each in its own game: a field, a script, both, a report, a record of Triangles, a link,
	// or a download to grade.
	Files []string
	// Link is one of the game's links: a whole address, or what follows its #.
	Link string
	// Seed decides all chance.
	Seed uint64
}

// Run plays until the window is closed. A fault in a file is a *textfile.Error.
func Run(options Options) error {
	platform.Prepare()
	var ids []string
	for _, game := range catalogue.Games() {
		ids = append(ids, game.ID)
	}
	if options.Scene != "" && !slices.Contains(ids, options.Scene) {
		return fmt.Errorf("%w: there is no scene %s; choose %s", ErrOptions, textfile.Quote(options.Scene), strings.Join(ids, ", "))
	}
	host := window.NewHost()
	app := shell.New(host, platform.Saves(), games.All(), options.Seed)
	if options.Field != "" || options.Script != "" {
		if err := app.Open("mines").(*mines.Scene).OpenPaths(options.Field, options.Script); err != nil {
			return err
		}
	}
	app.Open(options.Scene)
	app.Follow(options.Link)
	if err := openFiles(app, options.Files); err != nil {
		return err
	}

	const advice = "quartet-cli plays the games in a console"
	if !platform.HasDisplay() {
		return errors.New("there is no display to open a window on; " + advice)
	}
	game, err := window.New(app)
	if err != nil {
		return err
	}
	log := platform.OpenLog()
	err = game.Run()
	if game.Opened() {
		app.Close()
	}
	app.Disconnect()
	if err != nil { // such as a sound device that has failed
		log(err)
	}
	if err != nil && !game.Opened() {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("no window could be opened on the display (%s); %s", cause, advice)
	}
	return err
}
