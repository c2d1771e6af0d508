//go:build e2e

package uitest

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// keyDown replays a key as another platform sends it, and reports whether the page kept it from the browser. No key-up follows.
func (b *tab) keyDown(event map[string]any) (kept bool) {
	return b.MustEval(`(event) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {...event, bubbles: true, cancelable: true}))`, event).Bool()
}

func (b *tab) expectFocused(u User, property, want string) {
	u.T.Helper()
	u.Until(property+" "+want, func(Outline) bool {
		return b.MustEval(`(name) => document.activeElement[name]`, property).Str() == want
	})
}

func TestKeysAsOtherPlatformsSendThem(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	u := browser.visit(t, "#scene=mines")
	u.Tap("Start", "Script")
	u.Type("north\rgamma\reast") // with no wait for a frame
	browser.expectFocused(u, "value", "north\ngamma\neast")
	u.Expect("2 gamma")

	browser.keyDown(map[string]any{"key": "z", "code": "KeyY", "metaKey": true}) // a German Mac
	browser.expectFocused(u, "value", "north\ngamma\n")
	browser.keyDown(map[string]any{"key": "я", "code": "KeyZ", "ctrlKey": true, "shiftKey": true}) // Russian
	browser.expectFocused(u, "value", "north\ngamma\neast")
	browser.keyDown(map[string]any{"key": "a", "code": "KeyQ", "metaKey": true}) // AZERTY
	u.Type("north")
	browser.expectFocused(u, "value", "north")

	u.Tap("Settings")
	browser.MustElement(`[aria-label="Name 1"]`).MustFocus()
	u.Type("Zo")
	u.check(proto.InputImeSetComposition{Text: "¨", SelectionStart: 1, SelectionEnd: 1}.Call(browser)) // a dead key
	browser.MustInsertText("ë")
	u.Expect("Zoë")
}

func TestTheBrowserKeepsItsOwnKeysAndBackLeadsToTheMenu(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	u := browser.visit(t, "")
	u.Tap("Boxes")
	for _, event := range []map[string]any{
		{"key": "F5"}, {"key": "r", "ctrlKey": true}, {"key": "l", "metaKey": true}, {"key": "ArrowLeft", "altKey": true},
		{"key": "ArrowLeft", "metaKey": true}, {"key": "+", "ctrlKey": true}, {"key": "0", "ctrlKey": true}, {"key": "Tab"},
	} {
		if browser.keyDown(event) {
			t.Errorf("the page swallows %v", event)
		}
	}
	u.check(browser.Keyboard.Type(input.Tab))
	browser.expectFocused(u, "textContent", "Menu")
	browser.MustEval(`() => history.back()`)
	u.Tap("Continue: Boxes", "Menu")
	u.Find("Your games")
	browser.MustWait(`() => history.state === null`)
	if entries, err := (proto.PageGetNavigationHistory{}).Call(browser); err != nil || entries.Entries[entries.CurrentIndex-1].URL != "about:blank" {
		t.Errorf("from the menu, Back does not leave the game: %v", err)
	}
}

func TestATapWithinOneFrameCountsAndAFieldStaysAboveTheKeyboard(t *testing.T) {
	browser := openTab(t, 390, 844, true)
	u := browser.visit(t, "#scene=mines")
	at := u.Find("Start").At(0.5, 0.5)
	u.check(errors.Join(browser.Touch.Start(&proto.InputTouchPoint{X: at.X, Y: at.Y}), browser.Touch.End()))
	u.Expect("First shot")
	u.Tap("Script")
	browser.expectFocused(u, "localName", "textarea")
	bottom := browser.MustEval(`() => {
		Object.defineProperty(visualViewport, "height", {value: 400})
		visualViewport.dispatchEvent(new Event("resize"))
		return document.activeElement.getBoundingClientRect().bottom
	}`).Num()
	if bottom > 400 {
		t.Errorf("the field ends at %v, under a keyboard that starts at 400", bottom)
	}
}

func TestWhatTheBrowserLacksOrRefusesIsNotClaimed(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	browser.MustEvalOnNewDocument(`
		delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen; delete Document.prototype.fullscreenEnabled
		navigator.clipboard && (navigator.clipboard.writeText = () => Promise.reject(new Error("no"))); document.execCommand = () => false`)
	u := browser.visit(t, "#scene=boxes")
	u.Tap("Share", "Copy link")
	u.Expect("Nothing was copied")
	u.check(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}.Call(browser))
	u.Tap("Settings")
	if screen := u.Until("the setting", func(o Outline) bool { return o.Says("as your system asks") }); screen.Says("Fullscreen") {
		t.Error("Fullscreen is offered")
	}
}

