//go:build e2e

package uitest

import (
	"reflect"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// cover shows a white window over the game's, and takes it away again. Like a notification, it never has the focus.
func cover(u User, display *Display) {
	server, err := xgb.NewConnDisplay(display.Name)
	u.check(err)
	defer server.Close()
	screen := xproto.Setup(server).DefaultScreen(server)
	id, err := xproto.NewWindowId(server)
	u.check(err)
	u.check(xproto.CreateWindowChecked(server, screen.RootDepth, id, screen.Root, 100, 200, 400, 200, 0,
		xproto.WindowClassInputOutput, screen.RootVisual, xproto.CwBackPixel, []uint32{screen.WhitePixel}).Check())
	u.check(xproto.MapWindowChecked(server, id).Check())
	u.check(xproto.DestroyWindowChecked(server, id).Check())
}

func TestAWindowAtRestIsWholeOnceUncovered(t *testing.T) {
	u, window := openWindow(t, t.TempDir())
	u.Until("the menu to rest", func(o Outline) bool { return o.Resting })
	for range 2 {
		time.Sleep(2 * time.Second) // Ebitengine goes on showing frames for a moment, which would hide the fault
		before := u.Screenshot()
		cover(u, window.display)
		u.Until("the window to be as it was", func(Outline) bool { return reflect.DeepEqual(u.Screenshot(), before) })
	}
}
