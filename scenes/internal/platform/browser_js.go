// Package platform hides the differences between a desktop and a browser.
package platform

import (
	"encoding/json"
	"errors"
	"strings"
	"syscall/js"
)

// Browser reports whether this is the WebAssembly build.
const Browser = true

// HasDisplay is always true in a browser.
func HasDisplay() bool { return true }

// Address returns that of the page, without its fragment.
func Address() string {
	address, _, _ := strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	return address
}

// Clipboard is the browser's.
type Clipboard struct{}

func clipboard() js.Value { return js.Global().Get("navigator").Get("clipboard") }

// Copy puts text on the clipboard.
func (*Clipboard) Copy(text string) error {
	if !clipboard().Truthy() {
		return errors.New("This browser allows copying only on pages served over https.")
	}
	await(clipboard().Call("writeText", text), func(js.Value, bool) {})
	return nil
}

// ReadClipboard answers once the user has allowed or refused it.
func (*Clipboard) ReadClipboard(answer func(string, error)) {
	refused := errors.New("The browser did not give up its clipboard. Press Ctrl+V instead.")
	if !clipboard().Truthy() || !clipboard().Get("readText").Truthy() {
		answer("", refused)
		return
	}
	await(clipboard().Call("readText"), func(text js.Value, ok bool) {
		if ok {
			answer(text.String(), nil)
		} else {
			answer("", refused)
		}
	})
}

// OnPaste calls paste with whatever the user pastes into the page.
func OnPaste(paste func(string)) {
	// The canvas cancels key events, and with them the paste, unless it is kept from seeing Ctrl+V.
	listen(js.Global(), "keydown", func(event js.Value) {
		if (event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()) && strings.EqualFold(event.Get("key").String(), "v") {
			event.Call("stopPropagation")
		}
	})
	listen(js.Global(), "paste", func(event js.Value) {
		event.Call("preventDefault")
		paste(event.Get("clipboardData").Call("getData", "text").String())
	})
}

// Observer returns where to send each outline of the screen, or nil when no test is watching.
func Observer() func(outline any) {
	if js.Global().Get("quartetOutline").IsUndefined() {
		return nil
	}
	return func(outline any) {
		if data, err := json.Marshal(outline); err == nil {
			js.Global().Set("quartetOutline", string(data))
		}
	}
}

// listen hears an event before anything inside the target does, for as long as the page lives.
func listen(target js.Value, event string, handle func(js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), true)
}

func await(promise js.Value, then func(value js.Value, ok bool)) {
	var kept, broken js.Func
	settle := func(ok bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			kept.Release()
			broken.Release()
			then(args[0], ok)
			return nil
		})
	}
	kept, broken = settle(true), settle(false)
	promise.Call("then", kept, broken)
}