func TestFullscreenTakesInThePagesFields(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	browser.visit(t, "").Tap("Settings", "Fullscreen")
	browser.MustWait(`() => document.fullscreenElement?.contains(document.querySelector("[aria-label='Name 1']"))`)
}

func TestItPlaysInASandboxedFrameAndSaysWhatItCannotSave(t *testing.T) {
	browser := openTab(t, 800, 600, false)
	// The frame's outline is out of the page's reach, so the frame is asked to pass it up.
	browser.MustEvalOnNewDocument(`
		if (top === self) addEventListener("message", (event) => (globalThis.quartetOutline = event.data))
		else setInterval(() => top.postMessage(quartetOutline, "*"), 50)`)
	portal := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(`<!doctype html><link rel="icon" href="data:,"><body style="margin:0">` +
			`<iframe sandbox="allow-scripts" style="border:0;width:800px;height:590px" src="` + browser.url + `#scene=boxes"></iframe>`))
	}))
	defer portal.Close()
	browser.MustNavigate(portal.URL)
	u := User{browser, t}
	u.Expect("allows it no storage")
	u.Tap("OK", "Next turn")
	u.Expect("Turn 1 of 8")
}

// nextMark ends the next release's loader.
const nextMark = "// the next release"

// updateWorker has the browser look for a new release, and waits until it has kept or refused it.
const updateWorker = `async () => {
	const registration = await navigator.serviceWorker.ready
	await registration.update().catch(() => {})
	const worker = registration.installing
	if (worker) await new Promise((resolve) => (worker.onstatechange = resolve))
}`

// nextRelease copies the web build as if it were a later one.
func nextRelease(t *testing.T) (folder string) {
	folder = filepath.Join(t.TempDir(), "web")
	if out, err := exec.Command("cp", "-r", filepath.Join(dist, "web"), folder).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	page, _ := os.ReadFile(filepath.Join(folder, "index.html"))
	worker, _ := os.ReadFile(filepath.Join(folder, "worker.js"))
	release := string(regexp.MustCompile(`data-release="(\w+)"`).FindSubmatch(page)[1])
	newPage := strings.ReplaceAll(string(page), release, "next")
	write(t, folder, "index.html", newPage)
	loader, _ := os.ReadFile(filepath.Join(folder, "loader.js"))
	newLoader := string(loader) + nextMark
	write(t, folder, "loader.js", newLoader)
	renamed := strings.NewReplacer(release, "next", integrity(string(page)), integrity(newPage), integrity(string(loader)), integrity(newLoader))
	write(t, folder, "worker.js", renamed.Replace(string(worker)))
	return folder
}

func integrity(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.StdEncoding.EncodeToString(sum[:])
}

func TestItStartsWithNoNetworkAndMovesToAWholeNewRelease(t *testing.T) {
	var folder atomic.Value
	folder.Store(filepath.Join(dist, "web"))
	host := httptest.NewServer(http.StripPrefix("/a/b", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("If-Modified-Since") // the two releases were written within a second or so
		http.FileServer(http.Dir(folder.Load().(string))).ServeHTTP(w, r)
	})))
	defer host.Close()
	browser := openTab(t, 800, 600, false)
	browser.url = host.URL + "/a/b/"
	visit := func(want string) {
		t.Helper()
		browser.MustNavigate("about:blank").MustNavigate(browser.url)
		User{browser, t}.Find("Boxes")
		if isNext := browser.MustEval(`() => document.documentElement.dataset.release`).Str() == "next"; isNext != (want == "next") {
			t.Fatalf("this is not the %s release", want)
		}
	}
	visit("first")
	browser.MustEval(`async () => { await navigator.serviceWorker.ready }`)
	if problems, err := (proto.PageGetInstallabilityErrors{}).Call(browser); err != nil || len(problems.InstallabilityErrors) > 0 {
		t.Errorf("it cannot be installed: %v %+v", err, problems.InstallabilityErrors[0])
	}

	// While a release is half uploaded, the old one is kept whole.
	next := nextRelease(t)
	script, _ := os.ReadFile(filepath.Join(next, "page.js"))
	write(t, next, "page.js", "// from some other release")
	folder.Store(next)
	visit("first")
	browser.MustEval(updateWorker)
	visit("first")

	write(t, next, "page.js", string(script))
	User{browser, t}.Until("the new release to be kept", func(Outline) bool {
		browser.MustEval(updateWorker)
		return browser.MustEval(`async () => !!(await caches.match("page.js?next"))`).Bool()
	})
	// The page that is still open gets no file of the new release.
	const ownScript = `async () => (await fetch("loader.js?" + document.documentElement.dataset.release)).text()`
	if strings.Contains(browser.MustEval(ownScript).Str(), nextMark) {
		t.Error("a page of the first release was given a file of the next")
	}
	host.CloseClientConnections()
	host.Close()
	visit("next")
	visit("next")
}
