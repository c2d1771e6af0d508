//go:build e2e

package uitest

import (
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

func TestBrowserPlaysAMove(t *testing.T) {
	u := openTab(t, 390, 844, true).visit(t, "")
	u.Tap("Triangles")
	place := boardPlace(u)
	u.Click(place(0, 0.5))
	u.Click(place(1, 0.5))
	u.Expect("0001", "1011", "Player 1 to draw")
	expectColour(u, place(0, 0.5), amber)
}

func TestBrowserUploadsAndDownloads(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "reef.txt", "b....\r\n")
	browser := openTab(t, 800, 600, false)
	u := browser.visit(t, "")
	upload := browser.MustHandleFileDialog()
	u.Tap("Mine clearing", "Sandbox", "Open")
	upload(filepath.Join(folder, "reef.txt"))
	u.Expect("reef.txt", "Par 3")
	download := browser.Browser().MustWaitDownload()
	u.Tap("Save", "The field")
	if got := string(download()); got != "b....\n" {
		t.Errorf("downloaded %q", got)
	}
}

func TestBrowserOpensDroppedFiles(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "a.txt", "west gamma\n")
	write(t, folder, "b.txt", "b....\n")
	browser := openTab(t, 800, 600, false)
	u := browser.visit(t, "")
	u.Find("Boxes")
	files := &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: []string{filepath.Join(folder, "a.txt"), filepath.Join(folder, "b.txt")}, DragOperationsMask: 1}
	for _, stage := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		u.check(proto.InputDispatchDragEvent{Type: stage, X: 400, Y: 300, Data: files}.Call(browser))
	}
	u.Expect("b.txt", "pass (3)")
}
