//go:build !js

package platform

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"quartet/engine/library/save"
)

func folder() string {
	config, err := os.UserConfigDir()
	if err != nil { // a user with no home
		config = os.TempDir()
	}
	return filepath.Join(config, "quartet")
}

// Saves returns the user's config folder.
func Saves() save.Backend { return save.Folder(folder()) }

// StorageLasts answers yes: nothing erases a desktop's save.
func StorageLasts(_ bool, answer func(lasts bool)) { answer(true) }

// OpenLog sends any panic to a file beside the saves, and returns a way to add an error there.
// The game is worth playing without a log, so a failure to open it is let pass.
func OpenLog() func(error) {
	_ = os.MkdirAll(folder(), 0o755)
	file, err := os.OpenFile(filepath.Join(folder(), "crash.log"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return func(error) {}
	}
	_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	return func(err error) { fmt.Fprintln(file, time.Now().Format(time.RFC3339), err) }
}

// OnLeave does nothing here: a desktop game saves when its loop ends.
func OnLeave(_, _ func()) {}

// OnLink does nothing here: a desktop game gets its link as a flag.
func OnLink(func(string)) {}
