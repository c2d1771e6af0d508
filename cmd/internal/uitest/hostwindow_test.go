//go:build e2e

package uitest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// hostWindow is a desktop game that hosts a room, on a display of its own.
type hostWindow struct {
	User
	t       *testing.T
	home    string
	display *Display
	game    *Window
}

func openHostWindow(t *testing.T, args ...string) *hostWindow {
	display, err := NewDisplay(1280, 900)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Close)
	w := &hostWindow{t: t, home: t.TempDir(), display: display}
	w.open(args...)
	return w
}

func (w *hostWindow) open(args ...string) {
	game, err := w.display.Open(gameBinary(), w.home, args...)
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(game.Close)
	w.game, w.User = game, User{game, w.t}
}

// restart kills the game once it has saved which room it shows, and opens it again once its guests have noticed.
func (w *hostWindow) restart(guests ...User) {
	w.t.Helper()
	w.Until("the save", func(Outline) bool {
		saved, _ := os.ReadFile(filepath.Join(w.home, "quartet", "save.json"))
		return strings.Contains(string(saved), "room-shown")
	})
	w.game.Close()
	for _, guest := range guests {
		guest.Expect("Reconnecting")
	}
	w.open()
}
