package platform

import (
	"fmt"
	"syscall/js"

	"quartet/scenes/internal/graph"
)

// TouchKeyboard raises a phone's keyboard for the game's text fields, through an unseen input element.
type TouchKeyboard struct {
	stage *graph.Stage
	input js.Value
	shown bool
	// seen is the element's text as last passed on. Phones report edits, not keys.
	seen []rune
}

// filler gives Backspace something to remove.
const filler = "________________"

func NewTouchKeyboard(stage *graph.Stage) *TouchKeyboard {
	k := &TouchKeyboard{stage: stage, input: element("input")}
	for name, value := range map[string]string{
		"id": "keyboard", "autocapitalize": "off", "autocomplete": "off", "autocorrect": "off", "spellcheck": "false", "tabindex": "-1",
		"style": "position:fixed;left:0;top:0;width:1px;opacity:0;font-size:16px;pointer-events:none",
	} {
		k.input.Call("setAttribute", name, value)
	}
	js.Global().Get("document").Get("body").Call("append", k.input)
	// Phones raise the keyboard only within a touch, and this must come after the canvas has taken the focus.
	js.Global().Call("addEventListener", "touchend", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if k.shown = stage.Typing(); k.shown {
			// Being where the field is makes the browser keep it in view above the keyboard.
			k.input.Get("style").Set("top", fmt.Sprint(args[0].Get("changedTouches").Index(0).Get("clientY").Float(), "px"))
			k.refill()
			k.input.Call("focus")
		}
		return nil
	}))
	listen(k.input, "input", k.passOnEdit)
	listen(k.input, "keydown", func(event js.Value) {
		if event.Get("key").String() == "Enter" {
			k.press("Enter")
		}
	})
	return k
}

func (k *TouchKeyboard) refill() {
	k.input.Set("value", filler)
	k.seen = []rune(filler)
}

func (k *TouchKeyboard) press(key graph.Key) { k.stage.Post(func() { k.stage.Press(key) }) }

func (k *TouchKeyboard) passOnEdit(event js.Value) {
	now, same := []rune(k.input.Get("value").String()), 0
	for same < min(len(now), len(k.seen)) && now[same] == k.seen[same] {
		same++
	}
	for range k.seen[same:] {
		k.press("Backspace")
	}
	for _, char := range now[same:] {
		k.press(graph.Key(string(char)))
	}
	if k.seen = now; len(now) < len(filler) && !event.Get("isComposing").Truthy() {
		k.refill()
	}
}

// Update lowers the keyboard once no field wants it.
func (k *TouchKeyboard) Update() {
	if k.shown && !k.stage.Typing() {
		k.shown = false
		js.Global().Get("document").Call("querySelector", "canvas").Call("focus")
	}
}
