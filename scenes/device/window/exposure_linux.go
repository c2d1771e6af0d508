package window

import (
	"io"
	"os"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// watchExposure calls exposed whenever the X server has lost some of the window's pixels. Without a compositor it keeps
// none that are covered, and Ebitengine neither tells of that nor shows a frame again in which nothing was drawn.
// It returns only when the connection to the server ends, or cannot be made.
func watchExposure(exposed func()) {
	xgb.Logger.SetOutput(io.Discard) // it remarks on every display that needs no password
	server, err := xgb.NewConn()
	if err != nil {
		return
	}
	const pidProperty = "_NET_WM_PID"
	pid, err := xproto.InternAtom(server, false, uint16(len(pidProperty)), pidProperty).Reply()
	if err != nil {
		return
	}
	for _, window := range ownWindows(server, xproto.Setup(server).DefaultScreen(server).Root, pid.Atom) {
		if xproto.ChangeWindowAttributesChecked(server, window, xproto.CwEventMask, []uint32{xproto.EventMaskExposure}).Check() == nil {
			exposed() // it may have been, before the server was asked to tell
		}
	}
	for {
		event, fault := server.WaitForEvent()
		if event == nil && fault == nil {
			return
		}
		if _, isExposure := event.(xproto.ExposeEvent); isExposure {
			exposed()
		}
	}
}

// ownWindows finds this process's windows at or below one, since Ebitengine does not give out its window's ID.
func ownWindows(server *xgb.Conn, window xproto.Window, pid xproto.Atom) (own []xproto.Window) {
	owner, err := xproto.GetProperty(server, false, window, pid, xproto.AtomCardinal, 0, 1).Reply()
	if err == nil && len(owner.Value) == 4 && int(xgb.Get32(owner.Value)) == os.Getpid() {
		return []xproto.Window{window}
	}
	tree, err := xproto.QueryTree(server, window).Reply()
	if err != nil { // it has just been closed
		return nil
	}
	for _, child := range tree.Children {
		own = append(own, ownWindows(server, child, pid)...)
	}
	return own
}
