//go:build !js

// Package platform hides the differences between a desktop and a browser.
package platform

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"runtime"

	"github.com/atotto/clipboard"
	"github.com/natefinch/atomic"
)

// Browser reports whether this is the WebAssembly build.
const Browser = false

// HasDisplay is false where it is plain, without trying, that no window can open.
func HasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != ""
}

// Address is empty here: a desktop game is on no page.
func Address() string { return "" }

// Clipboard is the system's, or where that cannot be reached, the game's own.
type Clipboard struct{ own string }

const clipboardAdvice = "To share text with other programs, install xclip, xsel or wl-clipboard."

// Copy puts text on the clipboard, and answers at once.
func (c *Clipboard) Copy(text string, answer func(error)) { answer(c.copy(text)) }

func (c *Clipboard) copy(text string) error {
	if err := clipboard.WriteAll(text); err != nil {
		c.own = text
		if clipboard.Unsupported { // which is only ever so on Linux
			return errors.New("Copied within Quartet only. " + clipboardAdvice)
		}
		return errors.New("Copied within Quartet only: the system's clipboard refused it. Try again in a moment.")
	}
	return nil
}

// ReadClipboard answers from another goroutine, since the system may be slow to.
func (c *Clipboard) ReadClipboard(answer func(string, error)) {
	own := c.own
	go func() {
		text, err := clipboard.ReadAll()
		switch {
		case err == nil:
			answer(text, nil)
		case own != "":
			answer(own, nil)
		case clipboard.Unsupported:
			answer("", errors.New("There is no text to paste. "+clipboardAdvice))
		default:
			answer("", errors.New("There is no text to paste."))
		}
	}()
}

// Observer returns where to send each outline of the screen, or nil when no test is watching.
func Observer() func(outline any) {
	path := os.Getenv("QUARTET_OUTLINE")
	if path == "" {
		return nil
	}
	return func(outline any) {
		if data, err := json.Marshal(outline); err == nil {
			_ = atomic.WriteFile(path, bytes.NewReader(data)) // the test that waits for it reports its absence
		}
	}
}
