//go:build e2e

package uitest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

// tab is the web build in Chromium. It is a Device.
type tab struct {
	*rod.Page
	url   string
	touch bool
	// losesHost is set by a test that stops a host, after which Chromium reports each try to reach it.
	losesHost bool
}

// openTab starts a browser on a blank page. Any error on its console fails the test.
// It takes a name that ends in .test for another machine's, though that leads to this one.
func openTab(t testing.TB, width, height int, touch bool) *tab {
	// A host that knows nothing of wasm, and keeps the game in a sub-folder.
	files := http.StripPrefix("/some/path/", http.FileServer(http.Dir(filepath.Join(dist, "web"))))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if filepath.Ext(r.URL.Path) == ".wasm" {
			w.Header().Set("Content-Type", "text/plain")
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)

	binary, found := launcher.LookPath()
	if !found {
		t.Fatal("Chromium is not installed")
	}
	launch := launcher.New().Bin(binary).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("use-angle", "swiftshader").Set("enable-unsafe-swiftshader").Set("disable-quic").Set("disable-component-update").Set("disable-features", "site-per-process,IsolateSandboxedIframes").
		Set("no-proxy-server").Set("host-resolver-rules", "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	browser := rod.New().ControlURL(launch.MustLaunch()).NoDefaultDevice().MustConnect()
	page := browser.MustPage().MustSetViewport(width, height, 1, touch)
	if err := (proto.EmulationSetTouchEmulationEnabled{Enabled: touch}).Call(page); err != nil {
		t.Fatal(err)
	}
	page.MustEvalOnNewDocument(`globalThis.quartetOutline = ""`)

	var faults sync.Map
	go page.EachEvent(func(e *proto.RuntimeConsoleAPICalled) {
		if e.Type == proto.RuntimeConsoleAPICalledTypeError || e.Type == proto.RuntimeConsoleAPICalledTypeLog { // Go's panics are logs
			faults.Store(fmt.Sprint(e.Args[0].Value, e.Args[0].Description), true)
		}
	}, func(e *proto.RuntimeExceptionThrown) {
		faults.Store(e.ExceptionDetails.Exception.Description, true)
	}, func(e *proto.LogEntryAdded) {
		if e.Entry.Level == proto.LogLogEntryLevelError {
			faults.Store(e.Entry.Text, true)
		}
	})()
	opened := &tab{Page: page, url: server.URL + "/some/path/", touch: touch}
	t.Cleanup(func() {
		browser.MustClose()
		launch.Cleanup()
		for fault := range faults.Range {
			expected := opened.losesHost && strings.HasPrefix(fault.(string), "WebSocket connection to")
			if !expected {
				t.Errorf("on the console: %v", fault)
			}
		}
	})
	return opened
}

// visit loads the game afresh.
func (b *tab) visit(t testing.TB, fragment string) User {
	b.MustNavigate("about:blank").MustNavigate(b.url + fragment).MustWaitLoad()
	return User{b, t}
}

// reload waits until the old page has gone.
func (b *tab) reload() {
	b.MustEval(`() => { globalThis.beforeReload = true }`)
	b.MustReload().MustWait(`() => !globalThis.beforeReload`)
}

func (b *tab) Outline() []byte { return []byte(b.MustEval(`() => globalThis.quartetOutline`).Str()) }

// frames waits until the game has seen what was sent to it.
func (b *tab) frames() error {
	_, err := b.Timeout(time.Minute).Eval(`async () => { for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame) }`)
	return err
}

func (b *tab) Click(at Point) error {
	if b.touch {
		return errors.Join(b.Touch.Start(&proto.InputTouchPoint{X: at.X, Y: at.Y}), b.frames(), b.Touch.End(), b.frames())
	}
	return errors.Join(b.Mouse.MoveTo(proto.Point(at)), b.Mouse.Click(proto.InputMouseButtonLeft, 1), b.frames())
}

func (b *tab) Press(key string) error {
	named := map[string]input.Key{"Return": input.Enter, "Escape": input.Escape, "End": input.End, "Left": input.ArrowLeft, "Right": input.ArrowRight}
	return errors.Join(b.Keyboard.Type(named[key]), b.frames())
}

func (b *tab) Type(text string) error {
	for _, char := range text {
		if err := b.Keyboard.Type(input.Key(char)); err != nil {
			return err
		}
	}
	return b.frames()
}

func (b *tab) Screenshot() (image.Image, error) {
	return png.Decode(bytes.NewReader(b.MustScreenshot()))
}
