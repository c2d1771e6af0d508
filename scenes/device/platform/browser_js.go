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

// framed reports whether the page is inside another site's.
func framed() bool { return !js.Global().Get("top").Equal(js.Global()) }

// Clipboard is the browser's.
type Clipboard struct{}

func clipboard() js.Value { return js.Global().Get("navigator").Get("clipboard") }

// Copy answers once the text is on the clipboard, or the browser has refused.
func (*Clipboard) Copy(text string, answer func(error)) {
	await(js.Global().Get("quartetPage").Call("copy", text), func(_ js.Value, copied bool) {
		if copied {
			answer(nil)
		} else {
			answer(errors.New("Nothing was copied: the browser does not allow that on this page."))
		}
	})
}

// ReadClipboard answers once the user has allowed or refused it.
func (*Clipboard) ReadClipboard(answer func(string, error)) {
	refused := errors.New("The browser did not give up its clipboard. Paste with its own keys or menu instead.")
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

// await calls then once a promise is kept or broken.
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
