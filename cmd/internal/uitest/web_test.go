//go:build e2e

package uitest

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func playAndContinue(t *testing.T, browser *tab) {
	u := browser.visit(t, "")
	playEveryGame(u)
	u.Tap("Triangles", "Undo")
	u.Expect("goes again")
	u = browser.visit(t, "")
	u.Tap("Continue: Triangles", "Redo")
	u.Expect("Player 2 wins 12–6")
}

func TestBrowserPlaysEveryGameByMouse(t *testing.T) { playAndContinue(t, openTab(t, 800, 600, false)) }

func TestBrowserPlaysEveryGameByTouch(t *testing.T) { playAndContinue(t, openTab(t, 390, 844, true)) }

func TestBrowserFollowsLinksAndThinks(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	browser.visit(t, "#position=0001,0010").Expect("Line 2, in red, turned a tie into a loss")
	u := browser.visit(t, "#field=b....&script=west+gamma")
	u.Expect("pass (3)", "Par 3")
	browser.MustEval(`() => { location.hash = "tokens=1,x" }`)
	u.Expect("That link is broken")
	browser.visit(t, "#scene=triangles").Tap("Bots")
	u.Expect("Bots need the desktop build")
}

func TestBrowserSharesALinkAndTwoTabsShareOneSave(t *testing.T) {
	first := openTab(t, 800, 600, false)
	u := first.visit(t, "#scene=triangles")
	u.Find("Board")
	u.Type("0011")
	first.MustEval(`() => { navigator.clipboard.writeText = async (text) => { globalThis.copied = text } }`)
	u.Tap("Share", "Copy link")
	link := first.MustEval(`() => globalThis.copied`).Str()
	if link != first.url+"#game=triangles&tab=Play&moves=0011" {
		t.Fatalf("copied %q", link)
	}

	second := &tab{Page: first.Browser().MustPage().MustSetViewport(800, 600, 1, false), url: first.url}
	second.MustEvalOnNewDocument(`globalThis.quartetOutline = ""`)
	other := second.visit(t, strings.TrimPrefix(link, first.url))
	other.Expect("Player 2 to draw")
	other.Type("2223")
	other.Expect("Player 1 to draw")
	first.MustActivate()
	u.Expect("2223")
}

func TestBrowserPastes(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	u := browser.visit(t, "#scene=boxes")
	u.Tap("Edit tokens", "Random", "Token list")
	for _, key := range []input.Key{input.KeyA, input.KeyC, input.End, input.KeyV} {
		if key == input.KeyV {
			u.Type(" ")
		}
		u.check(errors.Join(browser.Keyboard.Press(input.ControlLeft), browser.frames(), browser.Keyboard.Type(key), browser.frames(),
			browser.Keyboard.Release(input.ControlLeft), browser.frames()))
	}
	u.Expect("24 tokens")
}

func TestAPhoneGetsItsKeyboard(t *testing.T) {
	browser := openTab(t, 390, 844, true)
	u := browser.visit(t, "#scene=mines")
	u.Tap("Start", "Script")
	browser.expectFocused(u, "ariaLabel", "Script")
	browser.MustInsertText("gamma")
	u.Expect("1 gamma")
	u.Tap("Play")
	u.Expect("Three stars")
}

func TestBrowserWithoutWebGLSaysSo(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	browser.MustEvalOnNewDocument(`HTMLCanvasElement.prototype.getContext = () => null`)
	browser.visit(t, "")
	if text := browser.MustElement("#message").MustText(); !strings.Contains(text, "needs WebGL") {
		t.Errorf("the page says %q", text)
	}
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
